"""All the tables of one server."""

import asyncio
import secrets

from phonoludic.web import limits
from phonoludic.web.replies import Refusal
from phonoludic.web.tables.database import Database
from phonoludic.web.tables.options import Choices
from phonoludic.web.tables.room import Room
from phonoludic.web.tables.table import Table

_CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ23456789"  # no look-alikes, and no vowel, so no word
_CODE_LENGTH = 6
_SWEEP_SECONDS = 600


class Hall:
    """A table is read from the database when it is first asked for."""

    def __init__(self, database: Database, most_streams: int) -> None:
        self.database, self._most_streams = database, most_streams
        database.expire()
        self._codes = database.codes()
        self._rooms: dict[str, Room] = {}

    @property
    def has_room_for_a_stream(self) -> bool:
        """Whether one more stream of events may be opened."""
        return sum(room.streams for room in self._rooms.values()) < self._most_streams

    async def open(self, choices: Choices, bots: int, host: str, token: str) -> Table:
        """Open a table, with its host seated."""
        if len(self._codes) >= limits.TABLES:
            raise Refusal(429, "tables", "this server can hold no more tables; try again later")
        while (code := _new_code()) in self._codes:
            continue
        table = Table(code, choices, bots).seating(host, token)
        self._codes.add(code)
        try:
            await asyncio.to_thread(self.database.store, table, 0)
        except BaseException:
            self._codes.discard(code)
            raise
        return table

    async def room(self, typed: str) -> Room:
        """Return the table that has a code, in either case."""
        code = typed.upper()
        if code in self._codes and code not in self._rooms:
            table = await asyncio.to_thread(self.database.load, code)
            if table and code not in self._rooms:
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
            await asyncio.sleep(_SWEEP_SECONDS)
            for code in await asyncio.to_thread(self.database.expire):
                self._codes.discard(code)
                if room := self._rooms.pop(code, None):
                    room.close()

    def close(self) -> None:
        """Stop every clock and end every stream."""
        for room in self._rooms.values():
            room.close()


def _new_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))
