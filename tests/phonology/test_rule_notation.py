from itertools import pairwise

import pytest
from conftest import spellings
from hypothesis import given
from hypothesis import strategies as st

from phonoludic import Accent, PhonoludicError, compare_accents, homophones, judge, match, to_ipa
from phonoludic.phonology.accent import accent_names, named_accent
from phonoludic.phonology.idle_rules import idle_rule_remarks
from phonoludic.phonology.phonemes import GLIDES, LIQUIDS, OBSTRUENTS, SOUNDS, VOWELS
from phonoludic.phonology.rule_file import RuleFileError
from phonoludic.phonology.syllables import syllable_starts


def alike(first, second, accent):
    return second in spellings(homophones(first, accent=accent))


@pytest.mark.parametrize(
    ("rules", "text", "said"),
    [
        ("[bd] -> [-voice]", "bord de", "pɔʁ tə"),
        ("[bd] -> p | t", "bide", "pit"),
        ("a -> e / [^p] _", "papa bat", "papa be"),
        ("a -> e / _ ::consonant::+ #", "parc rat", "peʁk ʁa"),
        ("a -> e / _ (l | ʁ)+ #", "Karl parc", "keʁl paʁk"),
        ("a -> e / _ (ʁ b)? ʁ #", "arbre art acte", "eʁbʁ eʁ akt"),
        ("t (ʁ)? -> k", "trop tôt", "ko ko"),
        ("l+ -> j", "/alla/", "aja"),
        ("ʁ -> 0 / _ .", "partir Paris", "pati paʁi"),
        ("ʁ -> l / . _", "rare patrie Paris", "laʁ patʁi pali"),
        ("i -> e / . ::consonant::+ _", "il patrie", "il patʁe"),
        ("a -> aː / _ ʁ", "part patte", "paːʁ pat"),
        ("::vowel:: -> [+long] / _ z", "rose onze", "ʁoːz ɔ̃ːz"),
        ("ɛː -> a ɛ", "fête faite", "faɛt fɛt"),
        ("<h> -> h", "les haches, les hommes", "le haʃ lez‿ɔm"),
        ("<e> -> j / e _", "année été", "anej ete"),
        ("<ə> -> ø", "samedi", "samødi"),
        ("t -> t͡s / _ i\nt͡s -> s", "petit", "pəsi"),
        ("t -> ʦ / _ i", "petit", "pət͡si"),
        ("i -> ɪ\nt -> d / ::vowel:: _", "vite", "vɪd"),
        ("[+hi, +syl] -> [−tense]", "lit lu", "lɪ lʏ"),
        ("[+voiced, -son] -> [-voi]", "bas", "pɑ"),
        ("ʁ -> r\nr -> ɾ / a _ a", "rara", "raɾa"),
        ("l -> r", "lit", "ʁi"),
        ("ʁ -> 0 / _ <e> (only quatre, notre)", "quatre battre", "kat batʁ"),
        ("y -> u (except tu, être)", "tu fus lu", "ty fy lu"),
        ("@ot = *ot\no -> ɔ (only @ot, trop)", "pots peau trop", "pɔ po tʁɔ"),
        ("o -> u (only CŒUR, eau)", "eau", "u"),
        ("y -> u (listeners)", "lu", "ly"),
        ("y -> u (listeners in lu)", "lu bu", "ly bu"),
        ("y -> u (speakers)", "lu", "lu"),
        ("y -> u (optional)", "lu", "lu"),
    ],
)
def test_what_a_rule_says_takes_effect(rules, text, said):
    assert to_ipa(text, accent=Accent(rules)) == said


@pytest.mark.parametrize(
    ("rules", "first", "second", "expected"),
    [
        ("y -> u", "lu", "loup", True),
        ("y -> u (listeners)", "lu", "loup", True),
        ("y -> u (speakers)", "lu", "loup", False),
        ("y -> u (except lire)", "lu", "loup", False),
        ("y -> u (except lire)", "bu", "bout", True),
        ("y -> u (only bu)", "loup", "lu", False),
        ("y -> u (only bu)", "bout", "bu", True),
        ("<h> -> h", "hauteur", "auteur", False),
        ("ɑ -> aː", "pâte", "patte", False),
        ("::vowel:: -> [+long] / _ <e>", "boue", "bout", False),
        ("ʁ -> 0 / _ .", "marcher", "mâcher", True),
        ("ʁ -> χ\nl -> χ", "lit", "riz", True),
    ],
)
def test_what_a_rule_says_changes_what_is_heard(rules, first, second, expected):
    accent = Accent(f"{rules}\nextends standard")
    assert alike(first, second, accent) == expected
    assert bool(judge(first, second, spoken=True, accent=accent)) == expected


def test_cards_follow_the_list_of_the_word_that_they_make():
    accent = Accent("extends standard\nʁ -> 0 / _ # (only sortir)")
    assert match("SORT", "TI", word="sortir", accent=accent)
    assert not match("PART", "TI", word="partir", accent=accent)


def test_naming_a_silent_letter_leaves_the_inherited_rules_as_they_were():
    accent = Accent("extends quebec\n<t> -> t (only bout)")
    assert to_ipa("chats, routes, bout", accent=accent) == "ʃɑ ʁʊt but"


