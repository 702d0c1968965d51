"""A progress bar on a terminal, for any loop that turns out to be long."""

import io
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from time import monotonic
from typing import Any, TextIO

from phonoludic.cli.output import worded
from phonoludic.messages import Message
from phonoludic.progress import FOLLOWER

_PATIENCE = 0.5  # seconds


@contextmanager
def showing_progress() -> Iterator[None]:
    """Follow the library's long loops, if somebody is watching."""
    token = FOLLOWER.set(_follow if sys.stderr.isatty() else None)
    try:
        yield
    finally:
        FOLLOWER.reset(token)


def _follow(items: Iterable[Any], unit: str, total: int | None) -> Iterator[Any]:
    remaining, start = iter(items), monotonic()
    for done, item in enumerate(remaining, start=1):
        yield item
        if monotonic() - start > _PATIENCE:
            yield from _with_bar(remaining, worded(Message(unit)), total, done)


class _Clearing(io.TextIOBase):
    """A terminal's stream that wipes the bar before each line. tqdm draws it again in time."""

    def __init__(self, stream: TextIO, wipe: Callable[[], None]) -> None:
        self._stream, self._wipe = stream, wipe
        self._is_at_line_start = True

    def write(self, text: str) -> int:
        if self._is_at_line_start:
            self._wipe()
        self._is_at_line_start = text.endswith("\n")
        return self._stream.write(text)

    def flush(self) -> None:
        self._stream.flush()

    def isatty(self) -> bool:
        return True


def _with_bar(items: Iterator[Any], unit: str, total: int | None, done: int) -> Iterator[Any]:
    from tqdm import tqdm

    with ExitStack() as stack:
        # One bar at a time, which steps aside for whatever is printed.
        FOLLOWER.set(None)
        stack.callback(FOLLOWER.set, _follow)
        bar = tqdm(items, unit=f" {unit}", total=total, initial=done, leave=False, file=sys.stderr)
        stack.callback(bar.close)
        stack.enter_context(redirect_stderr(_Clearing(sys.stderr, bar.clear)))
        if sys.stdout.isatty():
            stack.enter_context(redirect_stdout(_Clearing(sys.stdout, bar.clear)))
        yield from bar
