"""All the tables of one server."""

import asyncio
import logging
import secrets
import sqlite3
from collections.abc import Iterable
from dataclasses import replace

from phonoludic.web import limits
from phonoludic.web.replies import Refusal
from phonoludic.web.tables.database import Database
from phonoludic.web.tables.options import Choices
from phonoludic.web.tables.room import Room
from phonoludic.web.tables.table import Table

_CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ23456789"  # no look-alikes, and no vowel, so no word
_CODE_LENGTH = 6
_FULL_WAIT_SECONDS = 60  # a guess: nobody knows when a game will end
_log = logging.getLogger(__name__)


class Hall:
    """A table is read from the database when it is first asked for."""

    def __init__(self, database: Database, most_streams: int) -> None:
        self.database, self._most_streams = database, most_streams
        self._codes = database.codes()
        self._rooms: dict[str, Room] = {}

    @property
    def has_room_for_a_stream(self) -> bool:
        """Whether one more stream of events may be opened."""
        return sum(room.streams for room in self._rooms.values()) < self._most_streams

    async def open(self, choices: Choices, bots: int, host: str, token: str) -> Table:
        """Open a table, with its host seated. If need be, the oldest finished game makes room."""
        table = Table("", choices, bots).seating(host, token)
        while len(self._codes) >= limits.TABLES:
            if not (deleted := await asyncio.to_thread(self.database.make_room)):
                full = Refusal(
                    429, "tables", "this server can hold no more tables; try again later"
                )
                full.headers["Retry-After"] = str(_FULL_WAIT_SECONDS)
                raise full
            self.forget(deleted)
        while (code := _new_code()) in self._codes:
            continue
        table = replace(table, code=code)
        self._codes.add(code)
        try:
            await asyncio.to_thread(self.database.add, table)
        except BaseException:
            self._codes.discard(code)
            raise
        return table

    async def room(self, typed: str) -> Room:
        """Return the table that has a code, in either case."""
        code = typed.upper()
        if code in self._codes and code not in self._rooms:
            table = await asyncio.to_thread(self.database.load, code)
            if table and code in self._codes and code not in self._rooms:
                self._rooms[code] = Room(table, self.database)
        if code not in self._rooms:
            raise Refusal(
                404,
                "table",
                "there is no such table; an idle one lasts {hours} hours",
                hours=limits.IDLE_HOURS,
            )
        return self._rooms[code]

    async def sweep(self) -> None:
        """Remove idle tables, for as long as the server runs."""
        while True:
            await asyncio.sleep(limits.SWEEP_SECONDS)
            try:
                self.forget(await asyncio.to_thread(self.database.expire))
            except sqlite3.Error as error:
                _log.warning("idle tables could not be removed this time: %s", error)

    def forget(self, codes: Iterable[str]) -> None:
        """Let go of tables that the database no longer has."""
        for code in codes:
            self._codes.discard(code)
            if room := self._rooms.pop(code, None):
                room.close()

    def close(self) -> None:
        """Stop every clock and end every stream."""
        for room in self._rooms.values():
            room.close()


def _new_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))
