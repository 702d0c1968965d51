"""A game as JSON: the deal, then each move with the words that were accepted for it."""

from dataclasses import replace
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from phonoludic.declared import JsonObject, checked, encoded, parsed
from phonoludic.games.moves import Pass, Resign
from phonoludic.games.saves import Header, as_damage, saved_data
from phonoludic.games.syllabus.deck import MAX_TILES, Tile, checked_tile
from phonoludic.games.syllabus.moves import Lay, Veto, move_from_dict
from phonoludic.games.syllabus.options import Options
from phonoludic.matching.rules import Rules
from phonoludic.text.typed import tidy

GAME, FORMAT = "syllabus", 2


class Setup(NamedTuple):
    """How a game began. The tiles are in the order of the deal, and are numbered so."""

    players: int
    seed: int
    tiles: tuple[Tile, ...]
    options: Options


class Ruled(NamedTuple):
    """A Lay with a word for each edge, each word's reading order, and the words used up."""

    lay: Lay
    swapped: tuple[bool, ...]
    used_up: tuple[str, ...]


Step = Ruled | Pass | Veto | Resign


class _Save(Header):
    players: int
    seed: int
    rules: str | Rules
    youngest: int
    tiles: Annotated[tuple[Tile, ...], Meta(max_length=MAX_TILES)]
    moves: Annotated[list[JsonObject], Meta(max_length=20_000)]
    options: JsonObject


class _Ruling(Struct):
    """What a save adds to a Lay."""

    swapped: tuple[bool, ...]
    used_up: tuple[str, ...]


def written(setup: Setup, log: tuple[Step, ...]) -> str:
    """Write a game."""
    moves = [
        move.lay.to_dict() | {"swapped": move.swapped, "used_up": move.used_up}
        if isinstance(move, Ruled)
        else move.to_dict()
        for move in log
    ]
    players, seed, tiles, options = setup
    rules, youngest, saved = options.rules, options.youngest, parsed(options.saved)
    return encoded(
        _Save(GAME, FORMAT, players, seed, rules, youngest, tiles, moves, saved)
    ).decode()


def read(text: str) -> tuple[Setup, list[Step]]:
    """Read a game, checking its types. Replaying it checks the rest."""
    data = saved_data(text, GAME, FORMAT)
    with as_damage():
        save = checked(data, _Save)
        options = Options.opened(save.options | {"rules": save.rules, "youngest": save.youngest})
        tiles = tuple(map(checked_tile, save.tiles))
        return Setup(save.players, save.seed, tiles, options), [*map(_step, save.moves)]


def _step(data: JsonObject) -> Step:
    known = ("move", *Lay.__dataclass_fields__)
    move = move_from_dict({key: value for key, value in data.items() if key in known})
    if not isinstance(move, Lay):
        return move
    ruling = checked(data, _Ruling)
    lay = replace(move, words=tuple(map(tidy, move.words)))
    return Ruled(lay, ruling.swapped, tuple(map(tidy, ruling.used_up)))
