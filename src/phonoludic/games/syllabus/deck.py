"""Decks of tiles."""

import os
from collections.abc import Callable, Iterable
from functools import cache

from phonoludic.g2p.cards import MAX_CARD_LENGTH, checked_card
from phonoludic.lexicon.store import SHIPPED
from phonoludic.messages import InputError, Message
from phonoludic.resources import resource_path
from phonoludic.text.layout import Layout
from phonoludic.text.table import Row, all_rows, with_reporting

Tile = tuple[str, ...]  # four cards, clockwise from the top
MAX_TILES = 200
DECK_PATH = resource_path("games/syllabus/tiles.tsv")
_LAYOUT = Layout(
    {
        "cards": "card cards carte cartes syllable syllables syllabe syllabes side sides "
        "cote cotes face faces top right bottom left haut droite bas gauche north east south west "
        "nord est sud ouest"
    },
    repeated="cards",
    most=4,
    places=(
        "top|haut|north|nord",
        r"right|droite|east|\best\b",
        "bottom|bas|south|sud",
        "left|gauche|west|ouest",
    ),
)


def checked_tile(cards: str | Iterable[str]) -> Tile:
    """Return a tile's four cards. A tile with one card has it on every side."""
    listed = list(cards) if isinstance(cards, Iterable) and not isinstance(cards, str) else [cards]
    if len(listed) not in (1, 4):
        raise InputError(f"a tile has 4 cards, or 1 for all its sides, not {len(listed):,}")
    texts = (checked_card(card, Message("a card")).upper() for card in listed)
    return tuple(text[:MAX_CARD_LENGTH] for text in texts) * (4 // len(listed))


def read_deck(
    path: str | os.PathLike[str], *, notice: Callable[[str], None] | None = None
) -> tuple[Tile, ...]:
    """Read a deck from a spreadsheet: a tile a row. `notice` is told what is skipped."""
    tiles = []
    for row, reporting in with_reporting(rows_in(path, notice), path):
        with reporting:
            tiles.append(tile_of(row))
    return tuple(tiles)


def rows_in(path: str | os.PathLike[str], notice: Callable[[str], None] | None) -> list[Row]:
    """Return the rows of a deck, not yet checked."""
    return all_rows(path, _LAYOUT, MAX_TILES, notice, SHIPPED.has_word)


def tile_of(row: Row) -> Tile:
    """Return the tile that a row holds."""
    cards = row.cells.get("cards", [])
    return checked_tile(cards[0].split() if len(cards) == 1 else cards)


@cache
def shipped_deck() -> tuple[Tile, ...]:
    """Return the project's own 46 tiles."""
    return read_deck(DECK_PATH)
