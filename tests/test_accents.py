import pickle
from functools import cache

import pytest
from conftest import MONOSYLLABLES, spellings
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from phonoludic import Accent, PhonoludicError, compare_accents, homophones, match
from phonoludic.g2p.lookup import words_named_by
from phonoludic.g2p.named import readings_of
from phonoludic.lexicon.entry import Tier
from phonoludic.lexicon.store import SHIPPED
from phonoludic.phonology.accent import accent_names, named_accent


def alike(first, second, accent="standard"):
    return second in spellings(homophones(first, accent=accent))


@pytest.mark.parametrize(
    ("first", "second", "merged_in"),
    [
        ("brun", "brin", "standard"),
        ("paume", "pomme", "midi"),
        ("mer", "mère", "standard quebec belgium swiss conservative"),
        ("pâte", "patte", "standard midi"),
        ("maître", "mettre", "standard midi"),
        ("maître", "maitre", "standard midi quebec belgium swiss conservative"),
        ("piqué", "piquet", "standard midi"),
        ("cassé", "casser", "standard midi quebec belgium swiss conservative"),
        ("cote", "côte", "midi"),
        ("poisson", "poison", ""),
        ("fil", "fille", ""),
        ("pied", "piller", ""),
        ("dans", "dedans", ""),
        ("abeille", "abbaye", ""),
    ],
)
def test_which_accents_merge_a_pair(first, second, merged_in):
    assert {name for name in accent_names() if alike(first, second, name)} == set(merged_in.split())


def test_a_family_crosses_parts_of_speech_and_leaves_the_word_out():
    found = spellings(homophones("air"))
    assert {"aire", "ère", "erre", "errent", "hère"} <= set(found)
    assert "air" not in found


def test_only_the_merger_of_enfuir_and_enfouir_needs_more_than_one_key():
    assert [name for name in accent_names() if named_accent(name).blur] == ["belgium"]


@given(st.sampled_from(MONOSYLLABLES), st.sampled_from(accent_names()))
def test_homophony_is_symmetric(typed, accent):
    word = next(iter(words_named_by(typed, SHIPPED, Tier.DICTIONARY)), None)
    assume(word and word.tier <= Tier.DICTIONARY)
    for other in homophones(word.spelling, accent=accent):
        assert alike(other.spelling, word.spelling, accent)


@cache
def short_words():
    return [e for e in SHIPPED.vocabularies[Tier.COMMON] if len(e.spelling) < 6 and e.frequency > 1]


sounds = st.sampled_from(["p", "b", "t", "ʁ", "l", "a", "i", "j", "ə", "ø", "ɔ̃", "<e>", "<t>", "0"])
contexts = st.sampled_from(["", "", "#", "::vowel::", "::consonant::", "i", "(a | #)"])
rules = st.builds(
    "{} -> {} / {} _ {} {}".format,
    sounds.filter("0".__ne__) | st.just("t ʁ"),
    sounds | st.just("a j"),
    contexts,
    contexts | st.sampled_from(["=", "::consonant:: <e>? #", "l? #"]),
    st.sampled_from(["", "(optional)"]),
)


@settings(max_examples=40)
@given(
    st.lists(rules, min_size=1, max_size=3), st.integers(0, 4), st.randoms(use_true_random=False)
)
def test_the_indexed_search_equals_a_full_scan(lines, place, chance):
    accent = Accent("\n".join([*lines[:place], "extends standard", *lines[place:]]))
    heard = [(entry.spelling, set(accent.ear.variants(entry.form))) for entry in short_words()]
    scanned = {spelling for spelling, _ in heard}
    for entry in chance.sample(short_words(), 12):
        readings = readings_of(entry.spelling, Tier.COMMON, SHIPPED)
        variants = {variant for one in readings for variant in accent.ear.variants(one.form)}
        expected = {spelling for spelling, others in heard if variants & others} - {entry.spelling}
        found = homophones(entry.spelling, accent=accent, vocabulary="common")
        assert expected <= set(spellings(found))
        assert {w.spelling for w in found if w.frequency > 1 and w.spelling in scanned} <= expected


