"""JSON replies, and refusals in the language of whoever asked."""

import re
from typing import Any

from starlette.requests import Request
from starlette.responses import Response

from phonoludic.declared import JsonObject, encoded
from phonoludic.games.engine import IllegalMoveError
from phonoludic.locale import ENGLISH, languages
from phonoludic.messages import InputError, Message

FAULT = Message("the server met a fault; its log says which")
_STATUS_OF_RULE = {"move": 400, "table_decides": 403}  # any other broken rule is 409
_COME_BACK = {"Retry-After": "1", "Connection": "close"}  # which frees an open file at once
_HEADERS_OF_STATUS = {401: {"WWW-Authenticate": "Bearer"}, 429: _COME_BACK}
_ACCEPTED_LANGUAGE = re.compile(r"([a-z]+)[\w-]*(?:\s*;\s*q=([01](?:\.\d*)?))?")  # fr-ca;q=0.8


class Refusal(InputError):  # noqa: N818 - the word of the manual
    """A request that is refused. `reason` is a short name for programs."""

    def __init__(self, status: int, reason: str, message: str | Message, /, **values: Any) -> None:
        super().__init__(message, **values)
        self.status, self.reason = status, reason
        self.details: JsonObject = {}
        self.headers = dict(_HEADERS_OF_STATUS.get(status, {}))


def reply(data: object) -> Response:
    """Return a JSON reply."""
    return Response(encoded(data), media_type="application/json")


def refusing(request: Request, error: InputError) -> Response:
    """Return the reply to a request that raised an error."""
    if isinstance(error, Refusal):
        refusal = error
    elif isinstance(error, IllegalMoveError):
        refusal = Refusal(_STATUS_OF_RULE.get(error.rule, 409), error.rule, error.message)
    else:
        refusal = Refusal(400, "input", error.message)
    data = {"error": refusal.explain(_language_of(request)), "reason": refusal.reason}
    data |= refusal.details | getattr(request.state, "echo", {})
    return Response(encoded(data), refusal.status, refusal.headers, "application/json")


def _language_of(request: Request) -> str:
    accepted = _ACCEPTED_LANGUAGE.findall(request.headers.get("accept-language", "").lower())
    weights = [(float(weight or 1), code) for code, weight in accepted]
    preferred = [code for weight, code in sorted(weights, key=lambda one: -one[0]) if weight]
    named = [getattr(request.state, "lang", None), request.query_params.get("lang")]
    return next((code for code in (*named, *preferred) if code in languages()), ENGLISH)
