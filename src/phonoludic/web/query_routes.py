"""`POST /api/COMMAND`, for each query command. These routes hold no state."""

from collections.abc import Awaitable, Callable
from typing import Any

import msgspec
from fastapi import FastAPI, Request, Response

from phonoludic.asking.query import id_of
from phonoludic.messages import InputError
from phonoludic.queries import query_named, query_names
from phonoludic.web import asking
from phonoludic.web.replies import parsed, refusing, reply
from phonoludic.web.workers import Workers


def add_query_routes(app: FastAPI, workers: Workers) -> None:
    """Add them as plain routes: the query layer checks their bodies, so FastAPI need not."""
    app.add_route("/api/health", _health)
    for name in query_names():
        app.add_route(f"/api/{name}", _route(name, workers), methods=["POST"])


def query_paths() -> dict[str, Any]:
    """Return their part of the OpenAPI document."""
    health = {"summary": _health.__doc__, "responses": {"200": {"description": "It is up"}}}
    queries = {f"/api/{name}": {"post": _operation(name)} for name in query_names()}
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
    (query,), components = msgspec.json.schema_components([query_named(name).declaration()])
    query = _inlined(query, components)
    answer = {"type": "object", "description": "The answer of the line protocol."}
    return {
        "summary": str(query_named(name).summary),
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


def _inlined(schema: Any, components: dict[str, Any]) -> Any:
    if isinstance(schema, list):
        return [_inlined(item, components) for item in schema]
    if not isinstance(schema, dict):
        return schema
    own = components[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema
    return {key: _inlined(value, components) for key, value in own.items()}


def _json(schema: dict[str, Any]) -> dict[str, Any]:
    return {"application/json": {"schema": schema}}
