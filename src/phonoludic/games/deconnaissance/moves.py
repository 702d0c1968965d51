"""What a player may do."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Answer:
    """Offer a wordplay. Texts can't be listed, so `legal_moves` gives one with none."""

    player: int
    text: str = ""


@dataclass(frozen=True)
class Pass:
    """Give no answer this time round."""

    player: int


@dataclass(frozen=True)
class Overrule:
    """The reader accepts a refused answer, or refuses the accepted one.

    `turn` is the answer's place among this riddle's turns, as in its `answered` event.
    """

    player: int
    turn: int


@dataclass(frozen=True)
class Advance:
    """The reader ends a closed riddle: the pawn that won it moves, and the next player reads."""

    player: int


Move = Answer | Pass | Overrule | Advance
