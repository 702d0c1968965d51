import contextlib
import json
import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest
from conftest import MONOSYLLABLES, case_rows, cases
from hypothesis import assume, given
from hypothesis import strategies as st

from phonoludic import Accent, PhonoludicError, judge
from phonoludic.g2p import predict
from phonoludic.games.deconnaissance.deck import shipped_deck
from phonoludic.judging.fit import fitter_for
from phonoludic.judging.phrases import read_script
from phonoludic.judging.stretch import may_sound_alike
from phonoludic.lexicon.store import SHIPPED
from phonoludic.phonology.accent import as_accent

CASES = case_rows("judge.tsv") + case_rows("answers.tsv")
phrases = (
    st.lists(
        st.sampled_from([*MONOSYLLABLES[:80], "l'", "3", "Hugo", "mère", "mer", "-", "blorf"]),
        min_size=1,
        max_size=5,
    )
    .map(" ".join)
    .filter(lambda text: text.strip("- "))
)


@pytest.mark.parametrize(
    ("answer", "wordplay", "original", "verdict", "shows"), cases("judge.tsv", "answers.tsv")
)
def test_an_answer_gets_its_verdict(answer, wordplay, original, verdict, shows):
    assert judge(answer, wordplay, original=original or None).verdict == verdict


@pytest.mark.parametrize(
    ("answer", "wordplay", "original", "spoken", "verdicts", "kind"),
    cases("answers_by_kind.tsv", "answers_varied.tsv", "answers_on_phones.tsv", "hard_answers.tsv"),
)
def test_an_answer_gets_one_of_its_verdicts(answer, wordplay, original, spoken, verdicts, kind):
    ruling = judge(answer, wordplay, original=original or None, spoken=bool(spoken))
    assert ruling.verdict in verdicts.split("|"), ruling.reason


def test_a_denial_has_its_own_reason():
    ruling = judge("ce n'est pas le grand pneu", "Le Grand Pneu", original="Le Grand Bleu")
    assert (ruling.verdict, ruling.reason) == ("unclear", "denied")


