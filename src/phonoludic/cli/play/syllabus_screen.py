"""Drawing the table of Syllabus in 80 columns."""

import textwrap
from collections.abc import Sequence

from phonoludic.cli.output import styled
from phonoludic.games.syllabus.deck import Tile
from phonoludic.games.syllabus.table import Laid
from phonoludic.text.typed import printable

WIDTH = 79
_INSIDE = 13
_MOST_ROWS_DRAWN = 4


def tile_lines(cards: Tile) -> list[str]:
    """Return a tile as a box, each card against its side."""
    top, right, bottom, left = (printable(card) for card in cards)
    half = _INSIDE // 2
    left, right = (card if len(card) <= half else card[: half - 1] + "…" for card in (left, right))
    return [
        f"┌{f' {top[: _INSIDE - 2]} ':─^{_INSIDE}}┐",
        f"│{left}{right:>{_INSIDE - len(left)}}│",
        f"└{f' {bottom[: _INSIDE - 2]} ':─^{_INSIDE}}┘",
    ]


def table_lines(table: Sequence[Laid]) -> list[str]:
    """Return the tiles as they lie, or a map once they no longer fit. The last stands out."""
    by_place = {laid.place: laid for laid in table}
    columns, rows = (range(min(axis), max(axis) + 1) for axis in zip(*by_place, strict=True))
    if len(columns) * (_INSIDE + 2) <= WIDTH and len(rows) <= _MOST_ROWS_DRAWN:
        drawn = {place: tile_lines(laid.cards) for place, laid in by_place.items()}
        blank = [" " * (_INSIDE + 2)] * 3
    else:
        wide = len(columns) * 3 <= WIDTH
        drawn = {place: ["[ ]" if wide else "□"] for place in by_place}
        drawn[table[-1].place] = ["[■]" if wide else "■"]
        blank = [" · " if wide else "·"]
    drawn[table[-1].place] = [styled(line, "strong") for line in drawn[table[-1].place]]
    return [
        "".join(drawn.get((column, row), blank)[line] for column in columns[:WIDTH]).rstrip()
        for row in rows
        for line in range(len(blank))
    ]


def listed(heading: str, items: Sequence[str]) -> str:
    """Return a heading and its items, wrapped."""
    text = printable(f"{heading} {'  '.join(items)}")
    return textwrap.fill(text, WIDTH, subsequent_indent="    ", break_on_hyphens=False)
