"""Immutable values. Importing `dataclasses` would add a third to the command's start-up."""

from enum import Enum
from typing import Any, ClassVar, dataclass_transform


class Value:
    """Compares, prints and converts to JSON data by the attributes named in `_fields`."""

    __slots__ = ()
    _fields: ClassVar[tuple[str, ...]] = ()

    def _values(self) -> tuple[Any, ...]:
        return tuple(getattr(self, name) for name in self._fields)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, type(self)):
            return NotImplemented
        return self._values() == other._values()

    def __hash__(self) -> int:
        return hash(self._values())

    def __repr__(self) -> str:
        shown = ", ".join(f"{name}={getattr(self, name)!r}" for name in self._fields)
        return f"{type(self).__name__}({shown})"

    def to_dict(self) -> dict[str, Any]:
        """Return plain JSON data whose keys are the attribute names."""
        return {name: _plain(getattr(self, name)) for name in self._fields}


@dataclass_transform(frozen_default=True)
class Record(Value):
    """A frozen value whose fields are its annotations. Those with a leading `_` stay private."""

    _arguments: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        cls._arguments = tuple(cls.__annotations__)
        cls._fields = tuple(name for name in cls._arguments if not name.startswith("_"))

    def __init__(self, *values: Any, **named: Any) -> None:
        given = dict(zip(self._arguments, values, strict=False), **named)
        self.__dict__.update(given)
        if len(values) != len(self._arguments) or named:
            complete = all(hasattr(self, name) for name in self._arguments)
            known = set(named) <= set(self._arguments[len(values) :])
            if not complete or not known or len(values) > len(self._arguments):
                raise TypeError(f"{type(self).__name__} takes {', '.join(self._arguments)}")

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"{type(self).__name__} is immutable")

    def __delattr__(self, name: str) -> None:
        raise AttributeError(f"{type(self).__name__} is immutable")


def _plain(value: object) -> object:
    if isinstance(value, Value):
        return value.to_dict()
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    return value