@pytest.mark.parametrize(
    ("rule", "remark"),
    [
        ("<e> -> ə", "does nothing: mute-e has removed <e>"),
        ("t -> d / _ <e>", "does nothing: mute-e"),
        ("ɛ -> a / _ ʁ", "changes speech but merges nothing: e-height has removed ɛ"),
        ("y -> u (only tu, tuu)", 'not in the dictionary: "tuu"'),
    ],
)
def test_the_shell_remarks_on_what_can_have_no_effect(shell, tmp_path, rule, remark):
    (tmp_path / "late.rules").write_text(f"extends standard\n{rule}", encoding="utf-8")
    status, _, err = shell("ipa", "mère", "--accent", tmp_path / "late.rules")
    assert status == 0
    assert remark in err


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ("ə -> 0 / p _ l", "schwa-dropped already allows that"),
        ("ʁ -> r (speakers)", "it is for speakers"),
        ("ʁ -> l / ʒ ʒ _", "no word has its sounds in its context"),
        ("ʁ -> r / _ #", "it changes words such as "),
    ],
)
def test_a_comparison_says_why_a_rule_changes_no_pair(shell, tmp_path, rule, cause):
    (tmp_path / "own.rules").write_text(f"extends conservative\nown: {rule}", encoding="utf-8")
    status, out, err = shell("accent", "compare", "conservative", tmp_path / "own.rules")
    assert (status, "Gained in own: 0" in out) == (0, True)
    assert f"the rule own changes no pair: {cause}" in err


def test_a_remark_has_its_french_and_its_line():
    accent = Accent("% A comment.\nextends standard\n\nlate: <e> -> ə")
    (remark,) = idle_rule_remarks(accent.compiled)
    assert remark.explain("fr").startswith("la règle late est sans effet : mute-e a déjà")
    assert (accent.lines[remark.values["rule"]], accent.lines["mute-e"]) == (4, 2)


@pytest.mark.parametrize("name", accent_names())
def test_no_shipped_rule_is_idle(name):
    assert list(idle_rule_remarks(named_accent(name).compiled)) == []


def test_a_pair_that_only_the_other_accents_rule_parts_names_that_rule():
    lost = compare_accents("standard", Accent("h-said: <h> -> h\nextends standard"))
    assert next(c.rule for c in lost if c.second.spelling == "haut") == "h-said"


def test_a_card_has_its_aspirated_h():
    acadian = Accent("<h> -> h\nextends standard")
    assert match("HACHE", "AI", word="hacher", accent=acadian)
    assert not match("AH", "CHEZ", word="hacher", accent=acadian)


def test_a_class_is_still_paired_with_a_replacement_for_each_french_sound():
    assert to_ipa("bon vin", accent=Accent("::nasal:: -> a | ɛ | ɔ | œ")) == "bɔ vɛ"


def plain_starts(sounds):
    nuclei = [at for at, sound in enumerate(sounds) if sound in VOWELS]
    for previous, start in pairwise(nuclei):
        if start - 1 > previous and sounds[start - 1] in GLIDES:
            start -= 1
        if start - 1 > previous and sounds[start - 1] not in GLIDES:
            start -= 1
            first, second = sounds[start - 1 : start + 1]
            if first in OBSTRUENTS and second in LIQUIDS and first + second not in ("tl", "dl"):
                start -= 1
        yield start


@given(st.text(SOUNDS + "aiʁlt" * 4, max_size=9))
def test_syllables_start_where_a_plain_walk_says(sounds):
    if any(sound in VOWELS for sound in sounds[:6]):
        assert syllable_starts(sounds) == list(plain_starts(sounds))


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
        ("a -> e\nɪ -> i", "line 2: no word has"),
        ("t -> tː", "ː follows a vowel"),
        ("a -> .", "belongs in the context"),
        ("a -> e / _ (p a)+", "follow one sound"),
        ("a -> e / _ [^]", "hold no sound"),
        ("[+voice, -voice] -> a", "both"),
        ("a -> e (only @few)", '"@few" is not defined'),
        ("a -> e (only la, ma ta)", "a comma may be missing"),
        ("@few = la\na -> e (only few)", "write @few"),
        ("@few = la\n@few = ma", "two lists"),
        ("a -> a:", "length is written"),
        ("a -> e (except)", "has no word"),
        ("a -> e (only 12)", "is no word"),
        ("a -> e (listeners) (speakers)", "may end in"),
        ("a -> e / _ p (optionnel)", "may end in"),
        ("x: a -> e\nx: a -> i", "two rules are named"),
    ],
)
def test_a_faulty_file_is_reported_with_its_line_and_cause(text, message):
    with pytest.raises(RuleFileError, match=message) as caught:
        Accent(text)
    error = caught.value
    assert error.line == len(text.splitlines())
    assert str(error) == f"custom, line {error.line}: {error.problem}"
    assert error.problem.explain("fr") != str(error.problem)
    assert error.explain("fr") == f"custom, ligne {error.line} : {error.problem.explain('fr')}"


def test_a_file_can_extend_a_file_but_not_itself(tmp_path):
    (tmp_path / "base.rules").write_text("extends standard\np -> b", encoding="utf-16")
    (tmp_path / "mine.rules").write_text("extends base.rules\r\nt -> d\r\n", encoding="utf-8-sig")
    assert alike("patte", "bade", Accent.from_file(tmp_path / "mine.rules"))
    (tmp_path / "base.rules").write_text("extends mine.rules", encoding="utf-8")
    with pytest.raises(PhonoludicError, match="extends itself"):
        Accent.from_file(tmp_path / "mine.rules")


def test_the_encoding_that_is_given_holds_for_the_extended_files_too(tmp_path):
    (tmp_path / "base.rules").write_text("ø -> e (only ceux, deuxième)", encoding="mac_roman")
    (tmp_path / "mine.rules").write_text("extends base.rules", encoding="mac_roman")
    accent = Accent.from_file(tmp_path / "mine.rules", encoding="mac_roman")
    assert to_ipa("deuxième peu", accent=accent) == "dezjɛm pø"
