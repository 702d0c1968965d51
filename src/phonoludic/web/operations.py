"""A route is a typed function. Its checks and its part of `/openapi.json` derive from the types."""

import asyncio
from collections.abc import Awaitable, Callable
from inspect import get_annotations, getdoc
from typing import Any, TypeVar

from msgspec import Raw
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from phonoludic.asking.arguments import alternatives, arguments_of
from phonoludic.asking.json_form import json_form, values_of
from phonoludic.asking.query import id_of
from phonoludic.declared import JsonObject, checked, encoded, parsed
from phonoludic.locale import ENGLISH
from phonoludic.messages import check_language
from phonoludic.web import limits
from phonoludic.web.replies import Refusal, reply

_Handler = TypeVar("_Handler", bound=Callable[..., Awaitable[Any]])
_MOST_DIGITS = 18


class Operation:
    """A method at a path.

    The handler takes the request, then `body` if there is one, and the query string's parameters as
    keywords. Any request may have a `lang`, which is then in `request.state`. A handler that leaves
    the check of its body to the library names the declaration in `passes_on`. One that returns a
    `Response` names its `media_type`.
    """

    def __init__(
        self,
        method: str,
        path: str,
        handler: Callable[..., Awaitable[Any]],
        *,
        passes_on: Any = None,
        media_type: str | None = None,
    ) -> None:
        self.method, self.path, self.media_type = method, path, media_type
        self.name, self.summary = handler.__name__, getdoc(handler)
        types = get_annotations(handler)
        self.takes, self.gives = passes_on or types.get("body"), types["return"]
        self.parameters = [own for own in arguments_of(handler) if not own.is_subject]
        self._handler, self._body_type = handler, types.get("body")
        self._parameters_form = json_form("Parameters", self.parameters)

    async def answer(self, request: Request) -> Response:
        """Check a request, and call the handler."""
        data = await _body_of(request) if self._body_type else {}
        request.state.echo = {key: Raw(encoded(own)) for key, own in id_of(data).items()}
        request.state.lang = data.pop("lang", None)
        if request.state.lang is None:
            request.state.lang = request.query_params.get("lang")
        check_language(language_asked(request))
        arguments = self._parameters_in(request)
        if self._body_type:
            arguments["body"] = checked(data, self._body_type)
        result = await self._handler(request, **arguments)
        return result if isinstance(result, Response) else reply(result)

    def _parameters_in(self, request: Request) -> JsonObject:
        given = {}
        for own in self.parameters:
            if (text := request.query_params.get(own.name)) is not None:
                given[own.name] = as_number(text) if int in alternatives(own.annotation) else text
        return values_of(checked(given, self._parameters_form))


class Operations(list[Operation]):
    """Those of one module."""

    def add(self, method: str, path: str, **details: Any) -> Callable[[_Handler], _Handler]:
        """Return the decorator that makes a function an operation."""

        def added(handler: _Handler) -> _Handler:
            self.append(Operation(method, path, handler, **details))
            return handler

        return added


def language_asked(request: Request) -> str:
    """Return the language of an answer, which unlike a refusal's never depends on the browser."""
    return ENGLISH if request.state.lang is None else str(request.state.lang)


def as_number(text: str) -> int | str:
    """Return the whole number that a text is, or else the text, for a check to refuse."""
    return int(text) if text.isdecimal() and len(text) <= _MOST_DIGITS else text


async def _body_of(request: Request) -> JsonObject:
    """It is taken for JSON whatever its header says, and no body is an empty object."""
    body = bytearray()
    try:
        _check_size(int(request.headers.get("content-length", 0)))
        async with asyncio.timeout(limits.BODY_SECONDS):
            async for part in request.stream():
                body += part
                _check_size(len(body))
    except ClientDisconnect:
        raise Refusal(400, "input", "the body was cut short") from None
    except TimeoutError:
        raise Refusal(
            408, "time", "a body must arrive in {seconds} seconds", seconds=limits.BODY_SECONDS
        ) from None
    return {} if bytes(body) in (b"", b"null") else parsed(bytes(body))


def _check_size(size: int) -> None:
    if size > limits.BODY_BYTES:
        raise Refusal(413, "size", "a body has at most {most:,} bytes", most=limits.BODY_BYTES)
