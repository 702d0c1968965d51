"""How well the bots of both games play."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from phonoludic.messages import Message, unknown_choice


class Skill(NamedTuple):
    """What a level means. Each chance is from 0 to 1."""

    wait: float  # the seconds that it leaves to people
    rarest_word: float  # that it knows, in uses per million
    is_a_child: bool  # it keeps to the vocabulary `children`
    spots_a_word: float
    seeks_gifts: bool
    solves: float  # a riddle, before its clue
    solves_with_clue: float


LEVELS = {
    "easy": Skill(45.0, 2.0, True, 0.2, False, 0.1, 0.2),
    "normal": Skill(30.0, 0.5, False, 0.4, True, 0.2, 0.4),
    "hard": Skill(15.0, 0.1, False, 0.8, True, 0.4, 0.65),
}
Level: Any = Literal[*LEVELS]


@dataclass(frozen=True)
class AnyBot:
    """A player of one of the levels. The same state gives the same move."""

    level: str = "normal"

    def __post_init__(self) -> None:
        if self.level not in tuple(LEVELS):
            raise unknown_choice(Message("level"), self.level, LEVELS)

    @property
    def wait(self) -> float:
        """How many seconds it should leave to people, when everybody searches at once."""
        return LEVELS[self.level].wait
