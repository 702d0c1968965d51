"""What both engines share: events, illegal moves, seeded chance and the saved form."""

import json
import random
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from phonoludic.errors import InputError
from phonoludic.text.typed import quoted

MIN_PLAYERS, MAX_PLAYERS = 2, 6
MAX_SAVE = 20_000_000  # characters
_Field = TypeVar("_Field")


class IllegalMoveError(InputError):
    """A move that the rules don't allow. `rule` is a short name of the rule that it breaks."""

    def __init__(self, rule: str, message: str) -> None:
        super().__init__(message)
        self.rule = rule

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.rule, str(self))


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
        data: dict[str, Any] = json.loads(json.dumps({"event": self.kind, **dict(self._details)}))
        return data


def chance(seed: int, *occasion: object) -> random.Random:
    """Return the generator for one occasion in a game, so that a state holds only a seed."""
    return random.Random(repr((seed, *occasion)))


def check_table(players: int, seed: int) -> None:
    """Refuse a number of players or a seed that no game takes."""
    if type(players) is not int or not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise InputError(
            f"a game has {MIN_PLAYERS} to {MAX_PLAYERS} players, not {quoted(str(players))}"
        )
    if type(seed) is not int or abs(seed) >= 1 << 64:
        raise InputError("the seed must be a whole number of at most 64 bits")


def check_player(player: int, players: int) -> None:
    """Refuse a move or a view for someone who is not at the table."""
    if type(player) is not int or not 0 <= player < players:
        raise IllegalMoveError("players", f"players are numbered from 0 to {players - 1}")


def saved_data(text: str, game: str, version: int) -> dict[str, Any]:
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
    if field(data, "format", int) > version:
        raise InputError(
            f"this game was saved by a newer phonoludic; this one reads format {version}"
        )
    if data["format"] < 1:
        raise damaged("its format is unknown")
    return data


def field(data: Mapping[str, Any], key: str, kind: type[_Field]) -> _Field:
    """Return a value of a saved game, which must have exactly this type."""
    value = data.get(key) if isinstance(data, Mapping) else None
    if type(value) is not kind:
        raise damaged(f"{quoted(key)} is missing or of the wrong type")
    return value


def damaged(why: str) -> InputError:
    """Return the error for a saved game that can't be trusted."""
    return InputError(f"the saved game is damaged: {why}")
