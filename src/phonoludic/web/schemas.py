"""The bodies of the table routes. Those that hold options or moves derive from the engines'."""

from typing import Annotated, Any, Union, get_args

from msgspec import UNSET, Meta, Struct, UnsetType, defstruct

from phonoludic.games.engine import MAX_PLAYERS
from phonoludic.games.sitting import ENGINES
from phonoludic.web.tables.options import FORMS

_Bots = Annotated[int, Meta(ge=0, lt=MAX_PLAYERS)]


class Guest(Struct, forbid_unknown_fields=True):
    """Someone who takes a seat."""

    name: str


class Start(Struct, forbid_unknown_fields=True):
    """The host may change the number of bots at the last moment."""

    bots: _Bots | None = None


class Vote(Struct, forbid_unknown_fields=True):
    """Whether the referee should be overruled."""

    agrees: bool


class Seated(Struct):
    """A seat. Its token is given only once."""

    table: str
    player: int
    token: str


class Hint(Struct):
    """The engine's hint, if it has one."""

    text: str | None


def _new_table(game: str) -> type[Struct]:
    fields = [("bots", _Bots, 0), ("options", FORMS[game] | UnsetType, UNSET)]
    return defstruct(f"{game.title()}Table", fields, bases=(Guest,), tag_field="game", tag=game)


def _own_move(kind: type[Struct]) -> type[Struct]:
    """The token says who plays, so `player` may be left out."""
    player = ("player", int | UnsetType, UNSET)
    namespace = {"__doc__": kind.__doc__}
    return defstruct(kind.__name__, [player], bases=(kind,), namespace=namespace, kw_only=True)


# Advance is Déconnaissance's, and also how a person goes on from a win at Syllabus.
_MOVES = {kind.__name__: kind for engine in ENGINES.values() for kind in get_args(engine.MoveData)}
OwnMove: Any = Union[*map(_own_move, _MOVES.values())]
NewTable: Any = Union[*map(_new_table, ENGINES)]
