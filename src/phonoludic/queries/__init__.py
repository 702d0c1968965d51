"""A JSON object to a call and back. Each module here has the `COMMAND` of its name.

Nothing here prints, exits or reads a file, so the shell and a server can share it.

>>> from phonoludic.queries import match
>>> match.COMMAND.ask({"cards": ["MÂT", "ROND"]}).answer["accepted"]
True
"""

from collections.abc import Callable, Mapping
from functools import cached_property
from types import UnionType
from typing import Any, Generic, NamedTuple, TypeVar

from phonoludic.errors import InputError
from phonoludic.matching.rules import Rules
from phonoludic.text.typed import unknown_choice

JsonObject = dict[str, Any]
_Result = TypeVar("_Result")


class Key(NamedTuple):
    """What a query may hold under one name.

    Flags, lists and house rules are checked here. Any other value is left to the library, whose
    message says what it is for.
    """

    kind: type | UnionType
    required: bool = False


class Reply(Generic[_Result]):
    """What a query gave: the result of the call, and its JSON answer."""

    def __init__(self, result: _Result, answer_for: Callable[[_Result], JsonObject]) -> None:
        self.result = result
        self._answer_for = answer_for

    @cached_property
    def answer(self) -> JsonObject:
        """Built only when read, since it has details that a line of text doesn't need."""
        return self._answer_for(self.result)


class Command(NamedTuple, Generic[_Result]):
    """A kind of query. `call` takes each key as a keyword, and has the defaults."""

    keys: Mapping[str, Key]
    call: Callable[..., _Result]
    answer_for: Callable[[_Result], JsonObject]

    @property
    def required(self) -> list[str]:
        """The keys that every query has."""
        return [name for name, key in self.keys.items() if key.required]

    def ask(self, query: JsonObject, /, **settings: object) -> Reply[_Result]:
        """Answer a query, or raise InputError.

        `settings` come from the program and are trusted: values for the keys that the query leaves
        out, and arguments that no query may set, such as `lexicon`.
        """
        return Reply(self.call(**settings | self.arguments(query)), self.answer_for)

    def arguments(self, query: JsonObject) -> dict[str, Any]:
        """Check a query, and return the arguments that it sets. A null sets none."""
        for name, value in query.items():
            if name not in self.keys:
                raise unknown_choice("key", name, self.keys)
            if self.keys[name].kind is bool and not isinstance(value, bool | None):
                raise InputError(f"{name} must be true or false")
        for name, value in query.items():
            if self.keys[name].kind is list and not isinstance(value, list):
                raise InputError(f"{name} must be a list")
        arguments = {name: value for name, value in query.items() if value is not None}
        if isinstance(arguments.get("rules"), dict):
            arguments["rules"] = _house_rules(arguments["rules"])
        for name in self.required:
            if name not in arguments:
                raise InputError(f"the row has no {name}")
        return arguments


def _house_rules(choices: JsonObject) -> Rules:
    known = Rules().to_dict()
    if not all(name in known and isinstance(value, bool) for name, value in choices.items()):
        raise InputError(f"rules takes true or false for: {', '.join(known)}")
    return Rules(**choices)
