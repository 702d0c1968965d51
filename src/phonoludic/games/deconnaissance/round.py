"""One riddle's course: who has answered, and who still may."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from msgspec import Meta

from phonoludic.games.engine import MIN_PLAYERS
from phonoludic.judging.judge import MAX_PHRASE

Outcome = Literal["correct", "unclear", "no_wordplay", "wrong", "passed"]
INEXACT = ("no_wordplay", "wrong")
# Setbacks can outweigh progress for ever, so after this many riddles the leader wins.
MAX_ROUNDS = 300


@dataclass(frozen=True)
class Turn:
    """An answer or a pass. "unclear" is kept only for an answer that earned another try."""

    player: int
    answer: Annotated[str, Meta(max_length=MAX_PHRASE)]
    outcome: Outcome
    after_clue: bool


@dataclass(frozen=True)
class Round:
    """The pawns as the riddle found them and the turns as judged, which no overrule changes."""

    number: Annotated[int, Meta(ge=0, lt=MAX_ROUNDS)]
    reader: int
    starts: tuple[int, ...]
    challenge: bool = False
    clue_read: bool = False
    closed: bool = False  # the answer has been shown
    turns: tuple[Turn, ...] = ()
    resigned: tuple[int, ...] = ()
    all_answer: bool = False  # the computer reads, and `reader` is only the first to answer
    overruled: tuple[int, ...] = ()  # places among the turns
    cut_short: bool = False  # an overrule showed the answer while some could still give it

    @property
    def playing(self) -> list[int]:
        """Those who have not resigned."""
        return [seat for seat in range(len(self.starts)) if seat not in self.resigned]

    @property
    def is_deserted(self) -> bool:
        """Whether too few are left to play on."""
        return len(self.playing) < min(MIN_PLAYERS, len(self.starts))

    @property
    def counted(self) -> tuple[Turn, ...]:
        """The turns as the table rules them. Nobody would have spoken after a right answer."""
        counted: list[Turn] = []
        for at, turn in enumerate(self.turns):
            opposite: Outcome = "wrong" if turn.outcome == "correct" else "correct"
            counted.append(replace(turn, outcome=opposite) if at in self.overruled else turn)
            if counted[-1].outcome == "correct":
                break
        return tuple(counted)

    @property
    def spoilt(self) -> bool:
        """Whether the answer was shown too early, for an overrule that was then taken back."""
        return self.cut_short and self.solver is None

    @property
    def solver(self) -> int | None:
        """The player whose answer is accepted, if any."""
        return next((turn.player for turn in self.counted if turn.outcome == "correct"), None)

    def yet_to_answer(self) -> tuple[int, ...]:
        """Return who has an answer left this time round, from the reader's left."""
        done = {
            turn.player
            for turn in self.turns
            if turn.outcome == "no_wordplay"
            or (turn.after_clue == self.clue_read and turn.outcome != "unclear")
        }
        players = len(self.starts)
        others = ((self.reader + step) % players for step in range(not self.all_answer, players))
        return tuple(player for player in others if player not in (*done, *self.resigned))

    def has_tried(self, player: int) -> bool:
        """Tell whether a player has already spoken this time round."""
        return any(t.player == player and t.after_clue == self.clue_read for t in self.turns)

    def setbacks(self, player: int) -> int:
        """Count the answers that send a player back."""
        return sum(
            self.challenge and t.player == player and t.outcome in INEXACT for t in self.counted
        )
