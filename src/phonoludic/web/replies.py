"""JSON in and out, and the refusals that become a 4xx reply."""

import json
import math
from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel, ConfigDict
from starlette.responses import Response

from phonoludic.games.syllabus import IllegalMoveError
from phonoludic.messages import InputError


class Refusal(InputError):  # noqa: N818 - the word of the manual
    """A request that is refused. `reason` is a short name for programs."""

    def __init__(self, status: int, reason: str, message: str, **details: Any) -> None:
        super().__init__(message)
        self.status, self.reason, self.details = status, reason, details


class Error(BaseModel):
    """Why a request is refused."""

    model_config = ConfigDict(extra="allow")
    error: str
    reason: str


def parsed(body: bytes) -> dict[str, Any]:
    """Return the object that a request's body holds."""
    try:
        data = _DECODER.decode(body.decode("utf-8-sig"))
    except (ValueError, RecursionError):
        raise InputError("the body is not valid JSON in UTF-8") from None
    if not isinstance(data, dict):
        raise InputError("the body must be a JSON object")
    return data


def encoded(data: object) -> bytes:
    """Return data as JSON. A lone surrogate, which UTF-8 lacks, becomes its JSON escape."""
    try:
        return _ENCODER.encode(data).encode(errors="backslashreplace")
    except RecursionError:
        raise InputError("the body is nested too deeply") from None


def reply(data: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    """Return a JSON reply. Bytes are taken to be JSON already."""
    body = data if isinstance(data, bytes) else encoded(data)
    return Response(body, status, headers, "application/json")


def refusing(error: InputError, **extra: Any) -> Response:
    """Return the reply to a request that raised an error."""
    if isinstance(error, Refusal):
        status, reason, extra = error.status, error.reason, extra | error.details
    elif isinstance(error, IllegalMoveError):
        status, reason = 400 if error.rule == "move" else 409, error.rule
    else:
        status, reason = 400, "input"
    headers = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}}.get(status)
    return reply({"error": str(error), "reason": reason, **extra}, status, headers)


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(text)
    return number


_DECODER = json.JSONDecoder(parse_float=_finite, parse_constant=_finite)
_ENCODER = json.JSONEncoder(ensure_ascii=False)
