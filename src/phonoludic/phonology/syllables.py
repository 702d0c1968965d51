"""Spoken syllables."""

import itertools

from phonoludic.phonology.phonemes import (
    GLIDES,
    LIQUIDS,
    MUTE_E,
    OBSTRUENTS,
    SILENT,
    SOUNDS,
    VOWELS,
    WEAK_SCHWA,
    having,
)

# No syllable opens on two sounds made with the tip of the tongue: at-las.
_CLUSTERS = {
    first + second
    for first in OBSTRUENTS
    for second in LIQUIDS
    if not {first, second} <= set(having("coronal"))
}
_VOWELS_ONLY = {ord(s): s if s in VOWELS else None for s in SOUNDS + SILENT + MUTE_E + WEAK_SCHWA}


def syllable_count(form: str) -> int:
    """Return how many syllables a form has when it is said."""
    return len(form.translate(_VOWELS_ONLY))


def syllable_starts(sounds: str, vowels: str = VOWELS) -> list[int]:
    """Return where each syllable after the first begins."""
    nuclei = [position for position, sound in enumerate(sounds) if sound in vowels]
    return [
        nucleus - _onset_length(sounds[previous + 1 : nucleus])
        for previous, nucleus in itertools.pairwise(nuclei)
    ]


def syllabify(sounds: str) -> list[str]:
    """Cut said sounds into syllables: maʁõ gives ma, ʁõ."""
    cuts = [0, *syllable_starts(sounds), len(sounds)]
    return [sounds[start:end] for start, end in itertools.pairwise(cuts) if end > start]


def _onset_length(cluster: str) -> int:
    """A syllable opens with one consonant, or an obstruent and a liquid, then perhaps a glide."""
    length = 0
    if cluster and cluster[-1] in GLIDES:
        cluster, length = cluster[:-1], 1
    if not cluster or cluster[-1] in GLIDES:
        return length or len(cluster[-1:])
    return length + (2 if cluster[-2:] in _CLUSTERS else 1)
