"""What both engines share: events, illegal moves and seeded chance."""

import random
from dataclasses import dataclass
from typing import Any

from phonoludic.declared import JsonObject, plain
from phonoludic.messages import InputError, Message, quoted

MIN_PLAYERS, MAX_PLAYERS = 2, 6
GAME_OVER = Message("the game is over")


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
        details = "".join(f", {key}={value!r}" for key, value in self._details)
        return f"Event({self.kind!r}{details})"

    def to_dict(self) -> JsonObject:
        """Return plain JSON data, with the kind under the key `event`."""
        data: JsonObject = plain({"event": self.kind, **dict(self._details)})
        return data

    def seen_by(self, player: int | None) -> "Event | None":
        """Return the event as a player may see it, or a spectator for None: none has a secret."""
        return self


def chance(seed: int, *occasion: object) -> random.Random:
    """Return the generator for one occasion in a game, so that a state holds only a seed."""
    return random.Random(repr((seed, *occasion)))


def check_table(players: int, seed: int, fewest: int = MIN_PLAYERS) -> None:
    """Refuse a number of players or a seed that no game takes."""
    if type(players) is not int or not fewest <= players <= MAX_PLAYERS:
        raise InputError(
            "a game has {fewest} to {most} players, not {players}",
            fewest=fewest,
            most=MAX_PLAYERS,
            players=quoted(str(players)),
        )
    if type(seed) is not int or abs(seed) >= 1 << 64:
        raise InputError("the seed must be a whole number of at most 64 bits")


def check_player(player: int, players: int, resigned: tuple[int, ...] = ()) -> None:
    """Refuse a move or a view for someone who is not at the table, or who has left it."""
    if type(player) is not int or not 0 <= player < players:
        raise IllegalMoveError("players", "players are numbered from 0 to {last}", last=players - 1)
    if player in resigned:
        raise IllegalMoveError("resigned", "this player has resigned")
