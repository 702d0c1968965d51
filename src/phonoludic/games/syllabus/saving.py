"""A game as JSON: the deal, then each move with the words that were accepted for it."""

import json
from dataclasses import asdict
from typing import Any, NamedTuple

from phonoludic.errors import InputError
from phonoludic.games.engine import damaged, field, saved_data
from phonoludic.games.syllabus.deck import Tile, checked_tile
from phonoludic.games.syllabus.moves import Lay, Pass, Veto
from phonoludic.text.typed import tidy

FORMAT = 1
_MOST_MOVES = 20_000


class Setup(NamedTuple):
    """How a game began. The tiles are in the order of the deal, and are numbered so."""

    players: int
    seed: int
    rules: str
    youngest: int
    tiles: tuple[Tile, ...]


class Ruled(NamedTuple):
    """A Lay with a word for each edge, each word's reading order, and the words used up."""

    lay: Lay
    swapped: tuple[bool, ...]
    used_up: tuple[str, ...]


def written(setup: Setup, log: tuple[Ruled | Pass | Veto, ...]) -> str:
    """Write a game."""
    moves = [
        {"move": "lay", **asdict(move.lay), "swapped": move.swapped, "used_up": move.used_up}
        if isinstance(move, Ruled)
        else {"move": type(move).__name__.lower(), "player": move.player}
        for move in log
    ]
    data = {"game": "syllabus", "format": FORMAT, **setup._asdict(), "moves": moves}
    return json.dumps(data, ensure_ascii=False)


def read(text: str) -> tuple[Setup, list[Ruled | Pass | Veto]]:
    """Read a game, checking its types. Replaying it checks the rest."""
    data = saved_data(text, "syllabus", FORMAT)
    listed, moves = _list(data, "tiles", list), _list(data, "moves", dict)
    try:
        tiles = tuple(map(checked_tile, listed))
    except InputError as error:
        raise damaged(str(error)) from None
    players, seed, youngest = (field(data, key, int) for key in ("players", "seed", "youngest"))
    return Setup(players, seed, field(data, "rules", str), youngest, tiles), [*map(_move, moves)]


def _move(data: dict[str, Any]) -> Ruled | Pass | Veto:
    kind, player = field(data, "move", str), field(data, "player", int)
    if kind in ("pass", "veto"):
        return Pass(player) if kind == "pass" else Veto(player)
    place = _list(data, "place", int)
    if kind != "lay" or len(place) != 2:
        raise damaged("a move is of no known kind")
    lay = Lay(
        player,
        field(data, "tile", int),
        (place[0], place[1]),
        field(data, "rotation", int),
        tuple(map(tidy, _list(data, "words", str))),
        None if data.get("give_to") is None else field(data, "give_to", int),
        field(data, "overrule", bool),
    )
    return Ruled(lay, _list(data, "swapped", bool), tuple(map(tidy, _list(data, "used_up", str))))


def _list(data: dict[str, Any], key: str, kind: type) -> tuple[Any, ...]:
    items = field(data, key, list)
    if len(items) > _MOST_MOVES or any(type(item) is not kind for item in items):
        raise damaged(f'"{key}" holds the wrong things')
    return tuple(items)
