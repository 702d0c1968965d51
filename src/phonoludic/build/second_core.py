"""Work that starts on a second core before the last of its items are known."""

import multiprocessing
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from multiprocessing.queues import Queue
from typing import Generic, NamedTuple, TypeVar

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")


class Job(NamedTuple, Generic[_Item, _Result]):
    """`give` hands the last items over, once; `result` then waits for the work to end."""

    give: Callable[[list[_Item]], None]
    result: Callable[[], _Result]


@contextmanager
def started(work: Callable[[Iterable[_Item]], _Result]) -> Iterator[Job[_Item, _Result]]:
    """Start work in a fork. Where forking is unsafe, it is done when its result is asked for."""
    if sys.platform != "linux":
        given: list[_Item] = []
        yield Job(given.extend, lambda: work(given))
        return
    forking = multiprocessing.get_context("fork")
    items: Queue[list[_Item]] = forking.Queue()
    receiver, sender = forking.Pipe(duplex=False)

    def awaited() -> Iterator[_Item]:
        yield from items.get()

    process = forking.Process(target=lambda: sender.send(work(awaited())), daemon=True)
    process.start()
    sender.close()  # so that the child's death is an error here, and not a wait
    try:
        yield Job(items.put, receiver.recv)
    finally:
        items.cancel_join_thread()
        process.kill()
        process.join()
