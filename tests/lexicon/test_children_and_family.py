import pytest

import phonoludic
from phonoludic import Lexicon, find_words, homophones, match, pairs, rhymes
from phonoludic.lexicon.entry import Tier
from phonoludic.lexicon.store import SHIPPED
from phonoludic.lexicon.word import word_of
from phonoludic.queries import query_named, query_names
from phonoludic.resources import resource_words


@pytest.fixture(scope="module")
def childrens():
    return list(find_words(vocabulary="children"))


def test_childrens_words_are_common_and_none_is_coarse(childrens):
    assert set(childrens) < set(find_words())
    assert not any(word.coarse or word.rare for word in childrens)


def test_every_listed_lemma_is_a_childrens_word(childrens):
    spellings = {word.spelling for word in childrens}
    assert resource_words("lexicon/children_words.txt") - spellings == set()


def test_a_child_knows_the_usual_forms_and_those_of_tales(childrens):
    spellings = {word.spelling for word in childrens}
    assert spellings >= {"kiwis", "faon", "chevaux", "chantait", "mangerons", "dit", "hirondelles"}
    assert spellings >= {"mangea", "fut", "répondirent", "souligne", "polygone", "tréma"}
    assert spellings.isdisjoint({"mangeai", "eût", "fûmes", "baisent", "hypothèque", "Papon"})


@pytest.mark.parametrize(
    ("spelling", "coarse"),
    [
        *((word, True) for word in ["merde", "emmerdait", "cons", "lèche-cul", "fils de pute"]),
        *((word, False) for word in ["vit", "fous", "baiser", "pique-niques", "cul-de-sac"]),
    ],
)
def test_a_word_is_coarse_by_its_lemma_its_spelling_or_its_parts(spelling, coarse):
    entries = [e for e in SHIPPED.spelled(spelling, Tier.ALL) if e.spelling == spelling]
    assert {word_of(entry).coarse for entry in entries} == {coarse}


def test_family_leaves_out_the_coarse_words_and_no_other():
    assert list(find_words("m ɛ ʁ d", family=True)) == [
        word for word in find_words("m ɛ ʁ d") if not word.coarse
    ]
    for listed in (
        lambda **options: [rhyme.word for rhyme in rhymes("perde", **options)],
        lambda **options: homophones("/ky/", **options),
        lambda **options: phonoludic.neighbours("perde", **options),
        lambda **options: [w for p in phonoludic.minimal_pairs("k", "b", **options) for w in p],
        lambda **options: [w for pair in pairs(["MER", "DÉ"], **options) for w in pair.words],
    ):
        assert any(word.coarse for word in listed())
        assert not any(word.coarse for word in listed(family=True))


@pytest.mark.parametrize("options", [{"family": True}, {"vocabulary": "children"}])
def test_a_refusal_names_no_coarse_word(options):
    assert match("MER", "DÉ").words[0].coarse
    for cards in (("MER", "DÉ"), ("DÉ", "MER")):
        ruling = match(*cards, **options)
        assert not any(word.coarse for word in [*ruling.words, ruling.nearest] if word)


def test_a_word_that_no_child_knows_is_of_a_wider_vocabulary():
    assert match("FISC", "AL", vocabulary="children").reason == "wider_vocabulary"


def test_a_users_word_is_a_childrens_word_unless_it_is_coarse():
    lexicon = Lexicon(add=["Chamou", "merder"])
    assert match("CHAT", "MOU", vocabulary="children", lexicon=lexicon)
    assert not match("MER", "DÉ", vocabulary="children", lexicon=lexicon)


def test_every_query_that_has_a_vocabulary_has_family():
    for name in query_names():
        arguments = {argument.name for argument in query_named(name).arguments()}
        assert "vocabulary" not in arguments or "family" in arguments, name
