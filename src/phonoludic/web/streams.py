"""A table's events, as server-sent events that can be resumed."""

import asyncio
from collections.abc import AsyncIterator

from phonoludic.declared import encoded
from phonoludic.web.tables.room import Room

_HEARTBEAT_SECONDS = 15  # shorter than the time after which proxies drop a silent connection


async def stream_of(room: Room, player: int | None, after: int) -> AsyncIterator[bytes]:
    """Yield the events after a number, and then each as it comes, until the game is over."""
    room.streams += 1
    try:
        yield b"retry: 1000\n\n"
        while not room.is_closed:
            table, news = room.table, room.news
            seen = (event.seen_by(player) for event in table.events[after:])
            if lines := [
                b"id: %d\ndata: %s\n\n" % (number, encoded(event.to_dict()))
                for number, event in enumerate(seen, after + 1)
                if event
            ]:
                yield b"".join(lines)
            after = len(table.events)
            if table.sitting and table.sitting.state.over and not table.motion:
                return
            try:
                await asyncio.wait_for(news.wait(), _HEARTBEAT_SECONDS)
            except TimeoutError:
                yield b": still here\n\n"
    finally:
        room.streams -= 1
