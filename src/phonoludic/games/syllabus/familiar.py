"""The words that bots and hints keep to."""

from functools import cache

from phonoludic.lexicon.entry import Source
from phonoludic.lexicon.word import Word, is_coarse
from phonoludic.resources import resource_words


@cache
def _unsuitable_lemmas() -> frozenset[str]:
    return resource_words("games/syllabus/unsuitable_words.txt")


def is_familiar(word: Word, least_frequency: float) -> bool:
    """Tell whether a family would know a word, and say it."""
    polite = not any(is_coarse(w) or w in _unsuitable_lemmas() for w in (word.lemma, word.spelling))
    is_known = word.frequency >= least_frequency or word.source == Source.USER
    return not word.rare and is_known and polite
