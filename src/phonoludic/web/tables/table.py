"""A table at one moment: who sits there, the game, and all that has happened."""

import hashlib
import secrets
from dataclasses import dataclass, replace
from typing import Self

from phonoludic.declared import JsonObject, encoded
from phonoludic.games.engine import MAX_PLAYERS, Event
from phonoludic.games.options import checked_name
from phonoludic.games.sitting import Sitting
from phonoludic.messages import InputError, Message
from phonoludic.web import limits
from phonoludic.web.replies import Refusal
from phonoludic.web.tables.options import Choices, new_seed

HOST = 0
CLOSED = Message("this table is closed")
_FULL = Message("a table has {seats} seats", seats=MAX_PLAYERS)


@dataclass(frozen=True)
class Seat:
    """A person's name, and the hash of their token."""

    name: str
    digest: str


@dataclass(frozen=True)
class Table:
    """People sit in the order of their coming, and the bots after them."""

    code: str
    choices: Choices
    bots: int
    seats: tuple[Seat, ...] = ()
    sitting: Sitting | None = None
    events: tuple[str, ...] = ()  # each in JSON, as every stream sends it
    is_closed: bool = False

    @property
    def options(self) -> JsonObject:
        """What everyone is told of the host's choices."""
        return self.choices.public(len(self.seats))

    @property
    def playing(self) -> Sitting:
        """The game, which must have started."""
        if self.sitting is None:
            raise Refusal(409, "not_started", "the host has not started the game")
        return self.sitting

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
        if self.sitting is not None:
            raise Refusal(409, "started", "the game has started, so you can only watch")
        if len(self.names) >= MAX_PLAYERS:
            raise Refusal(409, "full", _FULL)
        name = checked_name(name)
        if name.casefold() in (seat.name.casefold() for seat in self.seats):
            raise Refusal(409, "name_taken", "someone at this table has that name")
        table = replace(self, seats=(*self.seats, Seat(name, _digest(token))))
        return table.telling(Event("joined", player=len(self.seats), name=name))

    def started(self, player: int, bots: int | None, words: JsonObject | None) -> Self:
        """Return the table with its game dealt, and with another number of bots if one is given."""
        if player != HOST:
            raise Refusal(403, "host", "only the host starts the game")
        if self.sitting is not None:
            raise Refusal(409, "started", "the game has already started")
        table = replace(self, bots=self.bots if bots is None else bots)
        if len(self.seats) + table.bots > MAX_PLAYERS:
            raise Refusal(409, "full", _FULL)
        try:
            sitting = self.choices.new_game(table.names, len(self.seats), words)
        except InputError as error:
            raise Refusal(409, "players", error.message) from None
        return table.telling(*sitting.state.opening).at(sitting)

    def rematched(self, player: int) -> Self:
        """Return the table with a new deal."""
        return self.telling(Event("rematch", player=player)).at(self.playing.rematch(new_seed()))

    def freeing(self, seat: int, player: int) -> Self:
        """Return the table without a seat. The later ones move up, so the first is the host's."""
        if self.sitting is not None:
            raise Refusal(409, "started", "the game has already started")
        if not 0 <= seat < len(self.names):
            raise Refusal(404, "seat", "this table has no such seat")
        if player not in (seat, HOST):
            raise Refusal(403, "host", "only the host frees another's seat")
        table = self.telling(
            Event("left", player=seat, name=self.names[seat], by_host=seat != player)
        )
        if seat >= len(self.seats):
            return replace(table, bots=self.bots - 1)
        table = replace(table, seats=self.seats[:seat] + self.seats[seat + 1 :])
        return table if table.seats else table.closed(HOST)

    def closed(self, player: int) -> Self:
        """Return the table as it is last seen."""
        if player != HOST:
            raise Refusal(403, "host", "only the host closes the table")
        return replace(self, is_closed=True).telling(Event("closed"))

    def at(self, sitting: Sitting) -> Self:
        """Return the table once its game has gone on."""
        if sitting.state.step > limits.MOVES:
            raise Refusal(413, "moves", "a game has at most {most:,} moves", most=limits.MOVES)
        sitting, events = sitting.taken()
        return replace(self, sitting=sitting).telling(*events)

    def telling(self, *events: Event) -> Self:
        """Return the table with some more events."""
        if len(self.events) >= limits.EVENTS and not self.is_closed:
            raise Refusal(413, "moves", "this table has been played at too long; open another")
        news = (encoded(event.to_dict()).decode() for event in events)
        return replace(self, events=(*self.events, *news))


def new_token() -> str:
    """Return a secret of 192 bits, which is too many to guess even from its hash."""
    return secrets.token_urlsafe(24)


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
