"""The ends of words: silent consonants, sounded or in liaison."""

import re
from functools import cache
from typing import NamedTuple

from phonoludic.memo import Memo
from phonoludic.phonology.phonemes import E_AFTER_VOWEL, SILENT, SILENT_LETTERS, from_notation
from phonoludic.resources import resource_rows

_MOST_SILENT = 4  # as in instincts, with one to spare
_LETTERS_SEEN = 5
_SOUNDS_SEEN = _MOST_SILENT
_ENDS_KEPT = 50_000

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


def liaison_endings(spelling: str, form: str) -> tuple[Ending, ...]:
    """Return the ways in which a word may end when it is linked to a following vowel."""
    by_silent_letter, others = _POSSIBLE[form[-_SOUNDS_SEEN:]]
    if not others:
        return by_silent_letter
    end = spelling[-_LETTERS_SEEN:].lower()
    return by_silent_letter + tuple([ending for fits, ending in others if fits.search(end)])


def replaced_endings() -> list[tuple[str, str]]:
    """Return the last sounds that a liaison may replace, each with what it puts in their place."""
    return [(old, new) for _, old, new in _other_endings()]


def _possible(end: str) -> tuple[tuple[Ending, ...], list[tuple[re.Pattern[str], Ending]]]:
    """For a form's last symbols: its silent letter's ending, and those that need some spelling."""
    linked = _LINKED.get(end[-1:])
    by_silent_letter = (Ending(len(end) - len(end.rstrip(SILENT)), linked),) if linked else ()
    others = [
        (fits, Ending(len(old), new)) for fits, old, new in _other_endings() if end.endswith(old)
    ]
    return by_silent_letter, others


_POSSIBLE = Memo(_possible, _ENDS_KEPT)


@cache
def _other_endings() -> list[tuple[re.Pattern[str], str, str]]:
    return [
        (re.compile(f"(?:{letters})$"), from_notation(old), from_notation(new))
        for letters, old, new, _ in resource_rows("phonology/liaison_endings.tsv")
    ]
