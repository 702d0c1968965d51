"""The SQLite file that keeps the tables. A change is on the disk when `store` returns."""

import json
import sqlite3
import threading
import time
from pathlib import Path
from typing import Any

from phonoludic.games.engine import Event
from phonoludic.messages import InputError
from phonoludic.web import limits
from phonoludic.web.tables.options import ENGINES, OPTIONS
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
            events = [json.loads(event) for (event,) in told]
        return None if row is None else _table(code, json.loads(row[0]), row[1], events)

    def store(self, table: Table, known_events: int) -> None:
        """Write a table and its new events, all or nothing."""
        row = table.code, time.time(), _record(table), table.state and table.state.to_json()
        events = [
            (table.code, number, json.dumps(event.to_dict()))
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
            f"{folder} is used by another server, or can't be written ({error}); see --data"
        ) from None
    return claim


def _opened(path: Path) -> sqlite3.Connection:
    try:
        file = sqlite3.connect(path, check_same_thread=False)
        (version,) = file.execute("PRAGMA user_version").fetchone()
        if version > FORMAT:
            raise InputError(f"{path} is from a newer phonoludic; this one reads format {FORMAT}")
        if version < 1:
            if file.execute("SELECT 1 FROM sqlite_master").fetchone():
                raise InputError(f"{path} is another program's database, and is left as it is")
            file.executescript(_SCHEMA)
        file.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON"
        )
    except sqlite3.Error as error:
        raise InputError(f"{path} can't be opened, and is left as it is: {error}") from None
    return file


def _record(table: Table) -> str:
    own = {key: getattr(table, key) for key in ("game", "bots", "moment", "proposers")}
    own["seats"] = [seat._asdict() for seat in table.seats]
    own["motion"] = table.motion and table.motion._asdict()
    return json.dumps(own | {"options": table.options.model_dump()})


def _table(code: str, own: dict[str, Any], save: str | None, events: list[Any]) -> Table:
    return Table(
        code,
        own["game"],
        OPTIONS[own["game"]].model_validate(own["options"]),
        own["bots"],
        tuple(Seat(**seat) for seat in own["seats"]),
        None if save is None else ENGINES[own["game"]].from_json(save),
        tuple(Event(details.pop("event"), **details) for details in events),
        own["moment"],
        own["motion"] and Motion(**own["motion"]),
        tuple(own["proposers"]),
    )
