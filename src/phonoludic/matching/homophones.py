"""Words that sound the same."""

from phonoludic.g2p.named import readings_of
from phonoludic.g2p.user_words import Lexicon
from phonoludic.lexicon.entry import Entry, rank
from phonoludic.lexicon.store import Vocabulary, vocabulary_of
from phonoludic.lexicon.word import Word, word_of
from phonoludic.phonology.accent import Accent, as_accent
from phonoludic.search.walk import search_for


def homophones(
    word: str,
    *,
    accent: str | Accent = "standard",
    vocabulary: str = "dictionary",
    family: bool = False,
    lexicon: Lexicon | None = None,
) -> tuple[Word, ...]:
    """Return the other words that sound like a word, or all that sound like some IPA, best first.

    >>> [word.spelling for word in homophones("sept", vocabulary="common")][:2]
    ['cette', 'cet']
    """
    found = sounding_like(word, as_accent(accent), vocabulary_of(vocabulary, lexicon, family))
    return tuple(word_of(entry) for entry, _ in found)


def sounding_like(word: str, accent: Accent, words: Vocabulary) -> list[tuple[Entry, Entry]]:
    """Return each homophone, with the reading of `word` that it sounds like."""
    search = search_for(words, accent)
    readings = readings_of(word, words.tier, words.store)
    own = {reading.spelling for reading in readings}
    found = [(entry, reading) for reading in readings for entry in search.homophones_of(reading)]
    best: dict[str, tuple[Entry, Entry]] = {}
    for entry, reading in sorted(found, key=lambda pair: rank(pair[0])):
        if entry.spelling not in own:
            best.setdefault(entry.spelling, (entry, reading))
    return list(best.values())
