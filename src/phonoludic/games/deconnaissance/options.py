"""What a table of Déconnaissance may choose."""

from dataclasses import dataclass
from typing import Annotated, Literal

from msgspec import Meta

from phonoludic.declared import JsonObject
from phonoludic.games.deconnaissance.deck import DIFFICULTIES, Riddle
from phonoludic.games.options import AnyOptions
from phonoludic.messages import InputError, Message

_USUAL_CHALLENGES = (5, 11, 16, 22, 27)
_Difficulty = Annotated[int, Meta(ge=min(DIFFICULTIES), le=max(DIFFICULTIES))]


@dataclass(frozen=True, kw_only=True, eq=False)
class Options(AnyOptions):
    """The options of `new`. DÉPART is square 0."""

    deck: tuple[Riddle, ...] | None = None
    finish: Annotated[int, Meta(ge=1, le=60), Message("the square of ARRIVÉE")] = 30
    challenges: Annotated[tuple[int, ...] | None, Message("the red DÉFI squares")] = None
    second_try: Annotated[bool, Message("an unclear answer gets one more try")] = True
    reader: Annotated[
        Literal["player", "computer"], Message("who reads; with the computer, everybody answers")
    ] = "player"
    themes: Annotated[str | tuple[str, ...] | None, Message("the themes to play")] = None
    difficulty: Annotated[
        _Difficulty | tuple[_Difficulty, ...] | None, Message("the difficulties to play, 1 to 3")
    ] = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if not all(0 < square < self.finish for square in self.challenges or ()):
            raise InputError("the challenges are squares between the start and the finish")

    @classmethod
    def defaults_for(cls, people: int) -> JsonObject:
        """One person would sit out each riddle that they read, so none does."""
        return {"reader": "computer"} if people == 1 else {}

    @property
    def red_squares(self) -> tuple[int, ...]:
        """The DÉFI squares: those of the usual ones that fit, unless others are given."""
        squares = _USUAL_CHALLENGES if self.challenges is None else self.challenges
        return tuple(sorted({square for square in squares if square < self.finish}))
