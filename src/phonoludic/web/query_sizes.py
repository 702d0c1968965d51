"""The queries that could not end in time, which are refused before any work."""

from phonoludic.declared import JsonObject
from phonoludic.messages import Message
from phonoludic.web import limits
from phonoludic.web.replies import Refusal


def check_size(name: str, query: JsonObject) -> None:
    """Refuse what is too large. What is of the wrong type is left for the query to refuse."""
    if problem := _excess(name, query):
        advice = Message("{problem}; the shell command has no such limit", problem=problem)
        raise Refusal(413, "size", advice)


def _excess(name: str, query: JsonObject) -> Message | None:
    vocabulary, limit, cards = map(query.get, ("vocabulary", "limit", "cards"))
    if vocabulary in limits.NOT_SEARCHED.get(name, ()):
        return Message(
            "{query} would take too long on {vocabulary}: choose a narrower vocabulary",
            query=name,
            vocabulary=vocabulary,
        )
    if name in ("find", "rhymes") and vocabulary in ("dictionary", "all"):
        most = limits.LISTED_FROM_ALL if vocabulary == "all" else limits.LISTED
        if isinstance(limit, int) and limit > most:
            return Message("in this vocabulary, lower limit to {most:,}", most=most)
    if name in ("pairs", "deck-make") and isinstance(cards, list):
        is_slow = vocabulary == "all" or isinstance(query.get("accent"), dict)
        most = limits.PAIRED_SLOWLY if is_slow else limits.PAIRED
        if len(cards) > most:
            return Message("in this vocabulary and accent, give at most {most:,} cards", most=most)
    return None
