"""A table as the database's rows hold it, and the way there from format 1."""

from contextlib import suppress
from dataclasses import fields, replace
from sqlite3 import Connection

from msgspec import Struct

from phonoludic.declared import JsonObject, checked, encoded, parsed
from phonoludic.games.sitting import ENGINES, Sitting
from phonoludic.games.votes import Motion
from phonoludic.messages import InputError
from phonoludic.web.replies import Refusal
from phonoludic.web.tables.options import Choices, without_nulls
from phonoludic.web.tables.table import CLOSED, Seat, Table

FORMAT = 2
_FINISHED = "finished INTEGER NOT NULL DEFAULT 0"
SCHEMA = (
    f"""CREATE TABLE tables (
        code TEXT PRIMARY KEY, changed REAL NOT NULL, record TEXT NOT NULL, save TEXT, {_FINISHED}
    )""",
    """CREATE TABLE events (
        code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        event TEXT NOT NULL,
        PRIMARY KEY (code, number)
    ) WITHOUT ROWID""",
)


class _Record(Struct):
    """All of a table but for its game's save and its events."""

    game: str
    options: JsonObject
    bots: int
    seats: tuple[Seat, ...]
    moment: int = 0
    motion: Motion | None = None
    proposers: tuple[int, ...] = ()
    gone_on: tuple[int, ...] = ()
    final: bool = False


_OF_THE_SITTING = [own.name for own in fields(Sitting) if own.name in _Record.__struct_fields__]


def read(file: Connection, code: str) -> Table | None:
    """Return the table that has a code."""
    row = file.execute("SELECT record, save FROM tables WHERE code = ?", (code,)).fetchone()
    if row is None:
        return None
    record, save, sitting = checked(parsed(row[0]), _Record), row[1], None
    choices = Choices(record.game, without_nulls(record.options))
    if save is not None:
        state = ENGINES[record.game].from_json(save)
        own = {name: getattr(record, name) for name in _OF_THE_SITTING}
        sitting = Sitting(state, len(record.seats), choices.pace, **own)
    told = file.execute("SELECT event FROM events WHERE code = ? ORDER BY number", (code,))
    return Table(code, choices, record.bots, record.seats, sitting, tuple(one for (one,) in told))


def insert(file: Connection, table: Table, now: float) -> None:
    """Write a new table."""
    file.execute("INSERT INTO tables (code, changed, record) VALUES (?, 0, '')", (table.code,))
    update(file, table, 0, now)


def update(file: Connection, table: Table, known_events: int, now: float) -> None:
    """Write a table over itself, and add its events after the known ones."""
    choices, sitting = table.choices, table.sitting
    own = {name: getattr(sitting, name) for name in _OF_THE_SITTING} if sitting else {}
    record = encoded(_Record(choices.game, choices.given, table.bots, table.seats, **own)).decode()
    save, finished = (sitting.state.to_json(), sitting.final) if sitting else (None, False)
    written = file.execute(
        "UPDATE tables SET changed = ?, record = ?, save = ?, finished = ? WHERE code = ?",
        (now, record, save, finished, table.code),
    )
    if not written.rowcount:  # it has just expired, or made room
        raise Refusal(404, "table", CLOSED)
    news = enumerate(table.events[known_events:], known_events + 1)
    file.executemany("INSERT INTO events VALUES (?, ?, ?)", ((table.code, *one) for one in news))


def migrate(file: Connection) -> None:
    """Turn format 1 into format 2, within the caller's transaction.

    Answers lose the solution that they held, old wins become final, and an open vote is counted
    again, since whoever asked is now a yes. A damaged table is left as it is.
    """
    file.execute(f"ALTER TABLE tables ADD COLUMN {_FINISHED}")
    answers = 'SELECT event, code, number FROM events WHERE event LIKE \'{"event":%"answered"%\''
    for text, *key in file.execute(answers).fetchall():
        event = {k: v for k, v in parsed(text).items() if k not in ("wordplay", "original")}
        file.execute(
            "UPDATE events SET event = ? WHERE code = ? AND number = ?",
            (encoded(event).decode(), *key),
        )
    for code, changed in file.execute("SELECT code, changed FROM tables").fetchall():
        with suppress(InputError):
            if (table := read(file, code)) and (sitting := table.sitting):
                final = sitting.state.over and not sitting.motion
                recounted = replace(sitting, final=final).counted()
                update(file, table.at(recounted), len(table.events), changed)
