"""What a player may do."""

from collections.abc import Callable
from dataclasses import dataclass

from phonoludic.games.moves import AnyMove, Moves, Pass, Resign


@dataclass(frozen=True)
class Answer(AnyMove):
    """Offer a wordplay. Texts can't be listed, so `legal_moves` gives one with none.

    With `spoken`, the text is a transcript, so only its sound counts.
    """

    text: str = ""
    spoken: bool = False


@dataclass(frozen=True)
class Overrule(AnyMove):
    """The reader accepts a refused answer, or refuses the accepted one.

    `turn` is the answer's place among this riddle's turns, as in its `answered` event.
    """

    turn: int


@dataclass(frozen=True)
class Advance(AnyMove):
    """The reader ends a closed riddle: the pawn that won it moves, and the next player reads."""


Move = Answer | Pass | Overrule | Advance | Resign
MOVES = Moves(Move)
MoveData = MOVES.declaration
move_from_dict: Callable[[object], Move] = MOVES.from_dict
