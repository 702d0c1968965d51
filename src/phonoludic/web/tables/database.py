"""The SQLite file that keeps the tables. A change is on the disk when `store` returns."""

import sqlite3
import threading
import time
from pathlib import Path

from msgspec import Struct

from phonoludic.declared import JsonObject, checked, encoded, parsed
from phonoludic.games.engine import Event
from phonoludic.games.sitting import ENGINES, Sitting
from phonoludic.messages import InputError
from phonoludic.web import limits
from phonoludic.web.tables.options import Choices, without_nulls
from phonoludic.web.tables.table import Motion, Seat, Table

FORMAT = 1
FILE_NAME = "tables.sqlite"
_SCHEMA = f"""
BEGIN;
CREATE TABLE tables (code TEXT PRIMARY KEY, changed REAL NOT NULL, record TEXT NOT NULL, save TEXT);
CREATE TABLE events (
    code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    event TEXT NOT NULL,
    PRIMARY KEY (code, number)
) WITHOUT ROWID;
PRAGMA user_version = {FORMAT};
COMMIT;
"""


class _Record(Struct):
    """All of a table but for its game's save and its events."""

    game: str
    options: JsonObject
    bots: int
    seats: tuple[Seat, ...]
    moment: int
    motion: Motion | None
    proposers: tuple[int, ...]


class Database:
    """One server's tables. Any thread may call it."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # the saves hold every secret
        self._turn = threading.Lock()
        self._claim = _claimed(folder)
        try:
            self._file = _opened(folder / FILE_NAME)
        except BaseException:
            self._claim.close()
            raise

    def codes(self) -> set[str]:
        """Return the code of every table."""
        with self._turn:
            return {code for (code,) in self._file.execute("SELECT code FROM tables")}

    def load(self, code: str) -> Table | None:
        """Return a table as it was last stored."""
        with self._turn:
            ask = self._file.execute
            row = ask("SELECT record, save FROM tables WHERE code = ?", (code,)).fetchone()
            told = ask("SELECT event FROM events WHERE code = ? ORDER BY number", (code,))
            events = [parsed(event) for (event,) in told]
        return (
            None if row is None else _table(code, checked(parsed(row[0]), _Record), row[1], events)
        )

    def store(self, table: Table, known_events: int) -> None:
        """Write a table and its new events, all or nothing."""
        save = table.sitting and table.sitting.state.to_json()
        row = table.code, time.time(), encoded(_record(table)).decode(), save
        events = [
            (table.code, number, encoded(event.to_dict()).decode())
            for number, event in enumerate(table.events[known_events:], known_events + 1)
        ]
        with self._turn, self._file:
            self._file.execute(
                "INSERT INTO tables VALUES (?1, ?2, ?3, ?4)"
                " ON CONFLICT (code) DO UPDATE SET changed = ?2, record = ?3, save = ?4",
                row,
            )
            self._file.executemany("INSERT INTO events VALUES (?, ?, ?)", events)

    def expire(self) -> list[str]:
        """Delete the tables at which nothing has happened for too long, and return their codes."""
        before = (time.time() - limits.IDLE_HOURS * 3600,)
        with self._turn, self._file:
            idle = self._file.execute(
                "SELECT code FROM tables WHERE changed < ?", before
            ).fetchall()
            self._file.executemany("DELETE FROM tables WHERE code = ?", idle)
        return [code for (code,) in idle]

    def close(self) -> None:
        """Let another server have the folder."""
        with self._turn:
            self._file.close()
            self._claim.close()


def _claimed(folder: Path) -> sqlite3.Connection:
    """Lock the folder. SQLite's own lock works on every system, and ends with the process."""
    try:
        claim = sqlite3.connect(folder / "lock", timeout=0, check_same_thread=False)
        claim.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        raise InputError(
            "{folder} is used by another server, or can't be written ({cause}); see --data",
            folder=folder,
            cause=error,
        ) from None
    return claim


def _opened(path: Path) -> sqlite3.Connection:
    try:
        file = sqlite3.connect(path, check_same_thread=False)
        (version,) = file.execute("PRAGMA user_version").fetchone()
        if version > FORMAT:
            raise InputError(
                "{path} is from a newer phonoludic; this one reads format {format}",
                path=path,
                format=FORMAT,
            )
        if version < 1:
            if file.execute("SELECT 1 FROM sqlite_master").fetchone():
                raise InputError(
                    "{path} is another program's database, and is left as it is", path=path
                )
            file.executescript(_SCHEMA)
        file.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON"
        )
    except sqlite3.Error as error:
        raise InputError(
            "{path} can't be opened, and is left as it is: {cause}", path=path, cause=error
        ) from None
    return file


def _record(table: Table) -> _Record:
    choices, moment = table.choices, table.sitting.moment if table.sitting else 0
    return _Record(
        choices.game, choices.given, table.bots, table.seats, moment, table.motion, table.proposers
    )


def _table(code: str, record: _Record, save: str | None, events: list[JsonObject]) -> Table:
    choices, sitting = Choices(record.game, without_nulls(record.options)), None
    if save is not None:
        state = ENGINES[record.game].from_json(save)
        sitting = Sitting(state, len(record.seats), choices.pace, record.moment)
    told = tuple(Event(details.pop("event"), **details) for details in events)
    return Table(
        code, choices, record.bots, record.seats, sitting, told, record.motion, record.proposers
    )
