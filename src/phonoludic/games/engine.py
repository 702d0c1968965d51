"""What both engines share: events, illegal moves, seeded chance and the saved form."""

import json
import random
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypeVar

from phonoludic.messages import InputError, Message, quoted
from phonoludic.text.typed import MAX_SAVE

MIN_PLAYERS, MAX_PLAYERS = 2, 6
FORMAT = 2  # a game that needs nothing of it is saved in format 1, which older releases read
_SECRETS = {"answered": ("wordplay", "original")}  # the keys that an event has only for the host
_DAMAGED = "the saved game is damaged: "
_Field = TypeVar("_Field")


class IllegalMoveError(InputError):
    """A move that the rules don't allow. `rule` is a short name of the rule that it breaks."""

    def __init__(self, rule: str, message: str | Message, /, **values: Any) -> None:
        super().__init__(message, **values)
        self.rule = rule


@dataclass(frozen=True, init=False)
class Event:
    """Something that happened. `event["player"]` reads one of its keys."""

    kind: str
    _details: tuple[tuple[str, Any], ...]

    def __init__(self, kind: str, /, **details: Any) -> None:
        object.__setattr__(self, "kind", kind)
        object.__setattr__(self, "_details", tuple(details.items()))

    def __getitem__(self, key: str) -> Any:
        return dict(self._details, event=self.kind)[key]

    def __repr__(self) -> str:
        return (
            f"Event({self.kind!r}{''.join(f', {key}={value!r}' for key, value in self._details)})"
        )

    def to_dict(self) -> dict[str, Any]:
        """Return plain JSON data, with the kind under the key `event`."""
        return plain({"event": self.kind, **dict(self._details)})

    def seen_by(self, player: int | None) -> "Event | None":
        """Return the event as a player may see it, or a spectator for None. All see the same."""
        secrets = _SECRETS.get(self.kind, ())
        return Event(self.kind, **{key: own for key, own in self._details if key not in secrets})


def plain(data: Mapping[str, Any]) -> dict[str, Any]:
    """Return some data with lists for its tuples, as JSON has it."""
    copy: dict[str, Any] = json.loads(json.dumps(data))
    return copy


def chance(seed: int, *occasion: object) -> random.Random:
    """Return the generator for one occasion in a game, so that a state holds only a seed."""
    return random.Random(repr((seed, *occasion)))


def check_table(players: int, seed: int, fewest: int = MIN_PLAYERS) -> None:
    """Refuse a number of players or a seed that no game takes."""
    if type(players) is not int or not fewest <= players <= MAX_PLAYERS:
        raise InputError(
            f"a game has {fewest} to {MAX_PLAYERS} players, not {quoted(str(players))}"
        )
    if type(seed) is not int or abs(seed) >= 1 << 64:
        raise InputError("the seed must be a whole number of at most 64 bits")


def check_player(player: int, players: int) -> None:
    """Refuse a move or a view for someone who is not at the table."""
    if type(player) is not int or not 0 <= player < players:
        raise IllegalMoveError("players", f"players are numbered from 0 to {players - 1}")


def check_playing(player: int, players: int, resigned: tuple[int, ...]) -> None:
    """Refuse a move by someone who is not at the table, or who has left it."""
    check_player(player, players)
    if player in resigned:
        raise IllegalMoveError("resigned", "this player has resigned")


def saved_data(text: str, game: str) -> dict[str, Any]:
    """Return the object in a saved game's JSON, refusing another game's or a newer format."""
    if not isinstance(text, str) or len(text) > MAX_SAVE:
        raise InputError(f"a saved game is a JSON text of at most {MAX_SAVE:,} characters")
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        raise damaged("it is not valid JSON") from None
    if not isinstance(data, dict):
        raise damaged("it is not a JSON object")
    if field(data, "game", str) != game:
        raise InputError(f"this is a saved game of {quoted(data['game'])}, not of {game}")
    if field(data, "format", int) > FORMAT:
        raise InputError(
            f"this game was saved by a newer phonoludic; this one reads format {FORMAT}"
        )
    if data["format"] < 1:
        raise damaged("its format is unknown")
    if data["format"] > 1 and "options" not in data:
        raise damaged("it lacks the options that a format newer than 1 has")
    return data


def field(data: Mapping[str, Any], key: str, kind: type[_Field]) -> _Field:
    """Return a value of a saved game, which must have exactly this type."""
    value = data.get(key) if isinstance(data, Mapping) else None
    if type(value) is not kind:
        raise damaged(f"{quoted(key)} is missing or of the wrong type")
    return value


@contextmanager
def as_damage() -> Iterator[None]:
    """Take what is refused in a saved game for damage to it."""
    try:
        yield
    except InputError as error:
        raise error if str(error).startswith(_DAMAGED) else damaged(str(error)) from None


def damaged(why: str) -> InputError:
    """Return the error for a saved game that can't be trusted."""
    return InputError(_DAMAGED + why)
