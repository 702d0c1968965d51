"""Work that may be slow runs in other processes, which are killed when their time is up."""

import os
import signal
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

import anyio
from anyio import to_process

from phonoludic.web import limits
from phonoludic.web.replies import Refusal

_Result = TypeVar("_Result")
_NICENESS = 10


class Workers:
    """A few processes, and a short queue for them."""

    def __init__(self) -> None:
        self._free = anyio.Semaphore(limits.QUERY_WORKERS)

    async def run(self, work: Callable[..., _Result], *arguments: Any) -> _Result:
        """Return what a module's function returns in a worker, or raise what it raises."""
        is_full = self._free.statistics().tasks_waiting >= limits.QUERIES_WAITING
        try:
            with anyio.fail_after(0 if is_full else limits.QUERY_SECONDS):
                await self._free.acquire()
        except TimeoutError:
            raise Refusal(429, "busy", "too many queries are waiting; try again") from None
        try:
            with anyio.fail_after(limits.QUERY_SECONDS):
                return await to_process.run_sync(_politely, work, arguments, cancellable=True)
        except (TimeoutError, MemoryError, anyio.BrokenWorkerProcess):
            raise Refusal(
                413,
                "time",
                "a query may run for {seconds} seconds; ask for less",
                seconds=limits.QUERY_SECONDS,
            ) from None
        finally:
            self._free.release()


def _politely(work: Callable[..., _Result], arguments: tuple[Any, ...]) -> _Result:
    _give_way()
    return work(*arguments)


@cache
def _give_way() -> None:
    """The games come first, and Ctrl-C is for the server, which then ends its workers."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