@pytest.mark.parametrize("word", ["pas", "non", "ou", "que", "?", "vraiment", "euh,", "le"])
def test_the_wordplay_is_found_in_the_longest_talk(word):
    talk = f"{word} " * (450 // (len(word) + 1))
    answer = f"c'est pas {talk}zut le grand pneu {talk}zut"
    ruling = judge(answer, "Le Grand Pneu", original="Le Grand Bleu")
    assert ruling.reason in ("exact", "denied", "both")


@pytest.mark.parametrize("original", ["Le Seigneur des anneaux", None])
@pytest.mark.parametrize("typed", ["le seigneur des agneaux", "segneur d agnaux"])
@pytest.mark.parametrize("filler", ["euh ", "alors je dirais ", "bon le mot de la fin "])
def test_a_right_answer_stays_right_beside_900_characters_of_filler(filler, typed, original):
    talk = filler * (900 // len(filler))
    for answer in (talk + typed, f"{typed} {talk}"):
        assert judge(answer, "Le Seigneur des agneaux", original=original), answer[:30]


@pytest.mark.parametrize(
    ("answer", "wordplay", "original", "verdict"),
    [
        ("la mer à boire", "la mère à boire", "la mer à boire", "correct"),
        ("le chapitre", "le chat pitre", None, "correct"),
        ("euh la maire à boire", "la mère à boire", "la mer à boire", "correct"),
        ("victor hugo", "Victor Hublot", "Victor Hugo", "no_wordplay"),
        ("victor hublon", "Victor Hublot", "Victor Hugo", "wrong"),
        ("la pinte et rose", "lapin thé rose", "la Panthère rose", "correct"),
    ],
)
def test_in_a_transcript_only_sound_counts(answer, wordplay, original, verdict):
    assert judge(answer, wordplay, original=original, spoken=True).verdict == verdict


def test_any_of_several_wordplays_is_right():
    wordplays = ["Victor Hublot", "Victor Mulot"]
    verdicts = [
        judge(answer, wordplays, original="Victor Hugo").verdict
        for answer in ("victor mulot", "victor hublo", "victor hugo", "victor bulbe")
    ]
    assert verdicts == ["correct", "correct", "no_wordplay", "wrong"]


def test_the_score_orders_answers_by_closeness():
    answers = ["Victor Hublot", "victor ublo", "victor hugo", "Émile Zola", ""]
    scores = [judge(answer, "Victor Hublot", original="Victor Hugo").score for answer in answers]
    assert scores == sorted(set(scores), reverse=True)
    assert (scores[0], scores[-1]) == (100, 0)


def test_talk_costs_no_score_and_a_correct_answer_is_above_any_other():
    def score(answer):
        return judge(answer, "Victor Hublot", original="Victor Hugo").score

    assert score("@bot victor hublot mdr") == 100
    assert score("viktaur ubleau") > max(score("victor boulot"), score("pas victor hublot"))


@pytest.mark.parametrize(
    ("answer", "wordplay", "original", "parts"),
    [
        ("euh Viktor UBLEAU !", "Victor Hublot", "Victor Hugo", "Viktor+ UBLEAU+"),
        ("hublot", "Victor Hublot", "Victor Hugo", "- hublot+"),
        ("la mer", "la mère", "la mer", "la+ mer-"),
        ("les 101 martiens", "Les 101 Martiens", None, "les+ 101+ martiens+"),
        ("le grd pneuuu", "Le Grand Pneu", None, "le+ grd+ pneuuu+"),
        ("", "Victor Hublot", None, "- -"),
    ],
)
def test_each_word_of_the_wordplay_has_what_was_typed_for_it(answer, wordplay, original, parts):
    found = judge(answer, wordplay, original=original).parts
    assert [part.word for part in found] == wordplay.split()
    assert [part.typed + "-+"[part.found] for part in found] == parts.split()


def test_a_message_quotes_what_was_typed():
    assert judge("Paris 1798", "Paris 1799").explain() == '"1798" is not the wordplay.'


def test_an_original_that_sounds_like_the_wordplay_is_told_that_spelling_decided():
    ruling = judge("le loir et cher", "Le loir est cher", original="Le Loir-et-Cher")
    assert ruling.verdict == "no_wordplay"
    assert ruling.explain().endswith("but it is spelled as the original.")


def test_the_best_of_a_recognisers_alternatives_counts():
    def verdict(*heard):
        return judge(heard, "Victor Hublot", original="Victor Hugo", spoken=True).verdict

    assert verdict("Victor Hugo", "Victor hublot", "Victor Hulot") == "correct"
    assert verdict("Victor Hugo", "hublot") == "unclear"
    assert verdict("Victor boulot", "Victor Hugo") == "no_wordplay"


@pytest.mark.parametrize(
    ("answer", "wordplay", "original", "reason"),
    [
        ("la mer à boire", "la mère à boire", "la mer à boire", "same_sound"),
        ("euh le charbon", "le char bon", "le charbon", "same_sound"),
        ("la mère à boire", "la mère à boire", "la mer à boire", "exact"),
        ("victor hublo", "Victor Hublot", "Victor Hugo", "by_ear"),
    ],
)
def test_a_transcript_that_is_the_original_too_says_so(answer, wordplay, original, reason):
    assert judge(answer, wordplay, original=original, spoken=True).reason == reason


def test_a_judgement_is_a_value_that_explains_itself():
    result = judge("victor hugot", "Victor Hublot", original="Victor Hugo")
    copy = pickle.loads(pickle.dumps(result))
    assert copy == result
    assert not result
    assert result.to_dict() == {
        "verdict": "no_wordplay",
        "score": result.score,
        "reason": "original",
        "parts": [
            {"word": "Victor", "typed": "victor", "found": True},
            {"word": "Hublot", "typed": "hugot", "found": False},
        ],
    }
    assert copy.explain("en") == '"hugot" is the original, without the wordplay.'
    assert "« hugot »" in result.explain("fr")


@pytest.mark.parametrize(
    ("answer", "wordplay", "original", "message"),
    [
        ("a", "", None, "wordplay is empty"),
        ("a", [], None, "1 to 20 wordplays"),
        ("a", "?!", None, "has no word"),
        ("a", "La mer", "la  mer", "identical to its original"),
        ("a" * 1001, "b", None, "the limit is 1,000"),
        ("a", "b" * 1001, None, "the limit is 1,000"),
        ([], "b", None, "1 to 20 alternatives"),
        (["a" * 900] * 5, "b", None, "the limit is 4,000"),
        (None, "b", None, "must be text"),
    ],
)
def test_a_riddle_that_cannot_be_judged_is_a_clear_error(answer, wordplay, original, message):
    with pytest.raises(PhonoludicError, match=message):
        judge(answer, wordplay, original=original)


@given(phrases, phrases, st.booleans())
def test_a_wordplay_is_correct_against_itself_and_its_original_never_is(wordplay, original, spoken):
    assume(wordplay.lower() != original.lower())
    assert judge(wordplay, wordplay, original=original, spoken=spoken)
    assert judge(wordplay.upper() + " !", wordplay)
    assert not judge(original, wordplay, original=original)


@given(*[st.text(st.characters(), max_size=25) | phrases] * 3, st.booleans())
def test_any_text_gives_a_judgement_or_our_own_error(answer, wordplay, original, spoken):
    with contextlib.suppress(PhonoludicError):
        result = judge(answer, wordplay, original=original, spoken=spoken)
        assert 0 <= result.score <= 100
        assert result.explain("fr").isprintable()


@pytest.mark.parametrize("accent", ["standard", "midi", "quebec", "belgium"])
def test_the_quick_filter_rules_out_nothing_that_sounds_alike(accent):
    listener = as_accent(accent).listener
    texts = [*MONOSYLLABLES[:300], *(text for row in CASES for text in row[:3])]
    by_sound = {}
    for words in filter(None, (read_script(text, SHIPPED).words for text in texts)):
        stretch = fitter_for(listener).stretch(words)
        for sound in stretch.sounds | stretch.rough_sounds:
            by_sound.setdefault((sound, sound in stretch.sounds), []).append(stretch)
    pairs = [(one, other) for alike in by_sound.values() for one in alike for other in alike]
    assert [(a.letters, b.letters) for a, b in pairs if not may_sound_alike(a, b)] == []


def test_the_judge_hears_what_a_users_accent_merges():
    accent = Accent("extends standard\np -> b")
    assert not judge("le bain perdu", "le pain perdu", original="le temps perdu")
    assert judge("le bain perdu", "le pain perdu", original="le temps perdu", accent=accent)


def test_a_typed_answer_with_its_original_never_needs_the_model(monkeypatch):
    monkeypatch.setattr(predict, "predicted", None)
    for answer in ("viktaur hublot", "victor hubblau", "victor hublqt"):
        assert judge(answer, "Victor Hublot", original="Victor Hugo")


def test_no_shipped_riddle_is_won_by_its_original_when_that_is_not_given():
    assert [r.original for r in shipped_deck() if judge(r.original, r.wordplay)] == []


def test_threads_get_the_same_judgements():
    def rule(row):
        return judge(row[0], row[1], original=row[2] or None)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(rule, CASES)) == list(map(rule, CASES))


def test_the_shell_shows_the_stretch_that_decided(shell):
    status, out, _ = shell("judge", "victor ubleau", "Victor Hublot", "--original", "Victor Hugo")
    assert (status, out.splitlines()[1]) == (0, "  decided by: ubleau")
    status, out, _ = shell("judge", "", "Victor Hublot", "--json")
    assert (status, json.loads(out)["verdict"]) == (1, "wrong")


def test_an_unquoted_wordplay_is_refused_and_other_right_answers_have_their_option(shell):
    assert shell("judge", "Victor Hugo", "Victor", "Hublot")[0] == 2
    assert shell("judge", "victor mulot", "Victor Hublot", "--also", "Victor Mulot")[0] == 0
