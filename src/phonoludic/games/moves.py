"""The moves that both games have, and any move as JSON data."""

from dataclasses import MISSING, dataclass, fields
from typing import Any, Union, get_args

import msgspec

from phonoludic.declared import JsonObject, checked
from phonoludic.games.engine import IllegalMoveError
from phonoludic.messages import InputError
from phonoludic.results import Result


@dataclass(frozen=True)
class AnyMove(Result):
    """Something that a player does."""

    player: int

    def to_dict(self) -> JsonObject:
        """Return plain JSON data, with the kind in lower case under the key `move`."""
        return {"move": type(self).__name__.lower(), **super().to_dict()}


@dataclass(frozen=True)
class Pass(AnyMove):
    """Find no word for this tile, or give no answer this time round."""


@dataclass(frozen=True)
class Resign(AnyMove):
    """Leave the game. The others play on, and the last one left wins."""


class Moves:
    """Checks the moves of a union of kinds. `declaration` is their JSON form."""

    def __init__(self, union: object) -> None:
        self._kinds = {_tagged(kind): kind for kind in get_args(union)}
        self.declaration: Any = Union[*self._kinds]

    def from_dict(self, data: object) -> Any:
        """Return the move that `to_dict` wrote. Whether it is legal is for `apply` to say."""
        try:
            found = checked(data, self.declaration)
        except InputError as error:
            raise IllegalMoveError("move", "this is no move: {why}", why=error) from None
        return self._kinds[type(found)](**msgspec.structs.asdict(found))

    def checked(self, move: object) -> Any:
        """Return a move that a program made, refusing another game's or a field of a wrong type."""
        own = vars(move) if isinstance(move, AnyMove) else {}
        return self.from_dict({"move": type(move).__name__.lower(), **own})


def _tagged(kind: type[AnyMove]) -> type[msgspec.Struct]:
    """msgspec tells kinds apart, and refuses unknown keys, only for its own classes."""
    return msgspec.defstruct(
        kind.__name__,
        [
            (own.name, own.type, msgspec.NODEFAULT if own.default is MISSING else own.default)
            for own in fields(kind)
        ],
        namespace={"__doc__": kind.__doc__},
        tag_field="move",
        tag=str.lower,
        forbid_unknown_fields=True,
    )
