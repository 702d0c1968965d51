"""The moves that both games have, and any move as JSON data."""

from collections.abc import Iterable, Mapping
from dataclasses import MISSING, dataclass, fields
from typing import Any, TypeVar

from phonoludic.games.engine import IllegalMoveError, plain
from phonoludic.messages import quoted


@dataclass(frozen=True)
class AnyMove:
    """Something that a player does."""

    player: int

    def to_dict(self) -> dict[str, Any]:
        """Return plain JSON data, with the kind in lower case under the key `move`."""
        return plain({"move": type(self).__name__.lower(), **vars(self)})


@dataclass(frozen=True)
class Pass(AnyMove):
    """Find no word for this tile, or give no answer this time round."""


@dataclass(frozen=True)
class Resign(AnyMove):
    """Leave the game. The others play on, and the last one left wins."""


_Move = TypeVar("_Move", bound=AnyMove)
# What JSON must hold for each type of field, and how to say so.
_SHAPES: dict[object, tuple[str, Any]] = {
    int: ("a whole number", lambda value: type(value) is int),
    int | None: ("a whole number or null", lambda value: value is None or type(value) is int),
    bool: ("true or false", lambda value: type(value) is bool),
    str: ("text", lambda value: type(value) is str),
    tuple[int, int]: ("two whole numbers", lambda value: _types(value) == [int, int]),
    tuple[str, ...]: ("a list of texts", lambda value: set(_types(value)) <= {str}),
}


def read_move(data: Mapping[str, Any], kinds: Iterable[type[_Move]]) -> _Move:
    """Return the move that `to_dict` wrote. Whether the rules allow it is for `apply` to say."""
    by_name = {kind.__name__.lower(): kind for kind in kinds}
    name = data.get("move") if isinstance(data, Mapping) else None
    if not isinstance(name, str) or name not in by_name:
        raise IllegalMoveError("move", f'a move is an object whose "move" is {", ".join(by_name)}')
    own = {field.name: field for field in fields(by_name[name])}
    if unknown := [str(key) for key in data if key != "move" and key not in own]:
        raise IllegalMoveError("move", f"the move {name} has no key {quoted(unknown[0])}")
    for key, field in own.items():
        shape, fits = _SHAPES[field.type]
        if not (fits(data[key]) if key in data else field.default is not MISSING):
            raise IllegalMoveError("move", f"in the move {name}, {key} must be {shape}")
    values: dict[str, Any] = {key: data[key] for key in own if key in data}
    values |= {key: tuple(value) for key, value in values.items() if isinstance(value, list)}
    return by_name[name](**values)


def _types(value: object) -> list[type]:
    return [*map(type, value)] if isinstance(value, list | tuple) else [type(None)]
