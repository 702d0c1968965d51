"""The routes put together, with one form for every error."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from phonoludic import __version__
from phonoludic.messages import InputError, printable
from phonoludic.web import limits, page_routes, table_routes
from phonoludic.web.gate import Allowance, Gate
from phonoludic.web.query_routes import add_query_routes, query_paths
from phonoludic.web.replies import Refusal, refusing
from phonoludic.web.tables.hall import Hall
from phonoludic.web.workers import Workers

_LONGEST_MESSAGE = 300


class _Application(FastAPI):
    def openapi(self) -> dict[str, Any]:
        document = super().openapi()
        return document | {"paths": query_paths() | document["paths"]}


def application(hall: Hall, *, rate: int, address: str | None = None) -> FastAPI:
    """Return the server's application. `address` is the one to give to phones."""
    app = _Application(
        title="phonoludic",
        version=__version__,
        summary="A referee for French word games, by ear.",
        docs_url=None,  # these pages load their scripts from elsewhere
        redoc_url=None,
        lifespan=_lifespan,
    )
    app.state.hall, app.state.address, app.state.workers = hall, address, Workers()
    refusal = "this address has opened too many tables; wait a little"
    app.state.openings = Allowance(rate and limits.TABLES_A_SECOND, limits.TABLES_AT_ONCE, refusal)
    add_query_routes(app, app.state.workers)
    app.include_router(page_routes.router)
    app.include_router(table_routes.router)
    app.add_middleware(Gate, rate=rate)
    for kind in (InputError, RequestValidationError, HTTPException, sqlite3.Error):
        app.add_exception_handler(kind, _refuse)
    return app


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    sweeping = asyncio.create_task(app.state.hall.sweep())
    yield
    sweeping.cancel()


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, InputError):
        return refusing(error)
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        message = f"{'.'.join(map(str, first['loc']))}: {first['msg']}"
        return refusing(InputError(printable(message[:_LONGEST_MESSAGE])))
    if isinstance(error, HTTPException):
        reason = "input" if error.status_code == 400 else "route"
        response = refusing(Refusal(error.status_code, reason, error.detail))
        response.headers.update(error.headers or {})
        return response
    return refusing(Refusal(503, "storage", f"nothing was changed: the database says {error}"))
