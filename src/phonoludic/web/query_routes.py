"""`POST /api/COMMAND`, for each query command. These routes hold no state."""

from collections.abc import Awaitable, Callable
from typing import Any

from fastapi import FastAPI, Request, Response
from pydantic import TypeAdapter

from phonoludic.messages import InputError
from phonoludic.phonology.accent import accent_names
from phonoludic.queries import id_of
from phonoludic.text.language import LANGUAGES
from phonoludic.web import asking
from phonoludic.web.replies import parsed, refusing, reply
from phonoludic.web.workers import Workers

_TEXT = {"type": "string"}


def add_query_routes(app: FastAPI, workers: Workers) -> None:
    """Add them as plain routes: the query layer checks their bodies, so FastAPI need not."""
    app.add_route("/api/health", _health)
    for name in asking.COMMANDS:
        app.add_route(f"/api/{name}", _route(name, workers), methods=["POST"])


def query_paths() -> dict[str, Any]:
    """Return their part of the OpenAPI document."""
    health = {"summary": _health.__doc__, "responses": {"200": {"description": "It is up"}}}
    queries = {f"/api/{name}": {"post": _operation(name)} for name in asking.COMMANDS}
    return queries | {"/api/health": {"get": health | {"tags": ["queries"]}}}


async def _health(request: Request) -> Response:
    """Is the server up?"""
    return reply(b'{"ok": true}')


def _route(name: str, workers: Workers) -> Callable[[Request], Awaitable[Response]]:
    async def answer(request: Request) -> Response:
        body = await request.body()
        query = parsed(body)
        try:
            if asking.is_quick(name, query, len(body)):
                return reply(asking.answer_to(name, query))
            return reply(await workers.run(asking.answer_to_body, name, body))
        except InputError as error:
            return refusing(error, **id_of(query))

    return answer


def _operation(name: str) -> dict[str, Any]:
    module = asking.module_named(name)
    command = module.COMMAND
    keys = {
        key: _accent() if key in asking.ACCENT_KEYS else _schema_of(own.kind)
        for key, own in command.keys.items()
    }
    for schema in keys.values():
        for choice in schema.get("anyOf", [schema]):
            if choice.get("type") == "array":
                choice["items"] = _TEXT
    keys |= {"id": {"description": "Comes back in the answer."}, "lang": {"enum": [*LANGUAGES]}}
    query = _object(keys, command.required)
    answer = {"type": "object", "description": "The answer of the line protocol."}
    return {
        "summary": module.__doc__,
        "operationId": name.replace("-", "_"),
        "tags": ["queries"],
        "requestBody": {"required": True, "content": _json(query)},
        "responses": {
            "200": {"description": "The answer", "content": _json(answer)},
            "4XX": {
                "description": "Refused",
                "content": _json({"$ref": "#/components/schemas/Error"}),
            },
        },
    }


def _schema_of(kind: Any) -> dict[str, Any]:
    return TypeAdapter(kind).json_schema()


def _accent() -> dict[str, Any]:
    return {"anyOf": [{"enum": accent_names()}, _object({"text": _TEXT}, ["text"])]}


def _object(keys: dict[str, Any], required: list[str]) -> dict[str, Any]:
    closed = {"type": "object", "additionalProperties": False}
    return closed | {"properties": keys, "required": required}


def _json(schema: dict[str, Any]) -> dict[str, Any]:
    return {"application/json": {"schema": schema}}
