"""A table in use. Its changes come one at a time, and each is stored before anyone hears of it."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable
from typing import NamedTuple

from msgspec import Struct

from phonoludic.declared import JsonObject
from phonoludic.games.pace import due_at
from phonoludic.messages import InputError
from phonoludic.web.replies import Refusal
from phonoludic.web.tables.database import Database
from phonoludic.web.tables.table import Table
from phonoludic.web.tables.votes import dropped, shown_motion

_log = logging.getLogger(__name__)
_VOTE_SECONDS = 30


class Clock(Struct):
    """What will happen if nobody moves, and when."""

    kind: str
    seconds: float


class Snapshot(Struct, kw_only=True):
    """All that a screen needs. The first `people` seats are not bots. `view` is the engine's."""

    table: str
    game: str
    player: int | None
    names: list[str]
    people: int
    options: JsonObject
    step: int
    over: bool
    view: JsonObject | None
    moment: int
    last_event: int
    motion: JsonObject | None
    clock: Clock | None


class Due(NamedTuple):
    """A clock of the game's pace, or that of a vote."""

    kind: str
    seconds: float
    act: Callable[[Table], Table]
    waits_for_a_look: bool = False


def _due_at(table: Table) -> Due | None:
    if table.motion:
        return Due("vote", _VOTE_SECONDS, dropped)
    if not table.sitting or not (due := due_at(table.sitting)):
        return None
    kind, seconds, act, waits_for_a_look = due
    return Due(kind, seconds, lambda table: table.at(act(table.playing)), waits_for_a_look)


class Room:
    """Holds the latest `table`, its clock, and those who wait for news of it."""

    def __init__(self, table: Table, database: Database) -> None:
        self.table = table
        self.streams = 0
        self.is_closed = False
        self.news = asyncio.Event()  # set, and replaced, at each change
        self._database = database
        self._turn = asyncio.Lock()
        self._due: Due | None = None
        self._occasion: object = None  # what the clock is for
        self._timer: asyncio.Task[None] | None = None
        self._deadline = 0.0
        self._set_clock()

    async def change(self, act: Callable[[Table], Table]) -> Table:
        """Apply a change, in the order of arrival. One that raises changes nothing."""
        async with self._turn:
            return await self._changed(act)

    def snapshot(self, player: int | None) -> Snapshot:
        """Return all that a player's screen needs, or a spectator's for None."""
        table, state = self.table, self.table.sitting.state if self.table.sitting else None
        if player is not None:
            self._start_clock()
        clock = None
        if self._due and self._timer:
            left = max(0.0, self._deadline - time.monotonic())
            clock = Clock(self._due.kind, round(left, 1))
        return Snapshot(
            table=table.code,
            game=table.choices.game,
            player=player,
            names=table.names,
            people=len(table.seats),
            options=table.options,
            step=state.step if state else 0,
            over=bool(state and state.over),
            view=state and state.view(player).to_dict() | {"waiting": table.playing.waiting},
            moment=table.playing.moment if state else 0,
            last_event=len(table.events),
            motion=shown_motion(table),
            clock=clock,
        )

    def close(self) -> None:
        """Stop the clock and end the streams."""
        self.is_closed = True
        self._stop_clock()
        self.news.set()

    async def _changed(self, act: Callable[[Table], Table]) -> Table:
        def stored() -> Table:
            table = act(self.table)
            self._database.store(table, len(self.table.events))
            return table

        if self.is_closed:
            raise Refusal(404, "table", "this table is closed")
        self.table = await asyncio.to_thread(stored)
        self.news.set()
        self.news = asyncio.Event()
        self._set_clock()
        return self.table

    def _set_clock(self) -> None:
        table = self.table
        self._due = _due_at(table)
        occasion = self._due and (
            self._due.kind,
            table.playing.moment,
            table.motion and table.proposers,
        )
        if occasion != self._occasion:
            self._occasion = occasion
            self._stop_clock()
        if self._due and not self._due.waits_for_a_look:
            self._start_clock()

    def _start_clock(self) -> None:
        if self._due and not self._timer and not self.is_closed:
            self._deadline = time.monotonic() + self._due.seconds
            self._timer = asyncio.create_task(self._ring(self._due))

    def _stop_clock(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None

    async def _ring(self, due: Due) -> None:
        await asyncio.sleep(due.seconds)
        async with self._turn:
            # From here on it must not be cancelled, and the next clock is a new one.
            self._timer = self._occasion = self._due = None
            try:
                await self._changed(due.act)
            except (InputError, sqlite3.Error) as error:
                _log.warning("table %s: %s", self.table.code, error)
                self._due = due  # the next look tries again
