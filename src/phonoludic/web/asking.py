"""A query's JSON to its answer's. It stands apart so that a worker imports nothing of HTTP."""

from phonoludic.asking.query import id_of
from phonoludic.declared import encoded, parsed
from phonoludic.queries import query_named
from phonoludic.web import limits

_SETTINGS = {"find": {"limit": limits.LISTED}, "accent-compare": {"most_pairs": limits.COMPARED}}


def answer_to(name: str, query: bytes, language: str) -> bytes:
    """Return what the line protocol would answer, or raise InputError."""
    data = parsed(query)
    answered = query_named(name).from_json(data, language, **_SETTINGS.get(name, {}))
    return encoded(answered.answer() | id_of(data))
