"""A query's JSON to its answer's. It stands apart so that a worker imports nothing of HTTP."""

from phonoludic.asking.query import id_of
from phonoludic.declared import encoded, parsed
from phonoludic.queries import query_named


def answer_to(name: str, query: bytes, language: str) -> bytes:
    """Return what the line protocol would answer, or raise InputError."""
    data = parsed(query)
    return encoded(query_named(name).from_json(data, language).answer() | id_of(data))
