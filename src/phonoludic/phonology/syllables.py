"""Spoken syllables."""

import itertools

from phonoludic.phonology.phonemes import GLIDES, LIQUIDS, OBSTRUENTS, VOWELS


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
    pair = cluster[-2:]
    if len(pair) == 2 and pair[0] in OBSTRUENTS and pair[1] in LIQUIDS and pair not in ("tl", "dl"):
        return length + 2
    return length + 1
