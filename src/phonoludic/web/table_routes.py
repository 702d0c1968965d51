"""The routes under `/api/tables`."""

import asyncio
from collections.abc import Callable
from typing import Annotated

from msgspec import Meta
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from phonoludic.declared import JsonObject, checked, plain
from phonoludic.games.pace import without_waiting_for
from phonoludic.games.sitting import Sitting
from phonoludic.web import limits
from phonoludic.web.operations import Operations, as_number, language_asked
from phonoludic.web.replies import Refusal
from phonoludic.web.schemas import Guest, Hint, NewTable, OwnMove, Seated, Start, Vote
from phonoludic.web.streams import stream_of
from phonoludic.web.tables.options import Choices, without_nulls
from phonoludic.web.tables.playing import Claim, claimed, own_move
from phonoludic.web.tables.room import Room
from phonoludic.web.tables.snapshot import Snapshot
from phonoludic.web.tables.table import HOST, Table, new_token

operations = Operations()
_TABLE = "/api/tables/{table}"
_EVENTS = "text/event-stream"
_Moment = Annotated[int | None, Meta(description="Refuse if the game has moved on from it.")]
_EventNumber = Annotated[int, Meta(ge=0)]


async def _room(request: Request) -> Room:
    room: Room = await request.app.state.hall.room(request.path_params["table"])
    return room


def _seat_at(table: Table, request: Request) -> int | None:
    """Return the seat of a request's token, or None for a spectator, who has no token."""
    if "authorization" not in request.headers:
        return None
    scheme, _, token = request.headers["authorization"].partition(" ")
    return table.player_with(token if scheme.lower() == "bearer" else "")


def _player_at(table: Table, request: Request) -> int:
    if (seat := _seat_at(table, request)) is None:
        raise Refusal(401, "token", "this needs a seat's token, in Authorization: Bearer")
    return seat


async def _changed(request: Request, act: Callable[[Table, int], Table]) -> Snapshot:
    """Change the table as the token's player, whose seat may move up while they wait their turn."""
    room = await _room(request)
    table = await room.change(lambda table: act(table, _player_at(table, request)))
    if table.is_closed:
        request.app.state.hall.forget([table.code])
    try:
        return room.snapshot(_seat_at(table, request))
    except Refusal:  # they have left
        return room.snapshot(None)


async def _played(request: Request, act: Callable[[Sitting, int], Sitting]) -> Snapshot:
    return await _changed(request, lambda table, player: table.at(act(table.playing, player)))


@operations.add("POST", "/api/tables")
async def open_table(request: Request, body: NewTable) -> Seated:
    """Open a table, as its host."""
    server, token, wanted = request.app.state, new_token(), plain(body)
    server.openings.take(request)
    choices = Choices(wanted["game"], without_nulls(wanted.get("options", {})))
    if choices.may_be_slow:
        await server.workers.small.run(request, choices.try_out)
    else:
        await asyncio.to_thread(choices.try_out)
    table = await server.hall.open(choices, body.bots, body.name, token)
    return Seated(table.code, HOST, token)


@operations.add("POST", f"{_TABLE}/seats")
async def take_seat(request: Request, body: Guest) -> Seated:
    """Join a table whose game has not started."""
    room, token = await _room(request), new_token()
    seated = await room.change(lambda table: table.seating(body.name, token))
    return Seated(seated.code, len(seated.seats) - 1, token)


@operations.add("DELETE", f"{_TABLE}/seats/{{seat}}")
async def free_seat(request: Request) -> Snapshot:
    """Before the start, free one's own seat, or as the host any seat."""
    seat = checked(as_number(request.path_params["seat"]), int)
    return await _changed(request, lambda table, player: table.freeing(seat, player))


@operations.add("POST", f"{_TABLE}/start")
async def start(request: Request, body: Start) -> Snapshot:
    """Start the game. Only the host may."""
    lobby, words = (await _room(request)).table, None
    if "lexicon" in lobby.choices.given and _player_at(lobby, request) == HOST:
        words = await request.app.state.workers.small.run(request, lobby.choices.own_words)
    return await _changed(request, lambda table, player: table.started(player, body.bots, words))


@operations.add("GET", _TABLE)
async def look(request: Request) -> Snapshot:
    """See the table as the token's player, or as a spectator without one."""
    room = await _room(request)
    return room.snapshot(_seat_at(room.table, request))


@operations.add("DELETE", _TABLE)
async def close(request: Request) -> Snapshot:
    """Close the table. Only the host may."""
    return await _changed(request, Table.closed)


@operations.add("POST", f"{_TABLE}/rematch")
async def rematch(request: Request) -> Snapshot:
    """Once the game is over, start another with the same seats and options."""
    return await _changed(request, Table.rematched)


@operations.add("POST", f"{_TABLE}/moves", passes_on=OwnMove)
async def move(request: Request, body: JsonObject, *, moment: _Moment = None) -> Snapshot:
    """Play one of the token's own moves."""
    return await _played(request, lambda game, seat: game.play(own_move(game, seat, body), moment))


@operations.add("POST", f"{_TABLE}/claims")
async def claim(request: Request, body: Claim, *, moment: _Moment = None) -> Snapshot:
    """Syllabus: say some words, and lay their tile if they are accepted."""
    return await _played(request, lambda game, seat: claimed(game, seat, body, moment))


@operations.add("POST", f"{_TABLE}/motions", passes_on=OwnMove)
async def propose(request: Request, body: JsonObject, *, moment: _Moment = None) -> Snapshot:
    """Ask the table to vote on an overrule or a veto."""
    return await _played(
        request, lambda game, seat: game.proposed(own_move(game, seat, body), moment)
    )


@operations.add("POST", f"{_TABLE}/votes")
async def vote(request: Request, body: Vote) -> Snapshot:
    """Vote on the open motion."""
    return await _played(request, lambda game, seat: game.voted(seat, agrees=body.agrees))


@operations.add("POST", f"{_TABLE}/skips")
async def skip(request: Request) -> Snapshot:
    """Stop waiting for the people who are away."""
    room = await _room(request)
    return await _played(
        request, lambda game, seat: without_waiting_for({*room.away} - {seat}, game)
    )


@operations.add("GET", f"{_TABLE}/hint")
async def hint(request: Request) -> Hint:
    """Ask for a hint, if the table allows them."""
    table = (await _room(request)).table
    player = _player_at(table, request)
    if not table.options["hints"]:
        raise Refusal(409, "no_hints", "this table plays without hints")
    return Hint(await asyncio.to_thread(table.playing.state.hint, player, language_asked(request)))


@operations.add("GET", f"{_TABLE}/events", media_type=_EVENTS)
async def events(request: Request, *, after: _EventNumber = 0) -> Response:
    """Follow the events that come after a number, or after the header Last-Event-ID."""
    room = await _room(request)
    _seat_at(room.table, request)  # all see the same events, but a false token is refused
    if last_seen := request.headers.get("last-event-id"):
        after = checked(as_number(last_seen), _EventNumber)
    if room.streams >= limits.STREAMS_A_TABLE or not request.app.state.hall.has_room_for_a_stream:
        raise Refusal(429, "streams", "too many streams of events are open")
    unbuffered = {"X-Accel-Buffering": "no"}
    return StreamingResponse(stream_of(room, after), headers=unbuffered, media_type=_EVENTS)
