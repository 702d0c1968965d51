"""`POST /api/COMMAND`, for each query. These routes hold no state."""

from typing import Any

from msgspec import Raw
from starlette.requests import Request

from phonoludic.declared import JsonObject, encoded
from phonoludic.queries import query_named, query_names
from phonoludic.web.asking import answer_to
from phonoludic.web.operations import Operation, language_asked
from phonoludic.web.query_sizes import check_size
from phonoludic.web.workers import Lane, Workers

# A match this small takes less time than sending it to a worker would.
_QUICK_BYTES, _QUICK_CARDS, _QUICK_LETTERS = 500, 3, 12
# These search no vocabulary, so they take little time if they hold little text.
_SMALL = ("match", "ipa", "judge", "compare", "derive", "homophones", "accent-check")
_SMALL_BYTES = 8_000


def _operation(name: str) -> Operation:
    async def answer(request: Request, body: JsonObject) -> Any:
        check_size(name, body)
        query, language = encoded(body), language_asked(request)
        if name == "match" and len(query) <= _QUICK_BYTES and _is_quick_match(body):
            return Raw(answer_to(name, query, language))
        lane = _lane_for(name, len(query), request.app.state.workers)
        return Raw(await lane.run(request, answer_to, name, query, language))

    query = query_named(name)
    answer.__name__, answer.__doc__ = name.replace("-", "_"), str(query.summary)
    return Operation("POST", f"/api/{name}", answer, passes_on=query.declaration())


def _lane_for(name: str, size: int, workers: Workers) -> Lane:
    if name == "accent-compare":
        return workers.comparisons
    return workers.small if name in _SMALL and size <= _SMALL_BYTES else workers.searches


def _is_quick_match(query: JsonObject) -> bool:
    cards = query.get("cards")
    return (
        not isinstance(query.get("accent"), dict)
        and isinstance(cards, list)
        and len(cards) <= _QUICK_CARDS
        and all(
            isinstance(card, str) and len(card) <= _QUICK_LETTERS and card.isalpha()
            for card in cards
        )
    )


operations = [_operation(name) for name in query_names()]
