"""What a player can do. Turning up the next tile is no choice, so the engine does it."""

from collections.abc import Callable
from dataclasses import dataclass

from phonoludic.games.moves import AnyMove, Moves, Pass, Resign

Place = tuple[int, int]  # column and row; the first tile is at (0, 0), and rows grow downwards


@dataclass(frozen=True)
class Lay(AnyMove):
    """Lay a face-up tile, turned clockwise by `rotation` quarters, and say the words that it makes.

    The referee finds a word for an edge that has none, but that word earns no gift. With
    `overrule`, the table accepts the words against the referee, and there must be one for each edge
    that makes none.
    """

    tile: int
    place: Place
    rotation: int
    words: tuple[str, ...]
    give_to: int | None = None
    overrule: bool = False


@dataclass(frozen=True)
class Veto(AnyMove):
    """For the table: refuse the words of the last tile laid, which is taken back."""


Move = Lay | Pass | Veto | Resign
MOVES = Moves(Move)
MoveData = MOVES.declaration
move_from_dict: Callable[[object], Move] = MOVES.from_dict
