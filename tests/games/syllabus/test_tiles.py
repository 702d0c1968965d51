from itertools import permutations

import pytest
from conftest import MONOSYLLABLES, spellings
from hypothesis import given, settings
from hypothesis import strategies as st

from phonoludic import Accent, Lexicon, PhonoludicError, homophones, match, pairs, splits, to_ipa
from phonoludic.games.syllabus.deck import shipped_deck

rule_sets = st.sampled_from(["standard", "forts-en-theme", "by-ear"])
accents = st.sampled_from(["standard", "midi", "quebec", Accent("extends standard\np -> b")])
WORDS = [
    "marron",
    "plateau",
    "Paris",
    "bonheur",
    "table",
    "cinéma",
    "pliage",
    "chanter",
    "arc-en-ciel",
]


@settings(max_examples=40)
@given(
    st.lists(
        st.sampled_from([*MONOSYLLABLES[:400], "TION", "ble", "K"]),
        min_size=25,
        max_size=25,
        unique=True,
    ),
    rule_sets,
    accents,
    st.sampled_from(["common", "dictionary"]),
)
def test_pairs_equals_match_on_each_pair(cards, rules, accent, vocabulary):
    options = {"rules": rules, "accent": accent, "vocabulary": vocabulary}
    singles = [match(*pair, **options) for pair in permutations(cards, 2)]
    assert list(pairs(cards, **options)) == [result for result in singles if result]


@pytest.mark.parametrize("rules", ["standard", "by-ear"])
def test_every_shipped_card_makes_a_familiar_word_with_another(rules):
    cards = {card for tile in shipped_deck() for card in tile}
    found = pairs(sorted(cards), rules=rules, vocabulary="common")
    assert cards - {card for pair in found for card in pair.cards} == set()


def test_a_card_pairs_with_itself_only_when_listed_twice():
    assert list(pairs(["BON"])) == []
    assert [result.words[0].spelling for result in pairs(["BON", "BON"])] == ["bonbon"]


@settings(max_examples=60)
@given(st.sampled_from(WORDS), st.integers(2, 3), rule_sets, accents)
def test_every_split_matches_its_word(word, parts, rules, accent):
    for split in splits(word, parts=parts, rules=rules, accent=accent):
        assert len(split.cards) == parts
        assert word in spellings(match(*split.cards, rules=rules, accent=accent).words)


@pytest.mark.parametrize(
    ("word", "cards"),
    [
        ("marron", "MÂT ROND"),
        ("plateau", "PLAT EAU"),
        ("cinéma", "SCIE NEZ MÂT"),
        ("pinceau", "PAIN SEAU"),
    ],
)
def test_a_good_charade_comes_early(word, cards):
    found = splits(word, parts=len(cards.split()), limit=6)
    assert tuple(cards.split()) in [split.cards for split in found]


def test_a_charade_has_singulars_whole_syllables_and_no_slur():
    assert splits("pantalon")[0].cards[1] == "TALON"
    assert splits("citron")[0].cards == ("SCIE", "TRONC")
    assert not [split for split in splits("vinaigre", limit=200) if "NÈGRE" in split.cards]


def test_splits_of_no_word_are_empty_and_bad_numbers_are_errors():
    assert splits("blorfique") == ()
    with pytest.raises(PhonoludicError, match="parts must be"):
        splits("marron", parts=9)


def test_added_words_are_matched_read_and_found():
    lexicon = Lexicon(add={"Pikachu": "pikatʃu", "chamou": None, "Bach": "/baʃ/"})
    assert match("PIE", "CAS", "TCHOU", lexicon=lexicon).words[0].source == "user"
    assert match("CHAT", "MOU", lexicon=lexicon, vocabulary="common")
    assert not match("CHAT", "MOU")
    assert to_ipa("Bach", lexicon=lexicon) == "baʃ"
    assert "Bach" in spellings(homophones("bâche", lexicon=lexicon))
    assert next(pairs(["CHAT", "MOU"], lexicon=lexicon)).cards == (
        "CHAT",
        "MOU",
    )


def test_a_barred_lemma_is_never_an_answer_but_is_still_a_card():
    lexicon = Lexicon(bar=["Marron", "mât"])
    found = spellings(match("MÂT", "ROND", lexicon=lexicon).words)
    assert "materons" in found
    assert not {"marron", "marrons"} & set(found)


def test_a_word_list_is_read_from_a_spreadsheet(tmp_path):
    path = tmp_path / "mots.csv"
    path.write_text("Mes mots\n\nMot;API\nchamou;\nmarron;interdit\nZébu;zeby\n", "utf-16")
    lexicon = Lexicon.from_file(path)
    assert match("CHAT", "MOU", lexicon=lexicon)
    assert not match("MÂT", "ROND", word="marron", lexicon=lexicon)
    path.write_text("chamou\nbof;b0f\n12\n", "utf-8")
    with pytest.raises(PhonoludicError, match=r"line 2: .*no French sound; line 3: .*no letter"):
        Lexicon.from_file(path)
