"""The app's own files, and what it needs to know of the server."""

import asyncio
import io
import mimetypes
from collections import Counter
from functools import cache
from typing import Annotated

import segno
from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles

from phonoludic import __version__
from phonoludic.declared import JsonObject
from phonoludic.games.deconnaissance import riddles
from phonoludic.games.deconnaissance.selection import is_clean
from phonoludic.locale import catalogue, languages
from phonoludic.phonology.accent import accent_names
from phonoludic.resources import resource_path
from phonoludic.web.operations import Operations, language_asked

operations = Operations()
FILES = Mount("/app", StaticFiles(directory=resource_path("web/app")))
_SVG = "image/svg+xml"
# Windows may call a script plain text, which no browser would run.
mimetypes.add_type("text/javascript", ".js")


class RiddleCount(Struct):
    """How many of the shipped riddles are alike. A family game has none that is `coarse`."""

    theme: str
    difficulty: int | None
    coarse: bool
    count: int


class About(Struct):
    """`address` is the one for phones, if the server listens beyond this machine."""

    version: str
    address: str | None
    accents: list[str]
    themes: list[str]
    riddles: list[RiddleCount]
    languages: tuple[str, ...]


class Catalogue(Struct):
    """A key is a message's English, after any context and U+0004. A plural has a list of forms."""

    language: str
    messages: dict[str, str | list[str]]


@operations.add("GET", "/", media_type="text/html")
async def page(request: Request) -> Response:
    """The app."""
    return FileResponse(resource_path("web/app/index.html"))


@operations.add("GET", "/api/health")
async def health(request: Request) -> dict[str, bool]:
    """Is the server up?"""
    return {"ok": True}


@operations.add("GET", "/api/about")
async def about(request: Request) -> About:
    """The version, and the choices that a table has."""
    counts, address = await asyncio.to_thread(_riddle_counts), request.app.state.address
    themes = sorted({own.theme for own in counts})
    return About(__version__, address, accent_names(), themes, counts, languages())


@cache
def _riddle_counts() -> list[RiddleCount]:
    kinds = Counter((one.theme, one.difficulty, not is_clean(one)) for one in riddles())
    return [RiddleCount(*kind, count) for kind, count in kinds.items()]


@operations.add("GET", "/api/messages")
async def messages(request: Request) -> Catalogue:
    """The catalogue of `lang`. English has an empty one, since it is the text in the code."""
    language = language_asked(request)
    translations: JsonObject = {}
    # gettext can't list a catalogue. It files each plural form under its message and its number.
    for key, text in getattr(catalogue(language), "_catalog", {}).items():
        if isinstance(key, tuple):
            translations.setdefault(key[0], []).append(text)
        elif key:
            translations[key] = text
    return Catalogue(language, translations)


@operations.add("GET", "/api/qr", media_type=_SVG)
async def qr_code(
    request: Request, *, link: Annotated[str, Meta(min_length=1, max_length=200)]
) -> Response:
    """Draw a link as a QR code."""
    code, picture = await asyncio.to_thread(segno.make_qr, link, error="m"), io.BytesIO()
    code.save(picture, kind="svg", scale=6, light="#fff")
    return Response(picture.getvalue(), media_type=_SVG)
