"""A query's JSON to its answer's. It stands apart so that a worker imports nothing of HTTP."""

import re

from phonoludic.asking.query import id_of
from phonoludic.declared import encoded, parsed
from phonoludic.lexicon.entry import Tier
from phonoludic.lexicon.store import SHIPPED
from phonoludic.messages import InputError
from phonoludic.queries import query_named
from phonoludic.web import limits

_SETTINGS = {"find": {"limit": limits.LISTED}, "accent-compare": {"most_pairs": limits.COMPARED}}


def answer_to(name: str, query: bytes, language: str) -> bytes:
    """Return what the line protocol would answer, or raise InputError."""
    data = parsed(query)
    if name in ("ipa", "derive") and isinstance(text := data.get("text"), str):
        _check_unknown_words(text)
    answered = query_named(name).from_json(data, language, **_SETTINGS.get(name, {}))
    return encoded(answered.answer() | id_of(data))


def _check_unknown_words(text: str) -> None:
    """Prose of any length is quick, and only the model is slow."""
    if len(text) > limits.UNKNOWN_LETTERS:
        words = set(re.findall(r"[^\W\d_]+", text))
        unknown = (word for word in words if not SHIPPED.spelled(word, Tier.ALL))
        if sum(map(len, unknown)) > limits.UNKNOWN_LETTERS:
            raise InputError(
                "the unknown words of a text may have {most:,} letters; send it in parts",
                most=limits.UNKNOWN_LETTERS,
            )
