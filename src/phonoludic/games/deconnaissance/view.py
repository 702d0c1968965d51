"""What a player may see."""

from dataclasses import dataclass

from phonoludic.results import Result


@dataclass(frozen=True)
class Said:
    """One of this riddle's turns. `turn` is what an Overrule takes, and a pass has no text."""

    turn: int
    player: int
    text: str
    verdict: str
    after_clue: bool
    overruled: bool = False  # another Overrule takes that back


@dataclass(frozen=True)
class Step:
    """A pawn's move."""

    player: int
    start: int
    end: int


@dataclass(frozen=True)
class Solution:
    """A riddle's answer."""

    wordplay: str
    original: str | None
    author: str | None
    alternatives: tuple[str, ...]
    mechanism: str | None


@dataclass(frozen=True)
class View(Result):
    """All see the same, but for the reader, who holds the card."""

    player: int | None
    positions: tuple[int, ...]
    finish: int
    challenges: tuple[int, ...]
    number: int  # of the riddle, from 0
    reader: int | None  # None if the computer reads
    roll: int
    challenge: bool
    theme: str
    definition: str
    clue: str | None  # None until it is read
    turns: tuple[tuple[int, str], ...]  # each player who spoke, and the outcome
    waiting: tuple[int, ...]
    closed: bool
    over: bool
    winner: int | None
    answers: tuple[Said, ...] = ()
    solution: Solution | None = None  # for the reader alone, until the riddle is closed
    solver: int | None = None
    difficulty: int | None = None
    names: tuple[str, ...] | None = None
    resigned: tuple[int, ...] = ()
    accent: str = "standard"
    family: bool = False
    step: int = 0
    undone: tuple[Said, ...] = ()  # the turns after an answer that an overrule accepts
    advance: Step | None = None  # what ending the closed riddle will do
    spoilt: bool = False  # nobody moves, and the same reader has another riddle
    ending: str | None = None  # why the game is over
