"""The race track."""

from collections.abc import Iterable
from dataclasses import dataclass

from phonoludic.messages import InputError

FINISH = 30
CHALLENGES = (5, 11, 16, 22, 27)
MAX_FINISH = 60


@dataclass(frozen=True)
class Board:
    """DÉPART is square 0 and ARRIVÉE is `finish`. `challenges` are the red DÉFI squares."""

    finish: int
    challenges: tuple[int, ...]

    def step(self, start: int, squares: int) -> int:
        """Return where a pawn stops: never behind DÉPART or beyond ARRIVÉE."""
        return max(0, min(self.finish, start + squares))


def checked_board(finish: int, challenges: Iterable[int] | None) -> Board:
    """Return a board, with those of the usual DÉFI squares that fit unless others are given."""
    if type(finish) is not int or not 1 <= finish <= MAX_FINISH:
        raise InputError(f"the finish is a square from 1 to {MAX_FINISH}")
    if challenges is None:
        challenges = [square for square in CHALLENGES if square < finish]
    squares = list(challenges) if isinstance(challenges, Iterable) else [0]
    if not all(type(square) is int and 0 < square < finish for square in squares):
        raise InputError("the challenges are a list of squares between the start and the finish")
    return Board(finish, tuple(sorted(set(squares))))
