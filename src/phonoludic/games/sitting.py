"""A game with the people who play it. The terminal and the server both play through this."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Annotated, Any, Self

from msgspec import Meta

from phonoludic.declared import JsonObject
from phonoludic.games import deconnaissance, syllabus, votes
from phonoludic.games.deconnaissance import Advance
from phonoludic.games.engine import Event, IllegalMoveError, check_player
from phonoludic.games.levels import Level
from phonoludic.games.moves import Resign
from phonoludic.games.votes import Motion
from phonoludic.messages import Message

ENGINES: dict[str, Any] = {engine.State.game: engine for engine in (syllabus, deconnaissance)}
_Seconds = Annotated[float, Meta(ge=0, le=3600)]
_LATE = Message("too late: the game has moved on")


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
    motion: Motion | None = None
    proposers: tuple[int, ...] = ()  # since the last move: each may ask for one vote
    gone_on: tuple[int, ...] = ()  # from a closed riddle, or a win
    final: bool = False  # the game is over, and no veto can reopen it
    events: tuple[Event, ...] = ()  # since they were last taken

    def __post_init__(self) -> None:
        if self.state.over and not (self.seated and getattr(self.shown, "vetoable", None)):
            object.__setattr__(self, "final", True)

    @property
    def engine(self) -> Any:
        """The game's module."""
        return ENGINES[self.state.game]

    @property
    def shown(self) -> Any:
        """What a spectator sees."""
        return self.state.view(None)

    @property
    def seated(self) -> list[int]:
        """The people who have not resigned."""
        return [seat for seat in range(self.people) if seat not in self.shown.resigned]

    @property
    def voters(self) -> list[int]:
        """Those who have a say in an overrule."""
        return votes.voters_among(self.seated, self.shown)

    @property
    def is_on_show(self) -> bool:
        """Whether a closed riddle or a win is there for people to see, and to contest."""
        return not self.final if self.state.over else getattr(self.shown, "closed", False)

    @property
    def waiting(self) -> tuple[int, ...]:
        """Those from whom a move is expected, or the people who have yet to go on."""
        if self.is_on_show and self.seated:
            return tuple(seat for seat in self.seated if seat not in self.gone_on)
        return tuple(self.state.waiting)

    @property
    def shown_motion(self) -> JsonObject | None:
        """The open vote, with the cards that would touch if it lays a tile."""
        if self.motion is None:
            return None
        move, motion = self.move_from_dict(self.motion.move), self.motion.counted_among(self.voters)
        count = {"voters": self.voters, "yes": [*motion.yes], "no": [*motion.no]}
        edges = {"edges": self.state.edges(move)} if isinstance(move, syllabus.Lay) else {}
        return votes.described(self.state, move) | count | edges

    def view(self, player: int | None) -> Any:
        """Return the engine's view, with this sitting's `waiting`."""
        return replace(self.state.view(player), waiting=self.waiting)

    def move_from_dict(self, data: JsonObject) -> Any:
        """Read a move of the game, or an Advance, by which people go on in either game."""
        engine = deconnaissance if data.get("move") == "advance" else self.engine
        return engine.move_from_dict(data)

    def play(self, move: Any, moment: int | None = None) -> Self:
        """Play a move that was made at some moment, or raise the rule that it breaks."""
        if isinstance(move, Resign):
            return self._after_resigning(move)
        self._check_in_time(move, moment)
        if isinstance(move, Advance):
            return self.going_on(move.player)
        if not votes.is_overrule(move):
            return self.after(move)
        if self.voters != [move.player]:
            raise IllegalMoveError("table_decides", "only the table can overrule; ask it to vote")
        return self.proposed(move)

    def claim(self, player: int, words: Sequence[str], moment: int | None = None) -> syllabus.Claim:
        """Rule on some words. They are late only if their tile or their place has gone."""
        self._check_no_vote()
        claim: syllabus.Claim = self.state.claim(player, *words)
        if moment is None or moment == self.moment:
            return claim
        runs = groupby(self.state.history(), key=lambda state: _question(state.view(None)))
        moments = reversed([[*states][-1] for _, states in runs])
        then = dict(zip(range(self.moment, 0, -1), moments, strict=False)).get(moment)
        if then is None:
            raise IllegalMoveError("late", _LATE)
        # A tile that was turned up since may make the word too, but the player has not seen it.
        if seen := tuple(lay for lay in claim.lays if lay.tile in then.face_up):
            return replace(claim, lays=seen)
        lays = then.claim(player, *words).lays
        if lays and all(self._edges(lay) != then.edges(lay) for lay in lays):
            raise IllegalMoveError("late", _LATE)
        return claim

    def proposed(self, move: Any, moment: int | None = None) -> Self:
        """Put an overrule to the vote. With one voter who asks for it, that is enough."""
        self._check_in_time(move, moment)
        self._check_seated(move.player)
        if not votes.is_overrule(move):
            raise IllegalMoveError("no_overrule", "only an overrule or a veto needs a vote")
        if self.final:
            raise IllegalMoveError("final", "the game is over, and its result is final")
        if move.player in self.proposers and self.voters != [move.player]:
            raise IllegalMoveError("asked_already", "each may ask for one vote between two moves")
        self.state.apply(votes.as_ruled(self.state, move))  # nobody votes on an illegal move
        motion, proposers = Motion(move.to_dict()), (*self.proposers, move.player)
        following = replace(self, motion=motion, proposers=proposers)
        return following.telling(Event("proposed", **votes.described(self.state, move))).counted()

    def voted(self, player: int, *, agrees: bool) -> Self:
        """Count a vote."""
        if self.motion is None:
            raise IllegalMoveError("no_vote", "the table is not voting")
        motion = self.motion.counted_among(self.voters)
        if player not in self.voters or player in (*motion.yes, *motion.no):
            raise IllegalMoveError("table_decides", "this player has no vote left on this motion")
        if agrees:
            motion = replace(motion, yes=(*motion.yes, player))
        else:
            motion = replace(motion, no=(*motion.no, player))
        event = Event("voted", player=player, agrees=agrees)
        return replace(self, motion=motion).telling(event).counted()

    def counted(self, *, expired: bool = False) -> Self:
        """End the vote if it is decided, or if its time is up."""
        carried = self.motion and self.motion.is_carried(self.voters)
        if carried is None and not expired:
            return self
        following = self._decided(carried=bool(carried), expired=expired)
        return following.moved_on_if_seen()

    def going_on(self, player: int) -> Self:
        """Note that a player has seen a closed riddle or a win. It ends when every person has."""
        self._check_no_vote()
        if not self.is_on_show:
            raise IllegalMoveError("open", "there is no closed riddle or win to go on from")
        if not self.seated:
            return self.moved_on()
        self._check_seated(player)
        if player in self.gone_on:
            return self
        following = replace(self, gone_on=(*self.gone_on, player))
        return following.telling(Event("went_on", player=player)).moved_on_if_seen()

    def moved_on_if_seen(self) -> Self:
        """Move on, if every person has gone on."""
        return self.moved_on() if self.is_on_show and not self.waiting else self

    def moved_on(self) -> Self:
        """End the closed riddle, or make the win final."""
        if self.state.over:
            return replace(self, final=True, gone_on=()).telling(Event("final"))
        return self.after(Advance(self.state.waiting[0]))

    def rematch(self, seed: int) -> Self:
        """Return a new game with the same seats and options."""
        self._check_no_vote()
        if not self.state.over:
            raise IllegalMoveError("not_over", "a rematch starts once the game is over")
        state = self.state.rematch(seed)
        return type(self)(state, self.people, self.pace, self.moment + 1, events=state.opening)

    def telling(self, *events: Event) -> Self:
        """Return the sitting with some more events."""
        return replace(self, events=(*self.events, *events))

    def taken(self) -> tuple[Self, tuple[Event, ...]]:
        """Return the sitting without its events, and those events."""
        return replace(self, events=()), self.events

    def after(self, move: Any) -> Self:
        """Apply a move that needs nobody's consent, or has it."""
        state, events = self.state.apply(move)
        following = replace(self, state=state, proposers=()).telling(*events)
        if _question(following.shown) != _question(self.shown):
            following = replace(following, moment=self.moment + 1, gone_on=())
        return following

    def _decided(self, *, carried: bool, expired: bool = False) -> Self:
        if self.motion is None:
            return self
        move = self.move_from_dict(self.motion.move)
        about = votes.described(self.state, move)
        event = Event("decided", carried=carried, expired=expired, **about)
        following = replace(self, motion=None).telling(event)
        return following.after(votes.as_ruled(self.state, move)) if carried else following

    def _after_resigning(self, move: Resign) -> Self:
        """A vote goes on among those who stay, if it still has a point."""
        following = self.after(move)
        if self.motion:
            is_withdrawn = move.player in map(self.motion.move.get, ("player", "give_to"))
            if is_withdrawn or following.moment != self.moment or following.state.over:
                following = self._decided(carried=False).after(move)
        return following.counted() if following.motion else following.moved_on_if_seen()

    def _edges(self, lay: syllabus.Lay) -> object:
        with suppress(IllegalMoveError):
            return self.state.edges(lay)
        return None

    def _check_in_time(self, move: Any, moment: int | None) -> None:
        still_fits = isinstance(move, syllabus.Lay) and self._edges(move)
        if moment not in (None, self.moment) and not still_fits:
            raise IllegalMoveError("late", _LATE)
        self._check_no_vote()

    def _check_no_vote(self) -> None:
        if self.motion:
            raise IllegalMoveError("voting", "the table is voting")

    def _check_seated(self, player: int) -> None:
        check_player(player, self.state.players, self.shown.resigned)
        if player >= self.people:
            raise IllegalMoveError("table_decides", "a bot has no say")


def _question(view: syllabus.View | deconnaissance.View) -> object:
    """Return what the players are thinking about."""
    if isinstance(view, deconnaissance.View):
        if view.closed:
            return view.number, view.turns
        return view.number, view.clue, view.challenge or view.waiting
    return len(view.table), view.turned
