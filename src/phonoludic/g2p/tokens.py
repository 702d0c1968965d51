"""The words that are said for a text, each with its place in it."""

from enum import StrEnum
from typing import NamedTuple

Tens = tuple[tuple[int, str], ...]  # those that a region names its own way: (70, "septante")


class Joint(StrEnum):
    """What stands between a word and the one before it."""

    PAUSE = "pause"
    SPACE = "space"
    HYPHEN = "hyphen"  # inside a compound
    CLITIC = "clitic"  # the hyphen of dis-moi
    ELISION = "elision"


class Token(NamedTuple):
    """A word to say. Those said for one numeral or abbreviation share its `start` and `end`."""

    text: str
    joint: Joint
    start: int
    end: int
    form: str = ""  # set when the way it is written has already settled it: l'
    from_digits: bool = False
