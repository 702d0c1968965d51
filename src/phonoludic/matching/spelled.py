"""The third way of forming a word: the cards spell it."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from phonoludic.lexicon.entry import Entry
from phonoludic.phonology.alignment import align
from phonoludic.phonology.phonemes import MUTE_E, VOWELS, WEAK_SCHWA
from phonoludic.text.typed import accents_agree, fold

_NUCLEI = frozenset(VOWELS + WEAK_SCHWA + MUTE_E)


def spelled_by(cards: Sequence[str], entry: Entry) -> bool:
    """Tell whether cards spell a word, each with a vowel of its own: MAI + SON, not PA + IN."""
    if not accents_agree("".join(cards), entry.spelling):
        return False
    vowels = vowel_spans(entry)
    cuts = list(accumulate((len(fold(card)) for card in cards), initial=0))
    return all(
        any(start <= first and last <= end for first, last in vowels)
        for start, end in pairwise(cuts)
    )


def vowel_spans(entry: Entry) -> list[tuple[int, int]]:
    """Return where each vowel is written, among the word's folded letters."""
    spans, position = [], 0
    for letters, sounds in align(entry.spelling, entry.form):
        written = fold(letters)
        if not _NUCLEI.isdisjoint(sounds):
            spans.append((position, position + len(written)))
        position += len(written)
    return spans
