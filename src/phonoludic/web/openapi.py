"""`/openapi.json`, from the declarations of the operations."""

import re
from collections.abc import Sequence
from typing import Any, Literal

import msgspec

from phonoludic import __version__
from phonoludic.declared import JsonObject
from phonoludic.locale import languages
from phonoludic.web.operations import Operation


class Error(msgspec.Struct):
    """Why a request is refused. `reason` is a short name for programs."""

    error: str
    reason: str


def document(operations: Sequence[Operation]) -> JsonObject:
    """Return the OpenAPI document of some operations."""
    wanted: list[tuple[Any, JsonObject]] = []

    def schema_of(declaration: Any) -> JsonObject:
        """Return a schema that is filled in below: msgspec names the components all at once."""
        schema: JsonObject = {}
        wanted.append((declaration, schema))
        return schema

    paths: dict[str, JsonObject] = {}
    for operation in operations:
        described = _described(operation, schema_of)
        paths.setdefault(operation.path, {})[operation.method.lower()] = described
    schemas, components = msgspec.json.schema_components(
        [declaration for declaration, _ in wanted], ref_template="#/components/schemas/{name}"
    )
    for (_, blank), schema in zip(wanted, schemas, strict=True):
        blank.update(schema)
    summary = "A referee for French word games, by ear."
    token = {"type": "http", "scheme": "bearer"}
    return {
        "openapi": "3.1.0",
        "info": {"title": "phonoludic", "summary": summary, "version": __version__},
        "paths": paths,
        "components": {"schemas": components, "securitySchemes": {"token": token}},
    }


def _described(operation: Operation, schema_of: Any) -> JsonObject:
    def content(declaration: Any) -> JsonObject:
        return {"application/json": {"schema": schema_of(declaration)}}

    def parameter(name: str, place: str, declaration: Any, required: bool) -> JsonObject:
        return {"name": name, "in": place, "required": required, "schema": schema_of(declaration)}

    in_path = [parameter(name, "path", str, True) for name in re.findall("{(.+?)}", operation.path)]
    in_query = [
        parameter(own.name, "query", own.annotation, own.is_required)
        for own in operation.parameters
    ]
    language = parameter("lang", "query", Literal[languages()], False)
    answer = {operation.media_type: {}} if operation.media_type else content(operation.gives)
    described: JsonObject = {
        "operationId": operation.name,
        "summary": operation.summary,
        "parameters": [*in_path, *in_query, language],
        "responses": {
            "200": {"description": "The answer", "content": answer},
            "4XX": {"description": "Refused", "content": content(Error)},
        },
    }
    if operation.takes:
        described["requestBody"] = {"required": True, "content": content(operation.takes)}
    if in_path:  # only a table has tokens, and a spectator needs none
        described["security"] = [{"token": []}, {}]
    return described
