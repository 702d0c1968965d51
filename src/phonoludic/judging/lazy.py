"""Attributes that are worked out when first read."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

_Value = TypeVar("_Value")


class Lazy(Generic[_Value]):
    """Like `cached_property`, without the lock that makes it slow on Python 3.11.

    Threads that race may each work the value out, and each gets a right one.
    """

    def __init__(self, work: Callable[[Any], _Value]) -> None:
        self._work = work

    def __get__(self, instance: object, owner: type | None = None) -> _Value:
        if instance is None:  # as when a documentation tool inspects the class
            return self  # type: ignore[return-value]
        value = instance.__dict__[self._work.__name__] = self._work(instance)
        return value
