"""What a spelling by ear may mean, by naive rules that are far cheaper than the model."""

import re
from functools import cache

from phonoludic.phonology.phonemes import SOUNDS, from_notation
from phonoludic.resources import resource_rows
from phonoludic.text.typed import unaccented

_VOWEL_LETTER = "[aàâeéiîïoôuûy]"
# IPA shares its letters with spelling. So, until all the rules have run, a sound is held as a
# character of Unicode's private area, which no word has.
_STAND_INS = "".join(chr(0xE000 + position) for position in range(len(SOUNDS)))
_HELD = str.maketrans(SOUNDS, _STAND_INS)
_RELEASED = str.maketrans(_STAND_INS, SOUNDS)


def naive_form(spelling: str) -> str:
    """Return the plainest reading of a word in lower case."""
    for pattern, result in _rules():
        spelling = pattern.sub(result, spelling)
    return unaccented(spelling).translate(_RELEASED)


def naive_variants(spelling: str, form: str) -> list[str]:
    """Return the other readings that a word with this naive form may have."""
    return [
        sounds.sub(result, form)
        for letters, sounds, result in _variants()
        if letters.search(spelling)
    ]


@cache
def _rules() -> list[tuple[re.Pattern[str], str]]:
    return [
        (_over_letters(_held(pattern)), _held(result))
        for pattern, result, _ in resource_rows("judging/by_ear.tsv")
    ]


@cache
def _variants() -> list[tuple[re.Pattern[str], re.Pattern[str], str]]:
    return [
        (_over_letters(letters), re.compile(from_notation(sounds)), from_notation(result))
        for letters, sounds, result, _ in resource_rows("judging/by_ear_variants.tsv")
    ]


def _over_letters(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern.replace("V", _VOWEL_LETTER))


def _held(text: str) -> str:
    return re.sub("/(.+?)/", lambda found: from_notation(found[1]).translate(_HELD), text)
