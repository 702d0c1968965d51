"""The ends of words: silent consonants, sounded or in liaison."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from phonoludic.phonology.phonemes import E_AFTER_VOWEL, SILENT, SILENT_LETTERS, from_notation
from phonoludic.resources import resource_rows

_MOST_SILENT = 4  # as in instincts, with one to spare
_LETTERS_SEEN = 5
_SOUNDS_SEEN = _MOST_SILENT

SILENT_SYMBOLS = {letter: row[1].upper() for row in SILENT_LETTERS for letter in row[0].split()}
SILENT_SYMBOLS |= dict.fromkeys("eë", E_AFTER_VOWEL)
_SOUNDED = {name.upper(): sounded.split() for _, name, sounded, _, _ in SILENT_LETTERS}
_LINKED = {name.upper(): linked for _, name, _, linked, _ in SILENT_LETTERS if linked != "-"}


class Ending(NamedTuple):
    """A change to the end of a form: so many symbols go, and these sounds come."""

    cut: int
    added: str

    def on(self, form: str) -> str:
        """Return the form with this ending."""
        return form[: len(form) - self.cut] + self.added


def sounded_forms(form: str) -> list[str]:
    """Return a form with its silent final consonants sounded, first one first: corp, corps."""
    forms: list[str] = []
    reached = [form.rstrip(SILENT)]
    for symbol in form[len(reached[0]) :].removeprefix(E_AFTER_VOWEL)[:_MOST_SILENT]:
        reached = [start + sound for start in reached for sound in _SOUNDED[symbol]]
        forms += reached
    return forms


class _SpecialEnding(NamedTuple):
    """A line of `liaison_endings.tsv`: after some letters, a liaison replaces the last sounds."""

    letters: re.Pattern[str]
    old: str
    new: str


def liaison_endings(spelling: str, form: str) -> tuple[Ending, ...]:
    """Return the ways in which a word may end when it is linked to a following vowel."""
    endings, special = _endings(form[-_SOUNDS_SEEN:])
    for line in special:
        if line.letters.search(spelling[-_LETTERS_SEEN:].lower()):
            endings += (Ending(len(line.old), line.new),)
    return endings


def replaced_endings() -> list[tuple[str, str]]:
    """Return the last sounds that a liaison may replace, each with what it puts in their place."""
    return [(line.old, line.new) for line in _special_endings()]


@lru_cache(maxsize=50_000)
def _endings(end: str) -> tuple[tuple[Ending, ...], list[_SpecialEnding]]:
    """Return the ending that a silent letter gives, and the lines that the letters may call for."""
    linked = _LINKED.get(end[-1:])
    by_silent_letter = (Ending(len(end) - len(end.rstrip(SILENT)), linked),) if linked else ()
    return by_silent_letter, [line for line in _special_endings() if end.endswith(line.old)]


@cache
def _special_endings() -> list[_SpecialEnding]:
    return [
        _SpecialEnding(re.compile(f"(?:{letters})$"), from_notation(old), from_notation(new))
        for letters, old, new, _ in resource_rows("phonology/liaison_endings.tsv")
    ]
