"""Options that are whole numbers."""

import sys
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar

from phonoludic.messages import InputError, Message

_Item = TypeVar("_Item")


def check_count(name: str, value: object, least: int, *, optional: bool = False) -> None:
    """Refuse an option that should be a whole number."""
    if not (optional and value is None) and (type(value) is not int or value < least):
        raise InputError("{name} must be a whole number, {least} or more", name=name, least=least)


def check_range(name: str, value: object, least: int, most: int) -> None:
    """Refuse anything but a whole number between two others."""
    if type(value) is not int or not least <= value <= most:
        wanted = Message("{name} must be a whole number from {least} to {most:,}")
        raise InputError(wanted.given(name=name, least=least, most=most))


def first_of(items: Iterable[_Item], limit: int | None) -> Iterator[_Item]:
    """Return as many items as an option `limit` allows. None allows all."""
    check_count("limit", limit, 0, optional=True)
    return islice(items, limit and min(limit, sys.maxsize))
