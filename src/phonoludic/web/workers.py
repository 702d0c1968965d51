"""Work that may be slow runs in other processes, which are killed once nobody waits for it."""

import asyncio
import logging
import os
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from starlette.requests import Request

from phonoludic.messages import InputError
from phonoludic.resources import PACKAGE_FOLDER
from phonoludic.web import limits, worker
from phonoludic.web.replies import FAULT, Refusal

_Result = TypeVar("_Result")
_log = logging.getLogger(__name__)
_LOW_PRIORITY = 10  # a niceness
_WORTH_DROPPING_SECONDS = 0.5  # shorter work costs less to finish than a new worker does to start


class Lane:
    """A few processes, started when they are needed, and a short queue for them."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._free = asyncio.Semaphore(limits.QUERY_WORKERS)
        self._idle: list[Process] = []
        self._admitted = 0

    async def run(self, request: Request, work: Callable[..., _Result], *arguments: Any) -> _Result:
        """Return what a function returns in a worker, or raise its InputError."""
        call = asyncio.create_task(self._in_turn(pickle.dumps((work, arguments))))
        watch = asyncio.create_task(_departure(request))
        try:
            await asyncio.wait([call, watch], return_when=asyncio.FIRST_COMPLETED)
            if not call.done():
                raise Refusal(400, "input", "the client has gone")
        finally:
            call.cancel()
            watch.cancel()
        outcome: _Result | InputError = pickle.loads(call.result())
        if isinstance(outcome, InputError):
            raise outcome
        return outcome

    async def close(self) -> None:
        """End the idle workers. A busy one ends with its request."""
        while self._idle:
            await _end(self._idle.pop())

    async def _in_turn(self, call: bytes) -> bytes:
        is_full = self._admitted >= limits.QUERY_WORKERS + limits.QUERIES_WAITING
        self._admitted += 1
        try:
            try:
                await asyncio.wait_for(self._free.acquire(), 0 if is_full else limits.QUERY_SECONDS)
            except TimeoutError:
                raise Refusal(429, "busy", "too many queries are waiting; try again") from None
            try:
                return await self._outcome_of(call)
            finally:
                self._free.release()
        finally:
            self._admitted -= 1

    async def _outcome_of(self, call: bytes) -> bytes:
        self._idle = [process for process in self._idle if process.returncode is None]
        process = self._idle.pop() if self._idle else await _started(self._niceness)
        assert process.stdin and process.stdout
        try:
            async with asyncio.timeout(limits.QUERY_SECONDS):
                process.stdin.write(call)
                (size,) = worker.LENGTH.unpack(await process.stdout.readexactly(worker.LENGTH.size))
                outcome = await process.stdout.readexactly(size)
        except asyncio.IncompleteReadError:
            _log.error("a worker crashed, with the status %s", await process.wait())
            raise Refusal(500, "fault", FAULT) from None
        except TimeoutError:
            await _end(process)
            raise Refusal(
                413,
                "time",
                "a query may run for {seconds} seconds; give less text, a narrower vocabulary "
                "or simpler rules",
                seconds=limits.QUERY_SECONDS,
            ) from None
        except asyncio.CancelledError:
            await _end(process)
            raise
        self._idle.append(process)
        return outcome


class Workers:
    """Each kind of work has a lane of its own, so that none waits behind a slower kind."""

    def __init__(self) -> None:
        self.small = Lane(niceness=0)
        self.searches = Lane(_LOW_PRIORITY)
        self.comparisons = Lane(_LOW_PRIORITY)

    async def close(self) -> None:
        """End every worker."""
        for lane in (self.small, self.searches, self.comparisons):
            await lane.close()


async def _departure(request: Request) -> None:
    """The body has been read, so all that is left to receive is that the client has gone."""
    await asyncio.sleep(_WORTH_DROPPING_SECONDS)
    await request.receive()


async def _started(niceness: int) -> Process:
    """A worker imports from where the server does, but not from the current folder: hence -P."""
    is_the_packages = Path(PACKAGE_FOLDER).parent.resolve() == Path().resolve()
    folders = [
        own for own in sys.path if is_the_packages or Path(own).resolve() != Path().resolve()
    ]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(folders)}
    command = [sys.executable, "-P", "-m", worker.__name__, str(niceness)]
    return await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE, env=environment)


async def _end(process: Process) -> None:
    with suppress(ProcessLookupError):
        process.kill()
    await process.communicate()
