"""Lets a program follow the library's long loops. The library itself shows nothing."""

from collections.abc import Callable, Iterable
from contextvars import ContextVar
from typing import Any, TypeVar

_Item = TypeVar("_Item")

# Takes the items, their unit and their number if it is known, and yields the same items.
FOLLOWER: ContextVar[Callable[[Iterable[Any], str, int | None], Iterable[Any]] | None] = ContextVar(
    "follower", default=None
)


def followed(items: Iterable[_Item], unit: str, total: int | None = None) -> Iterable[_Item]:
    """Return the items of a loop that may be long. `unit` is the English of a message."""
    follow = FOLLOWER.get()
    return items if follow is None else follow(items, unit, total)
