"""The app's own files, and what it needs to know of the server."""

import io
from functools import cache
from pathlib import Path
from typing import Annotated, Any

import segno
from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel

from phonoludic import __version__
from phonoludic.games.deconnaissance import riddles
from phonoludic.locale import ENGLISH, catalogue, languages
from phonoludic.messages import check_language
from phonoludic.phonology.accent import accent_names
from phonoludic.resources import resource_path
from phonoludic.web.replies import Error, Refusal

router = APIRouter(tags=["app"], responses={"4XX": {"model": Error, "description": "Refused"}})
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


class About(BaseModel):
    """`address` is the one for phones, if the server listens beyond this machine."""

    version: str
    address: str | None
    accents: list[str]
    themes: list[str]
    languages: list[str]


@router.get("/", response_class=Response, responses={200: {"content": {"text/html": {}}}})
async def page() -> Response:
    """The app."""
    return await part("index.html")


@router.get("/app/{name:path}", include_in_schema=False)
async def part(name: str) -> Response:
    """A name is only ever a key among the app's parts, and never a path."""
    if name not in _parts():
        raise Refusal(404, "route", "the app has no such part")
    content, kind = _parts()[name]
    return Response(content, media_type=kind)


@router.get("/api/about")
def about(request: Request) -> About:
    """The version, and the choices that a table has."""
    themes = sorted({riddle.theme for riddle in riddles()})
    address = request.app.state.address
    choices = {"accents": accent_names(), "themes": themes, "languages": list(languages())}
    return About(version=__version__, address=address, **choices)


@router.get("/api/messages")
def messages(lang: str = ENGLISH) -> dict[str, Any]:
    """A language's catalogue. English has none, since it is the text in the code."""
    check_language(lang)
    translations: dict[str, Any] = {}
    # gettext can't list a catalogue. It files each plural form under its message and its number.
    for key, text in getattr(catalogue(lang), "_catalog", {}).items():
        if isinstance(key, tuple):
            translations.setdefault(key[0], []).append(text)
        elif key:
            translations[key] = text
    return {"language": lang, "messages": translations}


@router.get("/api/qr", response_class=Response, responses={200: {"content": {"image/svg+xml": {}}}})
def qr_code(link: Annotated[str, Query(min_length=1, max_length=200)]) -> Response:
    """Draw a link as a QR code."""
    picture = io.BytesIO()
    segno.make_qr(link, error="m").save(picture, kind="svg", scale=6, light="#fff")
    return Response(picture.getvalue(), media_type=_TYPES[".svg"])


@cache
def _parts() -> dict[str, tuple[bytes, str]]:
    folder = Path(resource_path("web/app"))
    return {
        path.relative_to(folder).as_posix(): (path.read_bytes(), _TYPES[path.suffix])
        for path in folder.rglob("*")
        if path.suffix in _TYPES
    }
