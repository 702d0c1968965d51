"""Words that sound the same."""

from itertools import islice

from phonoludic.errors import InputError
from phonoludic.g2p.lattice import paths, read
from phonoludic.g2p.lookup import words_named_by
from phonoludic.g2p.user_words import Lexicon
from phonoludic.lexicon.entry import Entry, rank
from phonoludic.lexicon.store import Store, as_store, widest_tier
from phonoludic.lexicon.word import Word, word_of
from phonoludic.phonology.accent import Accent, as_accent
from phonoludic.search.walk import search_for
from phonoludic.text.typed import MAX_WORD_LENGTH, checked_word, quoted

_MOST_PATHS = 24


def homophones(
    word: str,
    *,
    accent: str | Accent = "standard",
    vocabulary: str = "dictionary",
    lexicon: Lexicon | None = None,
) -> tuple[Word, ...]:
    """Return the other words that sound like a word, best first.

    >>> [word.spelling for word in homophones("sept", vocabulary="common")][:2]
    ['cette', 'cet']
    """
    found = sounding_like(word, as_accent(accent), widest_tier(vocabulary), as_store(lexicon))
    return tuple(word_of(entry) for entry, _ in found)


def sounding_like(word: str, accent: Accent, tier: int, store: Store) -> list[tuple[Entry, str]]:
    """Return each homophone, with the form of `word` that it sounds like."""
    search = search_for(store.vocabularies[tier], accent)
    readings = readings_of(word, tier, store)
    own = {spelling for spelling, _ in readings}
    found = [(entry, form) for _, form in readings for entry in search.sounding_like(form)]
    best: dict[str, tuple[Entry, str]] = {}
    for entry, form in sorted(found, key=lambda pair: rank(pair[0])):
        if entry.spelling not in own:
            best.setdefault(entry.spelling, (entry, form))
    return list(best.values())


def readings_of(word: str, tier: int, store: Store) -> list[tuple[str, str]]:
    """Return the spelling and the form of each word that a text names, or else of the text."""
    text = checked_word(word, "the word", MAX_WORD_LENGTH)
    if entries := words_named_by(text, store, tier):
        return [(entry.spelling, entry.form) for entry in entries]
    tokens, readings, unread = read(text, store)
    if unread or not tokens:
        raise InputError(f"{quoted(text)} can't be read as a French word")
    return [(text, form) for form in islice(paths(readings), _MOST_PATHS)]