def test_a_rule_that_merges_more_than_the_index_still_finds_everything():
    accent = Accent("extends standard\np -> b")
    assert alike("pain", "bain", accent)
    assert match("PAS", "TÔT", word="bateau", accent=accent)
    assert not match("PAS", "TÔT", word="bateau")
    assert pickle.loads(pickle.dumps(accent)) == accent


def test_a_rule_that_deletes_final_consonants_gives_a_yes_or_a_no():
    accent = Accent("extends standard\n::consonant:: -> 0 / ::consonant:: _ # (optional)")
    assert match("MÂT", "RONK", accent=accent).reason == "no_word"
    assert match("ART", "TISSE", word="artiste", accent=accent)
    assert alike("parc", "par", accent)


def test_a_rule_can_name_sounds_by_their_features_and_change_one():
    accent = Accent("extends standard\n[+voice, -sonorant] -> [-voice] / _ #")
    assert alike("vide", "vite", accent)
    assert not alike("doux", "tout", accent)


def test_a_rule_can_sound_a_silent_consonant():
    assert alike("chat", "chatte", Accent("<t> -> t\nextends standard"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a -> b\n\na -> b / _ ::liquid::", 'line 3: the class "::liquid::" is not defined'),
        ("a => b", "line 1: .* is no rule"),
        ("a -> b / c", "needs one _"),
        ("a -> X", '"X" is not a French sound'),
        ("p | t | k -> b | d", "3 sounds can't become 2"),
        ("a -> b / (p _", "never closed"),
        ("a -> b / * _", "misplaced"),
        ("[+loud] -> a", '"\\+loud" is no feature'),
        ("a -> [+strident]", "turns none of these sounds"),
        ("a ->", "a sound is missing"),
        ("0 -> a", "needs a context"),
        ("extends mars", "line 1: unknown accent"),
        ("extends standard\ndrop nothing", "line 2: no rule is named"),
        ("x: a -> e\nx: a -> i", "two rules are named"),
    ],
)
def test_a_faulty_file_is_reported_with_its_line_and_cause(text, message):
    with pytest.raises(PhonoludicError, match=message):
        Accent(text)


def test_a_file_can_extend_a_file_but_not_itself(tmp_path):
    (tmp_path / "base.rules").write_text("extends standard\np -> b", encoding="utf-16")
    (tmp_path / "mine.rules").write_text("extends base.rules\r\nt -> d\r\n", encoding="utf-8-sig")
    assert alike("patte", "bade", Accent.from_file(tmp_path / "mine.rules"))
    (tmp_path / "base.rules").write_text("extends mine.rules", encoding="utf-8")
    with pytest.raises(PhonoludicError, match="extends itself"):
        Accent.from_file(tmp_path / "mine.rules")


def test_comparing_gives_the_commonest_pairs_first_with_their_rule():
    found = list(compare_accents("standard", "quebec"))
    by_pair = {frozenset((c.first.spelling, c.second.spelling)): (c.accent, c.rule) for c in found}
    assert by_pair[frozenset(("pâte", "patte"))] == ("standard", "back-a")
    assert by_pair[frozenset(("brun", "brin"))] == ("standard", "brun-brin")
    frequencies = [contrast.second.frequency for contrast in found]
    assert frequencies == sorted(frequencies, reverse=True)


def test_the_shell_lists_every_miss_of_a_table(shell, tmp_path):
    table = tmp_path / "pairs.csv"
    table.write_text(
        "brun;brin;same\npâte;patte;same\nmer;mère;different\nmer\nver;vert;oui", "cp1252"
    )
    status, out, err = shell("accent", "test", "midi", table)
    assert (status, out.splitlines()[-1]) == (2, "3 of 4 pairs as expected")
    assert "line 1: brun" in out
    assert "line 4" in err
