"""A table in use. Its changes come one at a time, and each is stored before anyone hears of it."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable
from functools import cache, partial

from msgspec.structs import replace

from phonoludic.games.engine import MAX_PLAYERS
from phonoludic.games.pace import Due, due_at
from phonoludic.games.sitting import Sitting
from phonoludic.messages import InputError
from phonoludic.web import limits
from phonoludic.web.replies import Refusal
from phonoludic.web.tables.database import Database
from phonoludic.web.tables.snapshot import Clock, Snapshot, snapshot_of
from phonoludic.web.tables.table import CLOSED, Table

_log = logging.getLogger(__name__)


class Room:
    """Holds the latest `table`, its clock, and those who wait for news of it."""

    def __init__(self, table: Table, database: Database) -> None:
        self.streams = 0
        self.is_closed = False
        self.news = asyncio.Event()  # set, and replaced, at each change
        self._database = database
        self._turn = asyncio.Lock()
        self._due: Due | None = None
        self._occasion: object = None  # what the clock is for
        self._timer: asyncio.Task[None] | None = None
        self._deadline = 0.0
        self._last_looks = [time.monotonic()] * MAX_PLAYERS
        self._take(table)

    @property
    def away(self) -> tuple[int, ...]:
        """The people who have not looked at the table for a while."""
        since = time.monotonic() - limits.AWAY_SECONDS
        return tuple(n for n in range(len(self.table.seats)) if self._last_looks[n] < since)

    async def change(self, act: Callable[[Table], Table]) -> Table:
        """Apply a change, in the order of arrival. One that raises changes nothing."""
        async with self._turn:
            return await self._changed(act)

    def snapshot(self, player: int | None) -> Snapshot:
        """Return all that a player's screen needs, or a spectator's for None."""
        if player is not None:
            self._last_looks[player] = time.monotonic()
            self._start_clock()
        shown = replace(self._snapshot_for(player), away=self.away)
        if not (self._due and self._timer):
            return shown
        left = max(0.0, self._deadline - time.monotonic())
        return replace(shown, clock=Clock(self._due.kind, round(left, 1), self._due.seconds))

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
            raise Refusal(404, "table", CLOSED)
        self._take(await asyncio.to_thread(stored))
        return self.table

    def _take(self, table: Table) -> None:
        self.table = table
        self._snapshot_for = cache(partial(snapshot_of, table))
        self.news.set()
        self.news = asyncio.Event()
        if table.is_closed:
            self.close()
        else:
            self._set_clock(table.sitting)

    def _set_clock(self, sitting: Sitting | None) -> None:
        self._due = due_at(sitting) if sitting else None
        occasion = None
        if sitting and self._due:
            occasion = self._due.kind, sitting.moment, sitting.motion and sitting.proposers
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
                await self._changed(lambda table: table.at(due.act(table.playing)))
            except (InputError, sqlite3.Error) as error:
                _log.warning("table %s: %s", self.table.code, error)
                self._due = due  # the next look tries again
