"""Drawing the table of Syllabus in 80 columns and 24 rows."""

from collections.abc import Iterator, Sequence

from phonoludic.cli.output import styled, worded
from phonoludic.cli.play.console import WIDTH, wrapped
from phonoludic.cli.play.host import Host
from phonoludic.games.syllabus import View
from phonoludic.messages import Message, printable
from phonoludic.text.typed import unaccented

_INSIDE = 13
_TILE_ROWS = 3
_COLUMNS_DRAWN = WIDTH // (_INSIDE + 2)
_ROWS = 20  # of the 24, the rest being for the last moves and the prompt
_LINES_OF_WORDS = 2
_ARROWS = "↑→↓←"
_PLAYED = Message("Words played ({count}):")


def show_help(host: Host) -> None:
    """Show the rules and the commands."""
    say = host.console.say
    say(
        "Make a word from a card of a face-up tile and a free card of the table, in either order, "
        "and type it. Sound decides: MÂT + ROND = marron. Empty your pile and lay your last tile "
        "to win."
    )
    say(
        "A tile that fills a corner makes a word with each card there. Say them all, with commas, "
        "and you may give a tile away."
    )
    say("Enter: pass   /hint   /overrule   /words   /table   /resign   /help   /quit")
    if host.sitting.shown.rules == "forts-en-theme":
        say("Forts en thème: the cards must spell the word, and a verb must be an infinitive.")
    if host.sitting.people > 1:
        several = Message(
            'Put your number before your word, as in "2 marron". The players: {seats}.'
        )
        say(several.given(seats=host.seats(host.sitting.seated)))


def draw(host: Host) -> None:
    """Show all that a player needs, and as much of the table around its last tile as fits."""
    view = host.sitting.shown
    lines = [*_status(host, view), *(() if view.over else _in_play(view))]
    columns, rows = _extent(view)
    column, row = view.table[-1].place
    most_rows = max(0, (_ROWS - len(lines) - 1) // _TILE_ROWS)
    shown = _around(column, columns, _COLUMNS_DRAWN), _around(row, rows, most_rows)
    part = Message("Around the last tile (/table shows it all):")
    heading = "" if shown == (columns, rows) else styled(worded(part), "faint")
    host.console.draw(heading, *_table_lines(view, *shown), *lines)


def draw_whole_table(host: Host) -> None:
    """Show every tile. A wide table comes in bands, from left to right."""
    view = host.sitting.shown
    columns, rows = _extent(view)
    for start in range(0, len(columns), _COLUMNS_DRAWN):
        band = columns[start : start + _COLUMNS_DRAWN]
        host.console.draw("", *_table_lines(view, band, rows))


def list_words(host: Host) -> None:
    """Show every word played."""
    words = host.sitting.shown.words
    host.console.draw(*_listed(_PLAYED.given(count=len(words)), words))


def _status(host: Host, view: View) -> Iterator[str]:
    playing = (seat for seat in range(len(view.piles)) if seat not in view.resigned)
    piles = [f"{host.name(seat)}={view.piles[seat]}" for seat in playing]
    stock = worded(Message("stock={count}", count=view.stock))
    yield from _listed(Message("Tiles left:"), [*piles, stock])
    heading = _PLAYED.given(count=len(view.words))
    for first in range(len(view.words)):
        lines = _listed(heading, [*["…"] * bool(first), *view.words[first:]])
        if len(lines) <= _LINES_OF_WORDS or view.over:
            yield from lines
            return


def _in_play(view: View) -> Iterator[str]:
    alone: set[str] = set()
    corners = []
    for free in view.free_places:
        touched = {arrow: card for arrow, card in zip(_ARROWS, free.cards, strict=True) if card}
        if len(touched) == 1:
            alone.update(touched.values())
        else:
            corners.append(f"[{' '.join(arrow + card for arrow, card in touched.items())}]")
    yield from _listed(Message("Free cards:"), sorted(alone, key=lambda c: (unaccented(c), c)))
    if corners:
        yield from _listed(Message("Corners:"), corners)
    if view.unused:
        tiles = ["/".join(dict.fromkeys(tile.cards)) for tile in view.unused]
        yield from _listed(Message("Unused tiles:"), tiles)
    if view.turned:
        cards = view.turned.cards
        is_cut = any(len(card) > _INSIDE // 2 for card in cards)
        notes = ["", f"  {printable('/'.join(cards))[: WIDTH // 2]}" * is_cut, ""]
        headings = ["", worded(Message("Turned up:")), ""]
        box = zip(headings, _tile_lines(cards), notes, strict=True)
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


def _listed(heading: Message, items: Sequence[str]) -> list[str]:
    """Return a heading and its items, wrapped between the items."""
    whole = (item.replace(" ", "\u00a0") for item in items)
    lines = wrapped(f"{worded(heading)} {'  '.join(whole)}", "    ")
    return [line.replace("\u00a0", " ") for line in lines]
