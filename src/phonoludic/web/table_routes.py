"""The routes under `/api/tables`."""

import asyncio
from collections.abc import Callable
from typing import Annotated, NamedTuple

from msgspec import Meta
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from phonoludic.declared import JsonObject, checked, plain
from phonoludic.web import limits
from phonoludic.web.operations import Operations, as_number, language_asked
from phonoludic.web.replies import Refusal
from phonoludic.web.schemas import Guest, Hint, NewTable, OwnMove, Seated, Start, Vote
from phonoludic.web.streams import stream_of
from phonoludic.web.tables import playing, votes
from phonoludic.web.tables.options import Choices, try_out, without_nulls
from phonoludic.web.tables.room import Room, Snapshot
from phonoludic.web.tables.table import HOST, Table, new_token

operations = Operations()
_TABLE = "/api/tables/{table}"
_EVENTS = "text/event-stream"
_Moment = Annotated[int | None, Meta(description="Refuse if the game has moved on from it.")]
_EventNumber = Annotated[int, Meta(ge=0)]


class Visitor(NamedTuple):
    """Who is asking, at which table. A spectator has no seat."""

    room: Room
    seat: int | None

    @property
    def player(self) -> int:
        """Their seat, which they must have."""
        if self.seat is None:
            raise Refusal(401, "token", "this needs a seat's token, in Authorization: Bearer")
        return self.seat


async def _room(request: Request) -> Room:
    room: Room = await request.app.state.hall.room(request.path_params["table"])
    return room


async def _visitor(request: Request) -> Visitor:
    room = await _room(request)
    if "authorization" not in request.headers:
        return Visitor(room, None)
    scheme, _, token = request.headers["authorization"].partition(" ")
    return Visitor(room, room.table.player_with(token if scheme.lower() == "bearer" else ""))


async def _changed(request: Request, act: Callable[[Table, int], Table]) -> Snapshot:
    """Change the table as the token's player, and show it to them."""
    visitor = await _visitor(request)
    player = visitor.player
    await visitor.room.change(lambda table: act(table, player))
    return visitor.room.snapshot(player)


@operations.add("POST", "/api/tables")
async def open_table(request: Request, body: NewTable) -> Seated:
    """Open a table, as its host."""
    server, token, wanted = request.app.state, new_token(), plain(body)
    server.openings.take(request)
    choices = Choices(wanted["game"], without_nulls(wanted.get("options", {})))
    if choices.may_be_slow:
        await server.workers.small.run(request, try_out, choices)
    else:
        await asyncio.to_thread(try_out, choices)
    table = await server.hall.open(choices, body.bots, body.name, token)
    return Seated(table.code, HOST, token)


@operations.add("POST", f"{_TABLE}/seats")
async def take_seat(request: Request, body: Guest) -> Seated:
    """Join a table whose game has not started."""
    room, token = await _room(request), new_token()
    seated = await room.change(lambda table: table.seating(body.name, token))
    return Seated(seated.code, len(seated.seats) - 1, token)


@operations.add("POST", f"{_TABLE}/start")
async def start(request: Request, body: Start) -> Snapshot:
    """Start the game. Only the host may."""
    return await _changed(request, lambda table, player: table.started(player, body.bots))


@operations.add("GET", _TABLE)
async def look(request: Request) -> Snapshot:
    """See the table as the token's player, or as a spectator without one."""
    visitor = await _visitor(request)
    return visitor.room.snapshot(visitor.seat)


@operations.add("POST", f"{_TABLE}/moves", passes_on=OwnMove)
async def move(request: Request, body: JsonObject, *, moment: _Moment = None) -> Snapshot:
    """Play one of the token's own moves."""
    return await _changed(request, lambda table, seat: playing.moved(table, seat, body, moment))


@operations.add("POST", f"{_TABLE}/claims")
async def claim(request: Request, body: playing.Claim, *, moment: _Moment = None) -> Snapshot:
    """Syllabus: say some words, and lay their tile if they are accepted."""
    return await _changed(request, lambda table, seat: playing.claimed(table, seat, body, moment))


@operations.add("POST", f"{_TABLE}/motions", passes_on=OwnMove)
async def propose(request: Request, body: JsonObject, *, moment: _Moment = None) -> Snapshot:
    """Ask the table to vote on an overrule or a veto."""
    return await _changed(request, lambda table, seat: playing.proposed(table, seat, body, moment))


@operations.add("POST", f"{_TABLE}/votes")
async def vote(request: Request, body: Vote) -> Snapshot:
    """Vote on the open motion."""
    return await _changed(request, lambda table, seat: votes.voted(table, seat, agrees=body.agrees))


@operations.add("GET", f"{_TABLE}/hint")
async def hint(request: Request) -> Hint:
    """Ask for a hint, if the table allows them."""
    visitor = await _visitor(request)
    player, table = visitor.player, visitor.room.table
    if not table.options["hints"]:
        raise Refusal(409, "no_hints", "this table plays without hints")
    return Hint(await asyncio.to_thread(table.playing.state.hint, player, language_asked(request)))


@operations.add("GET", f"{_TABLE}/events", media_type=_EVENTS)
async def events(request: Request, *, after: _EventNumber = 0) -> Response:
    """Follow the events that come after a number, or after the header Last-Event-ID."""
    room, seat = await _visitor(request)
    if last_seen := request.headers.get("last-event-id"):
        after = checked(as_number(last_seen), _EventNumber)
    if room.streams >= limits.STREAMS_A_TABLE or not request.app.state.hall.has_room_for_a_stream:
        raise Refusal(429, "streams", "too many streams of events are open")
    unbuffered = {"X-Accel-Buffering": "no"}
    return StreamingResponse(stream_of(room, seat, after), headers=unbuffered, media_type=_EVENTS)
