"""The third way of forming a word: the cards spell it."""

import re
from collections.abc import Sequence
from itertools import accumulate, pairwise

from phonoludic.lexicon.entry import Entry
from phonoludic.phonology.alignment import align
from phonoludic.phonology.phonemes import MUTE_E, VOWELS, WEAK_SCHWA
from phonoludic.text.typed import accents_agree, fold

_NUCLEI = frozenset(VOWELS + WEAK_SCHWA + MUTE_E)
_WRITTEN_VOWEL = re.compile("[aeiouy]+[nmw]?")  # with any letter that may be part of it
Spans = list[tuple[int, int]]


def spelled_by(cards: Sequence[str], entry: Entry) -> bool:
    """Tell whether cards spell a word, each with a vowel of its own: MAI + SON, not PA + IN."""
    vowels = sum(map(_NUCLEI.__contains__, entry.form))
    if vowels < len(cards) or not accents_agree("".join(cards), entry.spelling):
        return False
    letters = [fold(card) for card in cards]
    # Aligning is slow, and needless when each run of vowel letters is one vowel, on one card.
    runs = [found.span() for found in _WRITTEN_VOWEL.finditer("".join(letters))]
    if len(runs) == vowels and each_has_one(letters, runs):
        return True
    return each_has_one(letters, vowel_spans(entry))


def each_has_one(letters: Sequence[str], vowels: Spans) -> bool:
    """Tell whether each card holds the whole of a written vowel."""
    return all(
        any(start <= first and last <= end for first, last in vowels)
        for start, end in pairwise(accumulate(map(len, letters), initial=0))
    )


def vowel_spans(entry: Entry) -> Spans:
    """Return where each vowel is written, among the word's folded letters."""
    spans, position = [], 0
    for letters, sounds in align(entry.spelling, entry.form):
        written = fold(letters)
        if not _NUCLEI.isdisjoint(sounds):
            spans.append((position, position + len(written)))
        position += len(written)
    return spans
