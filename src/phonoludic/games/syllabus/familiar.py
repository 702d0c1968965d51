"""The words that bots and hints keep to."""

from functools import cache, lru_cache

from phonoludic.games.syllabus.words import WordFilter
from phonoludic.lexicon.children import is_childrens, is_established
from phonoludic.lexicon.entry import Entry, Source, Tier
from phonoludic.lexicon.store import SHIPPED
from phonoludic.lexicon.word import Word
from phonoludic.resources import resource_words

FAMILIAR = 0.5  # uses in a million, which a normal bot knows


def is_familiar(word: Word, least_frequency: float) -> bool:
    """Tell whether most people would know a word, and say it."""
    polite = not word.coarse and _unsuitable().isdisjoint((word.lemma, word.spelling))
    is_known = word.frequency >= least_frequency or word.source == Source.USER
    return not word.rare and is_known and polite


def known_words(least_frequency: float, *, family: bool, as_a_child: bool = False) -> WordFilter:
    """Return the filter of the familiar words that suit a table, or of those that a child knows."""
    suits = is_childrens if as_a_child else is_established

    def admits(word: Word) -> bool:
        is_free = not (family or as_a_child) or word.source == Source.USER
        return is_familiar(word, least_frequency) and (is_free or any(map(suits, _entries(word))))

    return admits


@lru_cache(maxsize=1 << 12)
def _entries(word: Word) -> list[Entry]:
    found = SHIPPED.spelled(word.spelling, Tier.COMMON)
    return [entry for entry in found if (entry.spelling, entry.ipa) == (word.spelling, word.ipa)]


@cache
def _unsuitable() -> frozenset[str]:
    return resource_words("games/syllabus/unsuitable_words.txt")
