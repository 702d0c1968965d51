"""Spoken syllables."""

import itertools
import re
from functools import cache

from phonoludic.phonology.phonemes import (
    ASPIRATED_H,
    EVERY_VOWEL,
    FEATURES,
    GLIDES,
    UNSAID,
    having,
)

_VOWELS_ONLY = {ord(s): s if s in EVERY_VOWEL else None for s in (*FEATURES, *UNSAID)}
_LONGEST_OPENING = 5  # sounds before a word's first vowel: structure has three


def syllable_count(form: str) -> int:
    """Return how many syllables a form has when it is said."""
    return len(form.translate(_VOWELS_ONLY))


def syllable_starts(sounds: str, vowels: str = EVERY_VOWEL) -> list[int]:
    """Return where each syllable after the first begins."""
    return [found.start() for found in re.finditer(_inner_boundary(vowels), sounds)]


def syllabify(sounds: str) -> list[str]:
    """Cut said sounds into syllables: maʁõ gives ma, ʁõ."""
    cuts = [0, *syllable_starts(sounds), len(sounds)]
    return [sounds[start:end] for start, end in itertools.pairwise(cuts) if end > start]


def boundary() -> str:
    """Return a regular expression for the edge of a syllable, in a text with one form a line."""
    return f"(?:^|(?<=^{ASPIRATED_H})|(?=[{UNSAID}]*$)|{_inner_boundary(EVERY_VOWEL)})"


@cache
def _inner_boundary(vowels: str) -> str:
    """A syllable opens with one consonant, or an obstruent and a liquid, then perhaps a glide."""

    def any_of(present: str = "", lacking: str = "") -> str:
        return f"[{having(present, lacking=lacking, among=FEATURES)}]"

    # No syllable opens on t or d and an l: at-las.
    clusters = [
        (any_of(lacking="sonorant strident"), any_of("consonantal sonorant", "nasal lateral")),
        (any_of(lacking="sonorant strident coronal"), any_of("lateral")),
    ]
    cluster = "|".join(first + second for first, second in clusters)
    inside_cluster = "|".join(f"(?<={first}){second}" for first, second in clusters)
    nucleus = f"[{GLIDES}]?[{vowels}]"
    openings = [
        f"(?<=[{vowels}])(?=[{vowels}])",
        f"(?<=[{vowels}{GLIDES}])(?=[{GLIDES}][{vowels}])",
        f"(?=(?:{cluster}){nucleus})",
        f"(?={any_of('consonantal')}{nucleus})(?!{inside_cluster})",
    ]
    after_a_vowel = "".join(f"(?<!^[^{vowels}\\n]{{{n}}})" for n in range(_LONGEST_OPENING + 1))
    return f"(?:{'|'.join(openings)}){after_a_vowel}"
