"""Is this answer the expected pun?"""

from collections.abc import Sequence
from typing import Any

from phonoludic.judging.judge import judge
from phonoludic.judging.result import Judgement
from phonoludic.queries import Command, Key


def _call(
    answer: str, wordplay: str | list[str], also: Sequence[str] = (), **options: Any
) -> Judgement:
    """`also` holds other right answers, for a query that doesn't list its own."""
    return judge(answer, [wordplay, *also] if isinstance(wordplay, str) else wordplay, **options)


COMMAND = Command(
    {
        "answer": Key(str, required=True),
        "wordplay": Key(str | list, required=True),
        "original": Key(str),
        "spoken": Key(bool),
        "accent": Key(str),
    },
    _call,
    Judgement.to_dict,
    Judgement.explain,
)
