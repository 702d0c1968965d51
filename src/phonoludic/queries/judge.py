"""Is this answer the expected pun?"""

from collections.abc import Sequence
from typing import Any

from phonoludic.judging.judge import judge
from phonoludic.judging.result import Judgement
from phonoludic.queries import Command, JsonObject, Key


def _call(
    answer: str, wordplay: str | list[str], also: Sequence[str] = (), **options: Any
) -> Judgement:
    """`also` holds other right answers, for a query that doesn't list its own."""
    return judge(answer, [wordplay, *also] if isinstance(wordplay, str) else wordplay, **options)


def _answer_for(result: Judgement) -> JsonObject:
    return result.to_dict()


COMMAND = Command(
    {
        "answer": Key(str, required=True),
        "wordplay": Key(str | list, required=True),
        "original": Key(str),
        "spoken": Key(bool),
        "accent": Key(str),
    },
    _call,
    _answer_for,
)
