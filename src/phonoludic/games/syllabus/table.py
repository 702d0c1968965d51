"""The tiles on the table, and the edges that another could touch."""

from typing import NamedTuple

from phonoludic.games.syllabus.deck import Tile
from phonoludic.games.syllabus.moves import Place

_STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))  # clockwise from the top


class Laid(NamedTuple):
    """A tile on the table. `cards` are clockwise from the top, as it lies."""

    tile: int
    place: Place
    cards: Tile


def rotated(cards: Tile, rotation: int) -> Tile:
    """Return a tile's cards after quarter turns clockwise."""
    return cards[-rotation:] + cards[:-rotation] if rotation else cards


def free_places(table: tuple[Laid, ...]) -> dict[Place, list[tuple[int, str]]]:
    """Return each empty place beside the table, with its sides that touch a card, and that card."""
    taken = {laid.place for laid in table}
    found: dict[Place, list[tuple[int, str]]] = {}
    for _, (column, row), cards in table:
        for side, (across, down) in enumerate(_STEPS):
            if (place := (column + across, row + down)) not in taken:
                found.setdefault(place, []).append(((side + 2) % 4, cards[side]))
    return {place: sorted(sides) for place, sides in found.items()}
