"""A table at one moment: who sits there, the game, and all that has happened."""

import hashlib
import secrets
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

from phonoludic.games import deconnaissance
from phonoludic.games.engine import MAX_PLAYERS, Event
from phonoludic.games.options import checked_name
from phonoludic.web import limits
from phonoludic.web.replies import Refusal
from phonoludic.web.tables.options import ENGINES, Options, State

HOST = 0


class Seat(NamedTuple):
    """A person's name, and the hash of their token."""

    name: str
    digest: str


class Motion(NamedTuple):
    """An overrule that the table is voting on. `move` is as `to_dict` gives it."""

    move: dict[str, Any]
    voters: list[int]
    yes: list[int]
    no: list[int]


@dataclass(frozen=True)
class Table:
    """People sit in the order of their coming, and the bots after them."""

    code: str
    game: str
    options: Options
    bots: int
    seats: tuple[Seat, ...] = ()
    state: State | None = None
    events: tuple[Event, ...] = ()
    moment: int = 0  # goes up whenever there is something new to think about
    motion: Motion | None = None
    proposers: tuple[int, ...] = ()  # since the last move: each may ask for one vote

    @property
    def engine(self) -> Any:
        """The game's module."""
        return ENGINES[self.game]

    @property
    def playing(self) -> State:
        """The game, which must have started."""
        if self.state is None:
            raise Refusal(409, "not_started", "the host has not started the game")
        return self.state

    @property
    def people(self) -> list[int]:
        """The people who have not resigned."""
        resigned = self.playing.view(None).resigned
        return [seat for seat in range(len(self.seats)) if seat not in resigned]

    @property
    def names(self) -> list[str]:
        """Everyone's name, the bots' last."""
        own = [seat.name for seat in self.seats]
        free = (name for n in range(1, MAX_PLAYERS + 1) if (name := f"Bot {n}") not in own)
        return [*own, *free][: len(own) + self.bots]

    def player_with(self, token: str) -> int:
        """Return the seat that a token holds."""
        digest = _digest(token)
        for player, seat in enumerate(self.seats):
            if secrets.compare_digest(seat.digest, digest):
                return player
        raise Refusal(401, "token", "this token has no seat at this table")

    def seating(self, name: str, token: str) -> Self:
        """Return the table with one more person."""
        if self.state is not None:
            raise Refusal(409, "started", "the game has started, so you can only watch")
        if len(self.names) >= MAX_PLAYERS:
            raise Refusal(409, "full", f"a table has {MAX_PLAYERS} seats")
        name = checked_name(name)
        if name.casefold() in (seat.name.casefold() for seat in self.seats):
            raise Refusal(409, "name_taken", "someone at this table has that name")
        table = replace(self, seats=(*self.seats, Seat(name, _digest(token))))
        return table.telling(Event("joined", player=len(self.seats), name=name))

    def started(self, player: int, bots: int | None) -> Self:
        """Return the table with its game dealt, and with another number of bots if one is given."""
        if player != HOST:
            raise Refusal(403, "host", "only the host starts the game")
        if self.state is not None:
            raise Refusal(409, "started", "the game has already started")
        table = replace(self, bots=self.bots if bots is None else bots)
        if len(self.seats) + table.bots > MAX_PLAYERS:
            raise Refusal(409, "full", f"a table has {MAX_PLAYERS} seats")
        try:
            state = self.options.new_game(table.names, len(self.seats))
        except ValueError as error:
            raise Refusal(409, "players", str(error)) from None
        return replace(table, state=state, moment=1).telling(*state.opening)

    def after(self, move: Any) -> Self:
        """Return the table once the engine has applied a move. It ends any vote."""
        before = self.playing
        if before.step >= limits.MOVES:
            raise Refusal(413, "moves", f"a game has at most {limits.MOVES:,} moves")
        state, events = before.apply(move)
        moment = self.moment + (_question(state) != _question(before))
        return replace(self, state=state, moment=moment, motion=None, proposers=()).telling(*events)

    def telling(self, *events: Event) -> Self:
        """Return the table with some more events."""
        return replace(self, events=(*self.events, *events))


def new_token() -> str:
    """Return a secret of 192 bits, which is too many to guess even from its hash."""
    return secrets.token_urlsafe(24)


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def _question(state: State) -> object:
    """Return what the players are thinking about."""
    view = state.view(None)
    if isinstance(view, deconnaissance.View):
        return view.number, view.clue, view.closed, view.challenge or view.waiting
    return len(view.table), view.turned
