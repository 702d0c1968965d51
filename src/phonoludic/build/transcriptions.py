"""A transcription as the tables keep it: the source's own sounds, lined up with the letters.

Lining up a million words takes minutes, so `refresh` does it. All the rest is derived when packing.
"""

from phonoludic.phonology.alignment import Grapheme, align
from phonoludic.phonology.underlying import underlying_form, underlying_pieces

_BETWEEN = "|"


def written(graphemes: list[Grapheme]) -> str:
    """Return an alignment as a table's cell: ch=ʃ|a=a|t=."""
    return _BETWEEN.join(grapheme.written for grapheme in graphemes).lower()


def aligned(spelling: str, sounds: str) -> str:
    """Return the cell for a word's alignment."""
    return written(align(spelling, sounds))


def form_of(spelling: str, sounds: str, alignment: str) -> str:
    """Return a word's underlying form. One with no alignment is said as it is: an acronym."""
    if not alignment:
        return sounds
    return underlying_form(spelling, sounds, alignment.split(_BETWEEN))


def underlying_graphemes(spelling: str, sounds: str, alignment: str) -> list[Grapheme]:
    """Return a word's graphemes, each with its underlying symbols."""
    cells = alignment.split(_BETWEEN)
    letters = (cell.rpartition("=")[0] for cell in cells)
    return list(map(Grapheme, letters, underlying_pieces(spelling, sounds, cells)))
