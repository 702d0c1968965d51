"""Overruling the referee: who has a say, what is asked of them, and how their votes count."""

from dataclasses import dataclass
from typing import Any

from phonoludic.declared import JsonObject
from phonoludic.games.deconnaissance import Overrule
from phonoludic.games.engine import IllegalMoveError
from phonoludic.games.syllabus import Lay, Veto


@dataclass(frozen=True)
class Motion:
    """An overrule that the table is voting on. `move` is as `to_dict` gives it."""

    move: JsonObject
    yes: tuple[int, ...] = ()
    no: tuple[int, ...] = ()

    def counted_among(self, voters: list[int]) -> "Motion":
        """Return the votes that count. Whoever asks is a yes."""
        yes = {self.move["player"], *self.yes}
        return Motion(
            self.move,
            tuple(voter for voter in voters if voter in yes),
            tuple(voter for voter in voters if voter in self.no),
        )

    def is_carried(self, voters: list[int]) -> bool | None:
        """More than half of the voters carry a motion. Return None while they still may."""
        counted = self.counted_among(voters)
        if 2 * len(counted.yes) > len(voters):
            return True
        return False if 2 * len(counted.no) >= len(voters) else None


def is_overrule(move: object) -> bool:
    """Tell whether a move goes against the referee, or takes such a move back."""
    return isinstance(move, Veto | Overrule) or (isinstance(move, Lay) and move.overrule)


def voters_among(seated: list[int], view: Any) -> list[int]:
    """A person who reads has the card, and rules alone. Otherwise every person has a vote."""
    reader = getattr(view, "reader", None)
    return [reader] if reader in seated else seated


def as_ruled(state: Any, move: Any) -> Any:
    """Return an overrule as its engine takes it: in Déconnaissance, only from certain seats."""
    if not isinstance(move, Overrule):
        return move
    for player in range(state.players):
        if (ruled := Overrule(player, move.turn)) in state.legal_moves(player):
            return ruled
    raise IllegalMoveError("overrule", "this riddle has no such answer")


def described(state: Any, move: Any) -> JsonObject:
    """Return who asks for a legal overrule, whose `text` it is about, and if it `accepts` it."""
    view = state.view(None)
    if isinstance(move, Overrule):
        said = view.answers[move.turn]
        claimant, text, accepts = said.player, said.text, said.verdict != "correct"
    elif isinstance(move, Veto):
        claimant, text, accepts = view.plays[-1].player, ", ".join(view.vetoable), False
    else:
        claimant, text, accepts = move.player, ", ".join(move.words), True
    about = {"claimant": claimant, "text": text, "accepts": accepts}
    return {"player": move.player, "move": move.to_dict(), **about}
