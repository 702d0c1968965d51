"""The clues that charades are worded with."""

from functools import cache
from typing import NamedTuple

from phonoludic.resources import resource_rows


class Clue(NamedTuple):
    """What completes "Mon premier", and the reading that it means if the word has several."""

    text: str
    ipa: str = ""


@cache
def clues() -> dict[str, Clue]:
    """Return the clue of each word that has one."""
    return {word: Clue(*cells) for word, *cells in resource_rows("wordplay/clues.tsv")}
