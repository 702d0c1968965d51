"""`POST /api/COMMAND`, for each query. These routes hold no state."""

from typing import Any

from msgspec import Raw
from starlette.requests import Request

from phonoludic.declared import JsonObject, encoded
from phonoludic.queries import query_named, query_names
from phonoludic.web.asking import answer_to
from phonoludic.web.operations import Operation, language_asked

# A match this small takes less time than sending it to a worker would.
_QUICK_BYTES, _QUICK_CARDS, _QUICK_LETTERS = 500, 3, 12


def _operation(name: str) -> Operation:
    async def answer(request: Request, body: JsonObject) -> Any:
        query, language = encoded(body), language_asked(request)
        if name == "match" and len(query) <= _QUICK_BYTES and _is_quick_match(body):
            return Raw(answer_to(name, query, language))
        return Raw(await request.app.state.workers.run(answer_to, name, query, language))

    query = query_named(name)
    answer.__name__, answer.__doc__ = name.replace("-", "_"), str(query.summary)
    return Operation("POST", f"/api/{name}", answer, passes_on=query.declaration())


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
