"""What the model reads and writes: a letter and a hint in, that letter's sounds out."""

from enum import IntEnum

from phonoludic.phonology.alignment import UNEXPLAINED_COST, align_with_cost
from phonoludic.phonology.phonemes import said

LETTERS = "abcdefghijklmnopqrstuvwxyzàáâäãåæçèéêëíîïñóôöøœùúûüÿ-'"
# The spelling gives these contrasts back, so the model need not learn them.
_RECOVERABLE = str.maketrans("ɑêũ", "aɛẽ")


class Hint(IntEnum):
    """What is known of a word besides its letters."""

    NONE = 0
    VERB = 1
    NOT_VERB = 2
    NAME = 3


def letter_labels(spelling: str, form: str) -> list[str] | None:
    """Return each letter's sounds, or None if the letters don't explain them.

    A grapheme's sounds go to its first letter: "eau" is o, nothing, nothing.
    """
    chunks, cost = align_with_cost(spelling, said(form).translate(_RECOVERABLE))
    if cost >= 2 * UNEXPLAINED_COST:
        return None
    return [label for letters, sounds in chunks for label in [sounds, *[""] * (len(letters) - 1)]]
