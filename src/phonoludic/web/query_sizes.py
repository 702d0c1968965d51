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
    if isinstance(limit, int) and limit > (most := _most_listed(name, vocabulary) or limit):
        return Message("lower limit to {most:,}", most=most)
    if name not in ("pairs", "deck-make"):
        return None
    is_slow = vocabulary == "all" or isinstance(query.get("accent"), dict)
    usual = limits.PAIRED if name == "pairs" else limits.DECK_CARDS
    most = limits.PAIRED_SLOWLY if is_slow else usual
    takes_everyday_cards = name == "deck-make" and cards is None
    if len(cards) > most if isinstance(cards, list) else is_slow and takes_everyday_cards:
        return Message("in this vocabulary and accent, give at most {most:,} cards", most=most)
    if isinstance(tiles := query.get("tiles"), int) and tiles > limits.DECK_TILES:
        return Message("ask for at most {most} tiles", most=limits.DECK_TILES)
    return None


def _most_listed(name: str, vocabulary: object) -> int | None:
    if name == "accent-compare" or (name, vocabulary) == ("rhymes", "all"):
        return limits.LISTED_SLOWLY
    return limits.LISTED if (name, vocabulary) == ("find", "dictionary") else None
