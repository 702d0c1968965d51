"""The routes under `/api/tables`."""

import asyncio
from collections.abc import Callable
from typing import Annotated, Any, NamedTuple

from fastapi import APIRouter, Body, Depends, Header, Query, Request, Response
from fastapi.responses import StreamingResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from phonoludic.web import limits, schemas
from phonoludic.web.replies import Error, Refusal, reply
from phonoludic.web.streams import stream_of
from phonoludic.web.tables import playing, votes
from phonoludic.web.tables.options import try_out
from phonoludic.web.tables.room import Room
from phonoludic.web.tables.table import HOST, Table, new_token

router = APIRouter(
    prefix="/api/tables",
    tags=["tables"],
    responses={"4XX": {"model": Error, "description": "Refused"}},
)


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

    async def does(self, act: Callable[[Table, int], Table]) -> Response:
        """Change the table, and show it to them."""
        player = self.player
        await self.room.change(lambda table: act(table, player))
        return reply(self.room.snapshot(player))


async def _visitor(
    request: Request,
    table: str,
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
) -> Visitor:
    room = await request.app.state.hall.room(table)
    if bearer is None and "authorization" not in request.headers:
        return Visitor(room, None)
    return Visitor(room, room.table.player_with(bearer.credentials if bearer else ""))


_Visitor = Annotated[Visitor, Depends(_visitor)]
_Moment = Annotated[int | None, Query(description="Refuse if the table's `moment` is another.")]
_Move = Annotated[dict[str, Any], Body(json_schema_extra=schemas.move_schema())]
_NewTable = Annotated[
    schemas.SyllabusTable | schemas.DeconnaissanceTable, Body(discriminator="game")
]


@router.post("", response_model=schemas.Seated)
async def open_table(request: Request, wanted: _NewTable) -> Response:
    """Open a table, as its host."""
    server, token = request.app.state, new_token()
    server.openings.take(request.scope)
    run = server.workers.run if wanted.options.may_be_slow else asyncio.to_thread
    await run(try_out, wanted.options, wanted.name)
    table = await server.hall.open(wanted.game, wanted.options, wanted.bots, wanted.name, token)
    return reply({"table": table.code, "player": HOST, "token": token})


@router.post("/{table}/seats", response_model=schemas.Seated)
async def take_seat(request: Request, table: str, guest: schemas.Guest) -> Response:
    """Join a table whose game has not started."""
    room, token = await request.app.state.hall.room(table), new_token()
    seated = await room.change(lambda table: table.seating(guest.name, token))
    return reply({"table": seated.code, "player": len(seated.seats) - 1, "token": token})


@router.post("/{table}/start", response_model=schemas.Snapshot)
async def start(visitor: _Visitor, choice: schemas.Start | None = None) -> Response:
    """Start the game. Only the host may."""
    bots = choice.bots if choice else None
    return await visitor.does(lambda table, player: table.started(player, bots))


@router.get("/{table}", response_model=schemas.Snapshot)
async def look(visitor: _Visitor) -> Response:
    """See the table as the token's player, or as a spectator without one."""
    return reply(visitor.room.snapshot(visitor.seat))


@router.post("/{table}/moves", response_model=schemas.Snapshot)
async def move(visitor: _Visitor, data: _Move, moment: _Moment = None) -> Response:
    """Play one of the token's own moves."""
    return await visitor.does(lambda table, player: playing.moved(table, player, data, moment))


@router.post("/{table}/claims", response_model=schemas.Snapshot)
async def claim(visitor: _Visitor, said: schemas.Claim, moment: _Moment = None) -> Response:
    """Syllabus: say some words, and lay their tile if they are accepted."""
    how: dict[str, Any] = {"place": said.place, "give_to": said.give_to, "language": said.lang}
    return await visitor.does(
        lambda table, player: playing.claimed(table, player, said.words, moment=moment, **how)
    )


@router.post("/{table}/motions", response_model=schemas.Snapshot)
async def propose(visitor: _Visitor, data: _Move, moment: _Moment = None) -> Response:
    """Ask the table to vote on an overrule or a veto."""
    return await visitor.does(lambda table, player: playing.proposed(table, player, data, moment))


@router.post("/{table}/votes", response_model=schemas.Snapshot)
async def vote(visitor: _Visitor, ballot: schemas.Vote) -> Response:
    """Vote on the open motion."""
    return await visitor.does(lambda table, seat: votes.voted(table, seat, agrees=ballot.agrees))


@router.get("/{table}/hint", response_model=schemas.Hint)
async def hint(visitor: _Visitor, lang: schemas.Language = "en") -> Response:
    """Ask for a hint, if the table allows them."""
    player, table = visitor.player, visitor.room.table
    if not table.options.hints:
        raise Refusal(409, "no_hints", "this table plays without hints")
    return reply({"text": await asyncio.to_thread(table.playing.hint, player, lang)})


@router.get(
    "/{table}/events",
    response_class=StreamingResponse,
    responses={200: {"content": {"text/event-stream": {"schema": {"type": "string"}}}}},
)
async def events(
    request: Request,
    visitor: _Visitor,
    after: Annotated[int, Query(ge=0)] = 0,
    last_event_id: Annotated[int | None, Header(ge=0)] = None,
) -> Response:
    """Follow the events that come after a number. The stream ends with the game."""
    room = visitor.room
    if room.streams >= limits.STREAMS_A_TABLE or request.app.state.hall.streams >= limits.STREAMS:
        raise Refusal(429, "streams", "too many streams of events are open")
    stream = stream_of(room, visitor.seat, after if last_event_id is None else last_event_id)
    unbuffered = {"X-Accel-Buffering": "no"}
    return StreamingResponse(stream, headers=unbuffered, media_type="text/event-stream")
