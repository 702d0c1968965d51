"""Decks of tiles."""

import re
from collections.abc import Iterable
from functools import cache

from phonoludic.g2p.cards import MAX_CARD_LENGTH, checked_card
from phonoludic.g2p.lookup import words_typed_as
from phonoludic.g2p.user_rows import all_rows, read_all, tell_if_skipped
from phonoludic.lexicon.entry import Tier
from phonoludic.lexicon.store import SHIPPED
from phonoludic.matching.telltales import one_more
from phonoludic.messages import InputError, Message, Notice, Remark
from phonoludic.resources import resource_path
from phonoludic.text.layout import Layout
from phonoludic.text.table import Row
from phonoludic.text.typed import FilePath

Tile = tuple[str, ...]  # four cards, clockwise from the top
MAX_TILES = 200
CHILDREN = "children"
DECK_PATHS = {
    "syllabus": resource_path("games/syllabus/tiles.tsv"),
    CHILDREN: resource_path("games/syllabus/childrens_tiles.tsv"),
}
_CARD = re.compile(r"[^\s,;|+/\\_.:&·•–—-]+")  # anything but what people put between cards
_LAYOUT = Layout(
    {
        "cards": "card cards carte cartes syllable syllables syllabe syllabes side sides "
        "cote cotes face faces top right bottom left haut droite bas gauche north east south west "
        "nord est sud ouest"
    },
    repeated="cards",
    telltale=one_more("cards", fewest=1, most=4),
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
    if len(listed) == 1 and isinstance(listed[0], str):
        listed = _cards_in(listed[0])
    if len(listed) not in (1, 4):
        raise InputError(
            "a tile has 4 cards, or 1 for all its sides, not {count:,}", count=len(listed)
        )
    texts = (checked_card(card, Message("a card")).upper() for card in listed)
    return tuple(text[:MAX_CARD_LENGTH] for text in texts) * (4 // len(listed))


def _cards_in(text: str) -> list[str]:
    """MÂT-ROND-CHAT-PEAU is four cards, but ARC-EN-CIEL is one."""
    if len(spaced := [part for part in text.split() if _CARD.search(part)]) == 4:
        return [part.strip(",;") for part in spaced]
    parts = _CARD.findall(text)
    is_one = len(parts) < 2 or (" " not in text and words_typed_as(text, SHIPPED, Tier.ALL))
    return [text] if is_one else parts


def read_deck(
    path: FilePath, *, notice: Notice | None = None, encoding: str | None = None
) -> tuple[Tile, ...]:
    """Read a deck from a spreadsheet: a tile a row. `notice` is told what is skipped."""
    tiles = read_all(rows_in(path, notice, encoding), tile_of, path)
    if notice and not tiles:
        notice(Remark(Message("no rows")))
    return tuple(tiles)


def rows_in(path: FilePath, notice: Notice | None, encoding: str | None) -> list[Row]:
    """Return the rows of a deck, not yet checked."""
    rows = all_rows(path, _LAYOUT, MAX_TILES, encoding)
    return [row for row in rows if not tell_if_skipped(row, notice)]


def tile_of(row: Row) -> Tile:
    """Return the tile that a row holds."""
    return checked_tile(row.cells.get("cards", []))


@cache
def shipped_deck(name: str = "syllabus") -> tuple[Tile, ...]:
    """Return one of the project's own decks of 46 tiles."""
    return read_deck(DECK_PATHS[name], encoding="utf-8")
