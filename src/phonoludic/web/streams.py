"""A table's events, as server-sent events that can be resumed."""

import asyncio
from collections.abc import AsyncIterator

from phonoludic.web import limits
from phonoludic.web.tables.room import Room

_HEARTBEAT_SECONDS = 15  # shorter than the time after which proxies drop a silent connection


async def stream_of(room: Room, after: int) -> AsyncIterator[str]:
    """Yield the events after a number, and then each as it comes, while any are to be expected."""
    room.streams += 1
    try:
        yield "retry: 1000\n\n"
        while True:
            table, news, is_last = room.table, room.news, room.is_closed
            if unseen := table.events[after:]:
                yield "".join(
                    f"id: {n}\ndata: {one}\n\n" for n, one in enumerate(unseen, after + 1)
                )
            if is_last:
                return
            after, is_final = len(table.events), table.sitting and table.sitting.final
            try:
                async with asyncio.timeout(
                    limits.REMATCH_SECONDS if is_final else _HEARTBEAT_SECONDS
                ):
                    await news.wait()
            except TimeoutError:
                if is_final:
                    return
                yield ": still here\n\n"
    finally:
        room.streams -= 1
