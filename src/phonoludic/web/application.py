"""The routes put together, with one form for every error."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import ASGIApp

from phonoludic.declared import JsonObject
from phonoludic.messages import InputError, Message
from phonoludic.web import limits, page_routes, query_routes, table_routes
from phonoludic.web.gate import Allowance
from phonoludic.web.openapi import document
from phonoludic.web.origins import Origins
from phonoludic.web.replies import FAULT, Refusal, refusing, reply
from phonoludic.web.tables.hall import Hall
from phonoludic.web.workers import Workers

_OPERATIONS = [*query_routes.operations, *page_routes.operations, *table_routes.operations]


def application(hall: Hall, origins: Origins, *, rate: int, address: str | None = None) -> ASGIApp:
    """Return the server's application. `address` is the one to give to phones."""
    routes = [*map(_route, dict.fromkeys(operation.path for operation in _OPERATIONS))]
    app = Starlette(
        routes=[*routes, Route("/openapi.json", lambda _: reply(openapi())), page_routes.FILES],
        exception_handlers=dict.fromkeys(
            (InputError, HTTPException, sqlite3.Error, Exception), _refuse
        ),
        lifespan=_lifespan,
    )
    app.state.hall, app.state.address, app.state.workers = hall, address, Workers()
    refusal = Message("this address has opened too many tables; wait a little")
    app.state.openings = Allowance(rate and limits.TABLES_A_SECOND, limits.TABLES_AT_ONCE, refusal)
    if not origins.others:
        return app
    return CORSMiddleware(app, origins.others, ["GET", "POST", "DELETE"], allow_headers=["*"])


@cache
def openapi() -> JsonObject:
    """Return the description of every route."""
    return document(_OPERATIONS)


def _route(path: str) -> Route:
    by_method = {own.method: own for own in _OPERATIONS if own.path == path}

    async def answer(request: Request) -> Response:
        method = "GET" if request.method == "HEAD" else request.method
        return await by_method[method].answer(request)

    return Route(path, answer, methods=list(by_method))


@asynccontextmanager
async def _lifespan(app: Starlette) -> AsyncIterator[None]:
    sweeping = asyncio.create_task(app.state.hall.sweep())
    yield
    sweeping.cancel()
    await app.state.workers.close()


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, InputError):
        return refusing(request, error)
    if isinstance(error, sqlite3.Error):
        refusal = Refusal(
            503, "storage", "nothing was changed: the database says {cause}", cause=error
        )
    elif not isinstance(error, HTTPException):  # Starlette raises it again, for the log
        refusal = Refusal(500, "fault", FAULT)
    elif error.status_code == 405:
        refusal = Refusal(405, "route", "this route does not take {method}", method=request.method)
        refusal.headers.update(error.headers or {})
    else:
        refusal = Refusal(404, "route", "there is no such route")
    return refusing(request, refusal)
