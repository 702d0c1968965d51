"""A query's body to its answer, through the same layer as `--file`."""

from functools import cache

from phonoludic.asking.query import JsonObject, id_of
from phonoludic.messages import InputError, Message, unknown_choice
from phonoludic.phonology.accent import Accent, accent_names
from phonoludic.queries import query_named
from phonoludic.web.replies import encoded, parsed

# A match this small takes less time than sending it to a worker would.
_QUICK_BYTES, _QUICK_CARDS, _QUICK_LETTERS = 500, 3, 12


def is_quick(name: str, query: JsonObject, size: int) -> bool:
    """Tell whether a query is sure to be answered at once."""
    cards = query.get("cards")
    return (
        name == "match"
        and size <= _QUICK_BYTES
        and not isinstance(query.get("accent"), dict)
        and isinstance(cards, list)
        and len(cards) <= _QUICK_CARDS
        and all(
            isinstance(card, str) and len(card) <= _QUICK_LETTERS and card.isalpha()
            for card in cards
        )
    )


def answer_to(name: str, query: JsonObject) -> bytes:
    """Return a query's answer as JSON, or raise InputError."""
    return encoded(query_named(name).from_json(query).answer() | id_of(query))


def answer_to_body(name: str, body: bytes) -> bytes:
    """Do the same in a worker, to which only bytes are sent."""
    return answer_to(name, parsed(body))


def accent_in(value: object) -> str | Accent:
    """Return the accent that a request gives: a shipped name or a text, and never a path."""
    if isinstance(value, dict):
        if list(value) != ["text"]:
            raise InputError('an accent is a shipped name, or {"text": rules}')
        return Accent(value["text"])
    if not isinstance(value, str) or value not in _shipped():
        raise unknown_choice(Message("accent"), value, _shipped())
    return value


_shipped = cache(accent_names)
