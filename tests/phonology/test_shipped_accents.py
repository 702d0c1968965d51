import pytest
from conftest import MONOSYLLABLES, ROOT, case_rows, spellings
from hypothesis import assume, given
from hypothesis import strategies as st

from phonoludic import (
    Accent,
    Lexicon,
    derive,
    homophones,
    match,
    to_ipa,
)
from phonoludic.g2p.lookup import words_named_by
from phonoludic.lexicon.entry import Tier
from phonoludic.lexicon.store import SHIPPED
from phonoludic.phonology.accent import accent_names, named_accent
from phonoludic.phonology.alphabets import in_alphabet
from phonoludic.phonology.phonemes import FEATURES, in_ipa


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


@pytest.mark.parametrize("accent", accent_names())
def test_each_accent_passes_its_pairs_and_transcriptions(shell, accent):
    status, out, _ = shell("accent", "test", accent, ROOT / "tests/cases/accents" / f"{accent}.csv")
    assert status == 0, out
    pairs, transcriptions = (int(line.split()[0]) for line in out.splitlines())
    assert pairs >= 40
    assert transcriptions >= 20


@pytest.mark.parametrize(
    ("accent", "same", "different"),
    [
        ("quebec", "reine/rêne grasse/grâce", "épée/épais côté/coté reine/renne"),
        ("belgium", "enfuir/enfouir pot/pots", "ami/amie peau/pot pâte/patte"),
        ("swiss", "peau/peaux", "ami/amie peau/pot enfuir/enfouir"),
        ("conservative", "ami/amie peau/pot", "de/deux bas/bat pécher/pêcher"),
    ],
)
def test_the_search_finds_just_what_an_accent_merges(accent, same, different):
    pairs = f"{same} {different}".split()
    assert [pair for pair in pairs if alike(*pair.split("/"), accent)] == same.split()


@pytest.mark.parametrize("accent", accent_names())
@pytest.mark.parametrize(
    ("cards", "word"), [("MÂT ROND", "marron"), ("PAS RIZ", "Paris"), ("PEAU LIT", "poli")]
)
def test_no_accent_refuses_a_card_for_an_unsteady_vowel(accent, cards, word):
    assert match(*cards.split(), word=word, accent=accent)


RELEASED_NAMES = (
    "mute-e back-a long-e e-height double-consonant schwa-said o-height eu-height linking-glide "
    "i-glide ou-glide u-glide"
)


@pytest.mark.parametrize(
    ("accent", "own"),
    [
        ("standard", "brun-brin schwa-dropped"),
        ("midi", "schwa-as-mute-e"),
        ("quebec", "schwa-dropped"),
        ("belgium", "schwa-dropped closed-e"),
    ],
)
def test_a_file_can_still_drop_each_released_rule(accent, own):
    names = f"{RELEASED_NAMES} {own}"
    left = Accent(f"extends {accent}\ndrop {names}").rules
    assert len(left) == len(named_accent(accent).rules) - len(names.split())


@pytest.mark.parametrize("text", ["", "extends standard\ndrop mute-e", "<e> -> 0 / _ ::vowel::"])
def test_a_file_that_names_neither_hears_no_h_and_no_e_after_a_vowel(text):
    assert alike("ami", "amie", Accent(text))
    assert alike("hauteur", "auteur", Accent(text))


def test_the_standard_rules_say_what_the_index_prints():
    entries = list(SHIPPED.vocabularies[Tier.COMMON])
    said = named_accent("standard").speaker.say(entries)
    assert [
        e.spelling for e, form in zip(entries, said, strict=True) if in_ipa(form) != e.ipa
    ] == []


@pytest.mark.parametrize("level", [False, True, "all"])
def test_they_say_sentences_the_same_way_too(level):
    texts = [row[0] for row in case_rows("phrases.tsv")]
    same = Accent("extends standard")
    assert {text: to_ipa(text, liaison=level, accent=same) for text in texts} == {
        text: to_ipa(text, liaison=level) for text in texts
    }


DEVOICING = Accent("extends standard\ndevoicing: [+voice, -sonorant] -> [-voice] / _ #")


@pytest.mark.parametrize(
    ("text", "accent", "said"),
    [
        ("vide", DEVOICING, "vit"),
        ("de l'eau", DEVOICING, "də lo"),
        ("un verre d'eau", DEVOICING, "œ̃ vɛʁ do"),
        ("les amis", DEVOICING, "lez‿ami"),
        ("lait", DEVOICING, "lɛ"),
        ("dit-il", "quebec", "d͡zit͡s‿ɪl"),
        ("petit ami", "quebec", "pət͡sit‿ami"),
        ("une amie rose", "midi", "yn ami ʁɔzə"),
        ("/vid/", DEVOICING, "vit"),
    ],
)
def test_an_accent_speaks_and_its_steps_end_there(text, accent, said):
    steps = derive(text, accent=accent)
    assert to_ipa(text, accent=accent) == said == steps[-1].ipa
    assert steps[0].rule == "underlying"


def test_each_step_is_a_rule_that_changed_something():
    assert [(step.rule, step.ipa) for step in derive("vides", accent=DEVOICING)] == [
        ("underlying", "vid<e><s>"),
        ("silent", "vid<e>"),
        ("mute-e", "vid"),
        ("devoicing", "vit"),
    ]


def test_an_accent_says_a_users_words():
    assert to_ipa("zuzid", accent="quebec", lexicon=Lexicon({"zuzid": "tyzid"})) == "t͡syzɪd"


def test_no_optional_rule_takes_a_words_only_vowel():
    assert not alike("de", "te", DEVOICING)
    assert to_ipa("de petit", accent=Accent("ə -> 0 (optional)")) == "də pti"


def test_x_sampa_has_every_sound_in_ascii():
    written = [in_alphabet(in_ipa(symbol), "x-sampa") for symbol in FEATURES]
    assert all(map(str.isascii, written))
    assert len(set(written)) == len(written)
    assert to_ipa("les huit bons yeux", alphabet="x-sampa") == "le Hi bO~z-\\j2"


def test_a_family_crosses_parts_of_speech_and_leaves_the_word_out():
    found = spellings(homophones("air"))
    assert {"aire", "ère", "erre", "errent", "hère"} <= set(found)
    assert "air" not in found


def test_no_shipped_accent_needs_more_than_one_key():
    assert [name for name in accent_names() if named_accent(name).key_mergers] == []


@given(st.sampled_from(MONOSYLLABLES), st.sampled_from(accent_names()))
def test_homophony_is_symmetric(typed, accent):
    word = next(iter(words_named_by(typed, SHIPPED, Tier.DICTIONARY)), None)
    assume(word and word.tier <= Tier.DICTIONARY)
    for other in homophones(word.spelling, accent=accent):
        assert alike(other.spelling, word.spelling, accent)


def test_the_shell_lists_every_miss_of_a_table(shell, tmp_path):
    table = tmp_path / "pairs.csv"
    table.write_text(
        "brun;brin;same\npâte;patte;same\nmer;mère;different\nmer\nver;vert;oui", "cp1252"
    )
    status, out, err = shell("accent", "test", "midi", table)
    assert (status, out.splitlines()[-1]) == (2, "3 of 4 pairs as expected")
    assert "line 1: brun" in out
    assert "line 4" in err
