"""What a player may do."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, cast

from phonoludic.games.moves import AnyMove, Pass, Resign, read_move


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


def move_from_dict(data: Mapping[str, Any]) -> Move:
    """Return the move that `to_dict` wrote."""
    return cast("Move", read_move(data, (Answer, Pass, Overrule, Advance, Resign)))
