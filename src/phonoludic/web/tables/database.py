"""The SQLite file that keeps the tables. A change is on the disk when its call returns."""

import sqlite3
import threading
import time
from contextlib import ExitStack, closing
from pathlib import Path

from phonoludic.messages import InputError
from phonoludic.web import limits
from phonoludic.web.replies import Refusal
from phonoludic.web.tables.rows import FORMAT, SCHEMA, insert, migrate, read, update
from phonoludic.web.tables.table import Table

FILE_NAME = "tables.sqlite"
_PRIVATE = 0o700  # the saves hold every secret
# On macOS, only fullfsync waits for the disk itself.
_SETTINGS = ("journal_mode = WAL", "synchronous = FULL", "fullfsync = ON", "foreign_keys = ON")


class Database:
    """One server's tables. Any thread may call it."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(mode=_PRIVATE, parents=True, exist_ok=True)
        path, self._turn = folder / FILE_NAME, threading.Lock()
        with ExitStack() as opened:
            opened.enter_context(closing(_claimed(folder)))
            try:
                self._file = opened.enter_context(closing(_connected(path)))
                _prepare(self._file, path)
                self.expire()
            except sqlite3.Error as error:
                raise InputError(
                    "{path} can't be opened, and is left as it is: {cause}", path=path, cause=error
                ) from None
            self._opened = opened.pop_all()

    def codes(self) -> set[str]:
        """Return the code of every table."""
        with self._turn:
            return {code for (code,) in self._file.execute("SELECT code FROM tables")}

    def load(self, code: str) -> Table | None:
        """Return a table as it was last stored."""
        try:
            with self._turn:
                return read(self._file, code)
        except InputError as error:
            raise Refusal(503, "storage", "this table is damaged: {cause}", cause=error) from None

    def add(self, table: Table) -> None:
        """Write a new table."""
        with self._turn, self._file:
            insert(self._file, table, time.time())

    def store(self, table: Table, known_events: int) -> None:
        """Write a table and its new events, all or nothing. One that is closed is deleted."""
        if table.is_closed:
            self._delete("code = ?", table.code)
            return
        with self._turn, self._file:
            update(self._file, table, known_events, time.time())

    def expire(self) -> list[str]:
        """Delete the tables at which nothing has happened for too long, and return their codes."""
        return self._delete("changed < ?", time.time() - limits.IDLE_HOURS * 3600)

    def make_room(self) -> list[str]:
        """Delete the table whose game ended first, if any has, and return its code."""
        return self._delete("code = (SELECT code FROM tables WHERE finished ORDER BY changed)")

    def close(self) -> None:
        """Fold SQLite's log into the file, and let another server have the folder."""
        with self._turn:
            self._opened.close()

    def _delete(self, condition: str, *values: object) -> list[str]:
        with self._turn, self._file:
            found = self._file.execute(f"SELECT code FROM tables WHERE {condition}", values)
            rows = found.fetchall()
            self._file.executemany("DELETE FROM tables WHERE code = ?", rows)
        return [code for (code,) in rows]


def _connected(path: Path) -> sqlite3.Connection:
    if not path.exists():
        path.touch(0o600)  # SQLite gives its log the same mode
    return sqlite3.connect(path, check_same_thread=False)


def _claimed(folder: Path) -> sqlite3.Connection:
    """Lock the folder. SQLite's own lock works on every system, and ends with the process."""
    try:
        claim = _connected(folder / "lock")
        claim.executescript("PRAGMA busy_timeout = 0; BEGIN EXCLUSIVE")
    except (sqlite3.Error, OSError) as error:
        raise InputError(
            "{folder} is used by another server, or can't be written ({cause}); see --data",
            folder=folder,
            cause=error,
        ) from None
    return claim


def _prepare(file: sqlite3.Connection, path: Path) -> None:
    """Check all of a database before writing to it, and bring it to today's format."""
    (version,) = file.execute("PRAGMA user_version").fetchone()
    if version > FORMAT:
        raise InputError(
            "{path} is from a newer phonoludic; this one reads format {format}",
            path=path,
            format=FORMAT,
        )
    if version < 1 and file.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise InputError("{path} is another program's database, and is left as it is", path=path)
    if (report := file.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
        raise sqlite3.DatabaseError(" ".join(report.split()))
    for setting in _SETTINGS:
        file.execute(f"PRAGMA {setting}")
    with file:
        file.execute("BEGIN IMMEDIATE")
        if version < 1:
            for statement in SCHEMA:
                file.execute(statement)
        elif version == 1:
            migrate(file)
            for own in path.parent.glob(f"{FILE_NAME}*"):  # format 1 was created readable by all
                own.chmod(own.stat().st_mode & _PRIVATE)
        file.execute(f"PRAGMA user_version = {FORMAT}")  # always, to find out if it is read-only
