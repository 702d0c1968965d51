"""The file that a game is kept in: one run holds it, and it writes over no other game."""

import os
from contextlib import suppress
from typing import Annotated, Self

from msgspec import Meta, Struct, field, json

from phonoludic.cli.play.quoting import quoted_path
from phonoludic.cli.whole_file import write_whole
from phonoludic.declared import checked, encoded, parsed
from phonoludic.games.levels import Level
from phonoludic.games.saves import as_damage
from phonoludic.games.sitting import ENGINES, Pace, Sitting
from phonoludic.messages import InputError, Message
from phonoludic.text.files import cause_of, read_text
from phonoludic.text.typed import MAX_SAVE


class _Seats(Struct):
    humans: Annotated[int, Meta(ge=0)] = 1
    level: Level = "normal"


class _Additions(Struct):
    """What the terminal adds to an engine's save."""

    seats: _Seats = field(default_factory=_Seats)


def resumed(game: str, text: str) -> Sitting:
    """Return a saved game, with its people and its bots."""
    state = ENGINES[game].from_json(text)
    with as_damage():
        seats = checked(parsed(text), _Additions).seats
        if seats.humans > state.players:
            raise InputError("it seats more people than it has players")
    return Sitting(state, seats.humans, Pace(level=seats.level))


def resume_command(game: str, path: str) -> str:
    """Return the command that goes on with a save."""
    return f"phonoludic play {game} --resume {quoted_path(path)}"


class SaveFile:
    """A place to save to, held inside a `with`. `resumed_text` is a save that it may replace."""

    def __init__(self, path: str, game: str, resumed_text: str | None) -> None:
        from filelock import FileLock

        self._path, self._game, self._resumed_text = path, game, resumed_text
        self._folder, name = os.path.split(os.path.realpath(path))
        self._lock = FileLock(os.path.join(self._folder, f".{name}.phonoludic-lock"), timeout=0)

    def write(self, sitting: Sitting) -> None:
        """Keep a game and its seats."""
        seats = _Seats(sitting.people, sitting.pace.level)
        data = parsed(sitting.state.to_json()) | {"seats": seats}
        try:
            write_whole(self._path, json.format(encoded(data), indent=1).decode(), replace=True)
        except OSError as error:
            raise self._refusal(cause_of(error)) from error

    def __enter__(self) -> Self:
        if not os.path.isdir(self._folder):
            raise self._refusal(Message("its folder does not exist"))
        if os.path.exists(self._path) and not os.path.isfile(self._path):
            raise self._refusal(Message("it is not a file"))
        if os.path.exists(self._path) and not os.access(self._path, os.W_OK):
            raise self._refusal(Message("it is read-only"))
        try:
            self._lock.acquire()
        except TimeoutError:
            raise self._refusal(Message("a game that is still running is saving to it")) from None
        except OSError:
            pass  # a disk that has no locks still takes saves
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(OSError):
            os.remove(self._lock.lock_file)
        self._lock.release()

    def check_replaceable(self) -> None:
        """Write over nothing but an empty file, the save being resumed, or a finished game."""
        path = self._path
        if not os.path.exists(path) or not os.path.getsize(path):
            return
        try:
            # Read again even when it is the file resumed: another run may have moved since.
            text = read_text(path, MAX_SAVE)
            if text == self._resumed_text or ENGINES[self._game].from_json(text).over:
                return
        except InputError as error:
            raise InputError(
                "{path} is left as it is, since it can't be replaced: {why}", path=path, why=error
            ) from None
        raise InputError(
            "{path} holds a game in progress. Save to another file, or go on with it: {command}",
            path=path,
            command=resume_command(self._game, path),
        )

    def _refusal(self, cause: object) -> InputError:
        return InputError("can't save to {path}: {cause}", path=self._path, cause=cause)
