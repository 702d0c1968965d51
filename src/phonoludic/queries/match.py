"""Do these cards form a word?"""

from typing import Any

from phonoludic.matching.match import match
from phonoludic.matching.result import Match
from phonoludic.queries import Command, Key


def _call(cards: list[str], **options: Any) -> Match:
    return match(*cards, **options)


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
    Match.to_dict,
    Match.explain,
)
