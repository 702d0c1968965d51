"""What happens at a table when nobody does anything, and after how long."""

from collections.abc import Callable
from typing import NamedTuple

from phonoludic.games import deconnaissance
from phonoludic.games.engine import Event
from phonoludic.games.moves import Pass
from phonoludic.web.tables import votes
from phonoludic.web.tables.table import Table

_VOTE_SECONDS = 30
_PAUSE_SECONDS = 0.8  # between the bots' moves, so that people can follow them
_READING_SECONDS = 8  # to read a solution, and contest it, before a bot ends its riddle


class Due(NamedTuple):
    """A clock. One that `waits_for_a_look` starts only when a person has seen the table."""

    kind: str
    seconds: float
    act: Callable[[Table], Table]
    waits_for_a_look: bool = False


def due_at(table: Table) -> Due | None:
    """Return the clock that should run at a table, if any."""
    if table.motion:
        return Due("vote", _VOTE_SECONDS, votes.dropped)
    if table.state is None or table.state.over:
        return None
    options, bots, is_closed = table.options, _bots_awaited(table), _is_closed(table)
    wait = table.engine.Bot(options.level).wait if options.wait is None else options.wait
    if len(bots) == len(table.state.waiting):
        return Due(
            "pause", min(wait, _READING_SECONDS if is_closed else _PAUSE_SECONDS), _bots_move
        )
    if bots and not is_closed:
        return Due("bots", wait, _bots_move, waits_for_a_look=True)
    if options.patience and len(table.people) > 1:
        return Due("patience", options.patience, _pass_for_the_silent, waits_for_a_look=True)
    return None


def _bots_awaited(table: Table) -> list[int]:
    return [player for player in table.playing.waiting if player >= len(table.seats)]


def _is_closed(table: Table) -> bool:
    view = table.playing.view(None)
    return isinstance(view, deconnaissance.View) and view.closed


def _bots_move(table: Table) -> Table:
    moment, bot = table.moment, table.engine.Bot(table.options.level)
    while table.moment == moment and (bots := _bots_awaited(table)):
        table = table.after(bot.move(table.playing, table.playing.race(bots)[0]))
    return table


def _pass_for_the_silent(table: Table) -> Table:
    moment = table.moment
    while table.moment == moment and (waiting := table.playing.waiting):
        move = deconnaissance.Advance if _is_closed(table) else Pass
        table = table.telling(Event("timed_out", player=waiting[0])).after(move(waiting[0]))
    return table
