"""A cache that can also be filled in advance, which those of `functools` can't."""

from collections.abc import Callable
from typing import TypeVar

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


class Memo(dict[_Key, _Value]):
    """A function's results, read as `memo[key]`. It empties itself when full.

    Threads that race may each work a result out, and each gets a right one.
    """

    __slots__ = ("_size", "_work")

    def __init__(self, work: Callable[[_Key], _Value], size: int) -> None:
        self._work = work
        self._size = size

    def __missing__(self, key: _Key) -> _Value:
        value = self._work(key)
        if len(self) >= self._size:
            self.clear()
        self[key] = value
        return value
