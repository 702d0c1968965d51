"""Do these cards form a word?"""

from typing import Any

from phonoludic.matching.match import match
from phonoludic.matching.result import Match
from phonoludic.queries import Command, JsonObject, Key


def _call(cards: list[str], **options: Any) -> Match:
    return match(*cards, **options)


def _answer_for(result: Match) -> JsonObject:
    return result.to_dict()


COMMAND = Command(
    {
        "cards": Key(list, required=True),
        "word": Key(str),
        "exclude": Key(str | list),
        "rules": Key(str | dict),
        "accent": Key(str),
        "vocabulary": Key(str),
    },
    _call,
    _answer_for,
)
