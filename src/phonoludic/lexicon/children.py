"""What a child of eight knows, and what a whole family does."""

from functools import cache

from phonoludic.lexicon.entry import Draft, Entry, Kind, Source, Tier
from phonoludic.lexicon.grammar import tags_of
from phonoludic.lexicon.word import is_coarse_word
from phonoludic.resources import resource_words

_LITERARY = frozenset({"verb.past", "verb.past-subjunctive"})
_THIRD_PERSON = frozenset({"verb.3s", "verb.3p"})
_SPOKEN = frozenset({"verb.present", "verb.imperfect", "verb.subjunctive", "verb.past-participle"})


def is_childrens(word: Draft | Entry) -> bool:
    """Tell whether a word is a form of a listed lemma that is neither literary nor coarse."""
    lemmas, tags = _lemmas(), tags_of(word.grammar)
    # The sources file some words under another: hirondelle under hirondeau.
    is_listed = word.kind is not Kind.VERB_FORM and word.spelling in lemmas
    is_told = "verb.past" in tags and not tags.isdisjoint(_THIRD_PERSON)  # tales say « il mangea »
    is_literary = not tags.isdisjoint(_LITERARY) and tags.isdisjoint(_SPOKEN) and not is_told
    return (is_listed or (word.lemma in lemmas and not is_literary)) and not is_coarse_word(word)


def is_established(entry: Entry) -> bool:
    """Tell whether a word is familiar, and neither a name from the news nor new slang.

    Lexique's books and films are older than those: Temu, choufer.
    """
    is_attested = entry.source in (Source.LEXIQUE, Source.USER) or is_childrens(entry)
    return entry.tier == Tier.COMMON and is_attested


@cache
def _lemmas() -> frozenset[str]:
    return resource_words("lexicon/children_words.txt")
