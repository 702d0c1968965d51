"""What the model reads and writes: a letter and a usage in, that letter's sounds out."""

from enum import IntEnum

from phonoludic.phonology.alignment import UNEXPLAINED_COST, align_with_cost
from phonoludic.phonology.comparison import comparison
from phonoludic.phonology.phonemes import said

LETTERS = "abcdefghijklmnopqrstuvwxyzàáâäãåæçèéêëíîïñóôöøœùúûüÿ-'"


class Usage(IntEnum):
    """How a word is known to be used."""

    NONE = 0
    VERB = 1
    NOT_VERB = 2
    NAME = 3


def letter_labels(spelling: str, form: str) -> list[str] | None:
    """Return each letter's sounds, or None if the letters don't explain them.

    A grapheme's sounds go to its first letter: "eau" is o, nothing, nothing.
    """
    graphemes, cost = align_with_cost(spelling, said(form).translate(comparison("spelling")))
    if cost >= 2 * UNEXPLAINED_COST:
        return None
    return [
        label for letters, sounds in graphemes for label in [sounds, *[""] * (len(letters) - 1)]
    ]
