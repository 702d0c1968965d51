"""A game as JSON: the deal, then each move with the words that were accepted for it."""

import json
from dataclasses import fields, replace
from typing import Any, NamedTuple

from phonoludic.games.engine import FORMAT, as_damage, damaged, field, saved_data
from phonoludic.games.moves import Pass, Resign
from phonoludic.games.options import PLAIN, Options, saved_options
from phonoludic.games.syllabus.deck import Tile, checked_tile
from phonoludic.games.syllabus.moves import Lay, Veto, move_from_dict
from phonoludic.games.syllabus.words import House
from phonoludic.matching.rules import Rules, rules_from_dict
from phonoludic.text.typed import tidy

_MOST_MOVES = 20_000
_MOVE_KEYS = {"move", *(part.name for part in fields(Lay))}


class Setup(NamedTuple):
    """How a game began. The tiles are in the order of the deal, and are numbered so."""

    players: int
    seed: int
    rules: str | Rules
    youngest: int
    tiles: tuple[Tile, ...]
    vocabulary: str = "dictionary"
    options: Options = PLAIN

    @property
    def house(self) -> House:
        """What decides which words count."""
        return House(self.rules, self.vocabulary, self.options.language, self.options.family)


class Ruled(NamedTuple):
    """A Lay with a word for each edge, each word's reading order, and the words used up."""

    lay: Lay
    swapped: tuple[bool, ...]
    used_up: tuple[str, ...]


Step = Ruled | Pass | Veto | Resign


def written(setup: Setup, log: tuple[Step, ...]) -> str:
    """Write a game."""
    moves = [
        move.lay.to_dict() | {"swapped": move.swapped, "used_up": move.used_up}
        if isinstance(move, Ruled)
        else move.to_dict()
        for move in log
    ]
    players, seed, rules, youngest, tiles, vocabulary, options = setup
    data: dict[str, Any] = {"game": "syllabus", "format": 1, "players": players, "seed": seed}
    data |= {"rules": rules, "youngest": youngest, "tiles": tiles, "moves": moves}
    is_plain = isinstance(rules, str) and setup == Setup(players, seed, rules, youngest, tiles)
    if not is_plain or any(isinstance(move, Resign) for move in log):
        data |= {"format": FORMAT, "options": options.to_data() | {"vocabulary": vocabulary}}
    return json.dumps(data, ensure_ascii=False, default=Rules.to_dict)


def read(text: str) -> tuple[Setup, list[Step]]:
    """Read a game, checking its types. Replaying it checks the rest."""
    data = saved_data(text, "syllabus")
    listed, moves = _list(data, "tiles", list), _list(data, "moves", dict)
    players, seed, youngest = (field(data, key, int) for key in ("players", "seed", "youngest"))
    with as_damage():
        is_own = isinstance(data.get("rules"), dict)
        rules = rules_from_dict(data["rules"]) if is_own else field(data, "rules", str)
        setup = Setup(players, seed, rules, youngest, tuple(map(checked_tile, listed)))
        if data["format"] > 1:
            own = field(data, "options", dict)
            vocabulary, options = field(own, "vocabulary", str), saved_options(own, players)
            setup = setup._replace(vocabulary=vocabulary, options=options)
        return setup, [*map(_step, moves)]


def _step(data: dict[str, Any]) -> Step:
    move = move_from_dict({key: value for key, value in data.items() if key in _MOVE_KEYS})
    if not isinstance(move, Lay):
        return move
    lay = replace(move, words=tuple(map(tidy, move.words)))
    return Ruled(lay, _list(data, "swapped", bool), tuple(map(tidy, _list(data, "used_up", str))))


def _list(data: dict[str, Any], key: str, kind: type) -> tuple[Any, ...]:
    items = field(data, key, list)
    if len(items) > _MOST_MOVES or any(type(item) is not kind for item in items):
        raise damaged(f'"{key}" holds the wrong things')
    return tuple(items)
