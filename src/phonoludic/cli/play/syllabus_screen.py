"""Drawing the table of Syllabus in 80 columns and 24 rows."""

from collections.abc import Iterator, Sequence

from phonoludic.cli.output import styled
from phonoludic.cli.play.sitting import WIDTH, Sitting, wrapped
from phonoludic.games.syllabus import State, View
from phonoludic.messages import printable
from phonoludic.text.typed import unaccented

_INSIDE = 13
_TILE_ROWS = 3
_COLUMNS_DRAWN = WIDTH // (_INSIDE + 2)
_ROWS = 20  # of the 24, the rest being for the last moves and the prompt
_LINES_OF_WORDS = 2
_ARROWS = "↑→↓←"


def draw(sitting: Sitting[State]) -> None:
    """Show all that a player needs, and as much of the table around its last tile as fits."""
    view = sitting.state.view(None)
    lines = [*_status(sitting, view), *(() if view.over else _in_play(sitting, view))]
    columns, rows = _extent(view)
    column, row = view.table[-1].place
    most_rows = max(0, (_ROWS - len(lines) - 1) // _TILE_ROWS)
    shown = _around(column, columns, _COLUMNS_DRAWN), _around(row, rows, most_rows)
    heading = "" if shown == (columns, rows) else styled(sitting.worded("part"), "faint")
    sitting.say("\n".join([heading, *_table_lines(view, *shown), *lines]))


def draw_whole_table(sitting: Sitting[State]) -> None:
    """Show every tile. A wide table comes in bands, from left to right."""
    view = sitting.state.view(None)
    columns, rows = _extent(view)
    for start in range(0, len(columns), _COLUMNS_DRAWN):
        band = columns[start : start + _COLUMNS_DRAWN]
        sitting.say("\n".join(["", *_table_lines(view, band, rows)]))


def list_words(sitting: Sitting[State]) -> None:
    """Show every word played."""
    words = sitting.state.view(None).words
    sitting.say("\n".join(_listed(sitting.worded("played", count=len(words)), words)))


def _status(sitting: Sitting[State], view: View) -> Iterator[str]:
    playing = (seat for seat in range(len(view.piles)) if seat not in view.resigned)
    piles = [f"{sitting.name(seat)}={view.piles[seat]}" for seat in playing]
    yield from _listed(sitting.worded("piles"), [*piles, f"{sitting.worded('stock')}={view.stock}"])
    heading = sitting.worded("played", count=len(view.words))
    for first in range(len(view.words)):
        lines = _listed(heading, [*["…"] * bool(first), *view.words[first:]])
        if len(lines) <= _LINES_OF_WORDS or view.over:
            yield from lines
            return


def _in_play(sitting: Sitting[State], view: View) -> Iterator[str]:
    alone: set[str] = set()
    corners = []
    for free in view.free_places:
        touched = {arrow: card for arrow, card in zip(_ARROWS, free.cards, strict=True) if card}
        if len(touched) == 1:
            alone.update(touched.values())
        else:
            corners.append(f"[{' '.join(arrow + card for arrow, card in touched.items())}]")
    yield from _listed(sitting.worded("free"), sorted(alone, key=lambda c: (unaccented(c), c)))
    if corners:
        yield from _listed(sitting.worded("corners"), corners)
    if view.unused:
        tiles = ["/".join(dict.fromkeys(tile.cards)) for tile in view.unused]
        yield from _listed(sitting.worded("unused_tiles"), tiles)
    if view.turned:
        cards = view.turned.cards
        is_cut = any(len(card) > _INSIDE // 2 for card in cards)
        notes = ["", f"  {printable('/'.join(cards))[: WIDTH // 2]}" * is_cut, ""]
        box = zip(["", sitting.worded("turned_up"), ""], _tile_lines(cards), notes, strict=True)
        yield from (f"{heading:18}{styled(line, 'yes')}{note}" for heading, line, note in box)


def _extent(view: View) -> tuple[range, range]:
    columns, rows = zip(*(laid.place for laid in view.table), strict=True)
    return range(min(columns), max(columns) + 1), range(min(rows), max(rows) + 1)


def _around(middle: int, whole: range, count: int) -> range:
    start = max(whole.start, min(middle - count // 2, whole.stop - count))
    return range(start, min(start + count, whole.stop))


def _table_lines(view: View, columns: range, rows: range) -> list[str]:
    """Return the tiles as they lie. The last stands out."""
    drawn = {laid.place: _tile_lines(laid.cards) for laid in view.table}
    last = view.table[-1].place
    drawn[last] = [styled(line, "strong") for line in drawn[last]]
    blank = [" " * (_INSIDE + 2)] * _TILE_ROWS
    return [
        "".join(drawn.get((column, row), blank)[line] for column in columns).rstrip()
        for row in rows
        if any((column, row) in drawn for column in columns)
        for line in range(_TILE_ROWS)
    ]


def _tile_lines(cards: Sequence[str]) -> list[str]:
    """Return a tile as a box, each card against its side."""
    top, right, bottom, left = (printable(card) for card in cards)
    half = _INSIDE // 2
    left, right = (card if len(card) <= half else card[: half - 1] + "…" for card in (left, right))
    return [
        f"┌{f' {top[: _INSIDE - 2]} ':─^{_INSIDE}}┐",
        f"│{left}{right:>{_INSIDE - len(left)}}│",
        f"└{f' {bottom[: _INSIDE - 2]} ':─^{_INSIDE}}┘",
    ]


def _listed(heading: str, items: Sequence[str]) -> list[str]:
    """Return a heading and its items, wrapped between the items."""
    whole = (item.replace(" ", "\u00a0") for item in items)
    return [
        line.replace("\u00a0", " ") for line in wrapped(f"{heading} {'  '.join(whole)}", "    ")
    ]
