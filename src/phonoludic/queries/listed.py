"""What the queries that list words have in common."""

from collections.abc import Callable, Iterable
from typing import Any, Generic, NamedTuple, TypeVar

from phonoludic.queries import Command, JsonObject, Key
from phonoludic.results import Result

_Item = TypeVar("_Item", bound=Result)
WORD_OPTIONS = {"accent": Key(str), "vocabulary": Key(str)}


class Listed(NamedTuple, Generic[_Item]):
    """What was asked about, as it was typed, and what was found."""

    asked: str
    found: list[_Item]


def listing_command(
    subject: str, name: str, keys: dict[str, Key], call: Callable[..., Iterable[_Item]]
) -> Command[Listed[_Item]]:
    """Return a command whose answer has the query's `subject`, and a list under `name`."""

    def listed(**arguments: Any) -> Listed[_Item]:
        return Listed(arguments.get(subject) or "", list(call(**arguments)))

    def answer_for(result: Listed[_Item]) -> JsonObject:
        return {subject: result.asked, name: [item.to_dict() for item in result.found]}

    return Command(keys, listed, answer_for)
