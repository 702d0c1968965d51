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

from phonoludic.matching.rules import rules_from_dict
from phonoludic.messages import InputError, Message, unknown_choice
from phonoludic.text.language import LANGUAGES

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

    def __init__(
        self, result: _Result, command: "Command[_Result]", query: JsonObject, language: str
    ) -> None:
        self.result = result
        self._command, self._query, self._language = command, query, language

    @cached_property
    def answer(self) -> JsonObject:
        """Built only when read, since it has details that a line of text doesn't need."""
        answer = self._command.answer_for(self.result)
        if explain := self._command.explain:
            answer["explanation"] = explain(self.result, self._language)
        return answer | id_of(self._query)


def id_of(query: JsonObject) -> JsonObject:
    """Return what a query's answer, or its error, has so that a program can tell whose it is."""
    return {"id": query["id"]} if "id" in query else {}


class Command(NamedTuple, Generic[_Result]):
    """A kind of query. `call` takes each key as a keyword, and has the defaults.

    Any query may also have an `id` and a `lang`. The call gets the latter if it `takes_language`.
    """

    keys: Mapping[str, Key]
    call: Callable[..., _Result]
    answer_for: Callable[[_Result], JsonObject]
    explain: Callable[[_Result, str], str] | None = None
    takes_language: bool = False

    @property
    def required(self) -> list[str]:
        """The keys that every query has."""
        return [name for name, key in self.keys.items() if key.required]

    def ask(self, query: JsonObject, /, **settings: object) -> Reply[_Result]:
        """Answer a query, or raise InputError.

        `settings` come from the program and are trusted: values for the keys that the query leaves
        out, and arguments that no query may set, such as `lexicon`.
        """
        own = {name: value for name, value in query.items() if name not in ("id", "lang")}
        default = settings.pop("lang", LANGUAGES[0])
        language = default if query.get("lang") is None else query["lang"]
        if language not in LANGUAGES:
            raise unknown_choice(Message("language"), language, LANGUAGES)
        settings |= {"lang": language} if self.takes_language else {}
        return Reply(self.call(**settings | self.arguments(own)), self, query, str(language))

    def arguments(self, query: JsonObject) -> dict[str, Any]:
        """Check a query, and return the arguments that it sets. A null sets none."""
        for name, value in query.items():
            if name not in self.keys:
                raise unknown_choice(Message("key"), name, self.keys)
            if self.keys[name].kind is bool and not isinstance(value, bool | None):
                raise InputError(f"{name} must be true or false")
        for name, value in query.items():
            if self.keys[name].kind is list and not isinstance(value, list):
                raise InputError(f"{name} must be a list")
        arguments = {name: value for name, value in query.items() if value is not None}
        if isinstance(arguments.get("rules"), dict):
            arguments["rules"] = rules_from_dict(arguments["rules"])
        for name in self.required:
            if name not in arguments:
                raise InputError(f"the row has no {name}")
        return arguments
