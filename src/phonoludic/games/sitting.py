"""A game with the people who play it. The terminal and the server both play through this."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Any, Self

from msgspec import Meta

from phonoludic.games import deconnaissance, syllabus
from phonoludic.games.deconnaissance import Advance
from phonoludic.games.engine import Event
from phonoludic.games.levels import Level
from phonoludic.messages import Message

ENGINES: dict[str, Any] = {engine.State.game: engine for engine in (syllabus, deconnaissance)}
_Seconds = Annotated[float, Meta(ge=0, le=3600)]


@dataclass(frozen=True, kw_only=True)
class Pace:
    """How the bots play, and how long the table waits."""

    level: Annotated[Level, Message("how well the bots play")] = "normal"
    wait: Annotated[_Seconds | None, Message("the seconds that the bots leave to people")] = None
    patience: Annotated[
        _Seconds, Message("the seconds after which a silent person is passed; 0 for never")
    ] = 180


@dataclass(frozen=True)
class Sitting:
    """The first `people` seats are people's, and the others are bots'."""

    state: Any
    people: int
    pace: Pace = field(default_factory=Pace)
    moment: int = 1  # goes up whenever there is something new to think about
    events: tuple[Event, ...] = ()  # since they were last taken

    @property
    def engine(self) -> Any:
        """The game's module."""
        return ENGINES[self.state.game]

    @cached_property
    def shown(self) -> Any:
        """What a spectator sees."""
        return self.state.view(None)

    @property
    def seated(self) -> list[int]:
        """The people who have not resigned."""
        return [seat for seat in range(self.people) if seat not in self.shown.resigned]

    @property
    def is_closed(self) -> bool:
        """Whether a riddle's solution is on show."""
        return isinstance(self.shown, deconnaissance.View) and self.shown.closed

    @property
    def waiting(self) -> list[int]:
        """Those from whom a move is expected. On a closed riddle, people come before bots."""
        return self.seated if self.is_closed and self.seated else list(self.state.waiting)

    def play(self, move: Any) -> Self:
        """Apply a move, or raise the rule that it breaks."""
        if isinstance(move, Advance) and self.is_closed:
            move = Advance(self.state.waiting[0])
        state, events = self.state.apply(move)
        following = replace(self, state=state).telling(*events)
        is_new = _question(following.shown) != _question(self.shown)
        return replace(following, moment=self.moment + 1) if is_new else following

    def telling(self, *events: Event) -> Self:
        """Return the sitting with some more events."""
        return replace(self, events=(*self.events, *events))

    def taken(self) -> tuple[Self, tuple[Event, ...]]:
        """Return the sitting without its events, and those events."""
        return replace(self, events=()), self.events


def _question(view: syllabus.View | deconnaissance.View) -> object:
    """Return what the players are thinking about."""
    if isinstance(view, deconnaissance.View):
        return view.number, view.clue, view.closed, view.challenge or view.waiting
    return len(view.table), view.turned
