"""The bodies of the table routes, as `/openapi.json` describes them."""

from typing import Annotated, Any, Literal, get_args

from pydantic import BaseModel, Field, TypeAdapter

from phonoludic.games import deconnaissance, syllabus
from phonoludic.games.engine import MAX_PLAYERS
from phonoludic.web.tables.options import DeconnaissanceOptions, Strict, SyllabusOptions
from phonoludic.web.tables.table import Motion

_Bots = Annotated[int, Field(ge=0, lt=MAX_PLAYERS)]
Language = Literal["en", "fr"]


class Guest(Strict):
    """Someone who takes a seat."""

    name: str


class SyllabusTable(Guest):
    """A table to open."""

    game: Literal["syllabus"]
    bots: _Bots = 0
    options: SyllabusOptions = SyllabusOptions()


class DeconnaissanceTable(Guest):
    """A table to open."""

    game: Literal["deconnaissance"]
    bots: _Bots = 0
    options: DeconnaissanceOptions = DeconnaissanceOptions()


class Start(Strict):
    """The host may change the number of bots at the last moment."""

    bots: _Bots | None = None


class Claim(Strict):
    """The words that a player says. `place` is preferred, and a gift is made if it is earned."""

    words: list[str]
    place: Annotated[list[int], Field(min_length=2, max_length=2)] | None = None
    give_to: int | None = None
    lang: Language = "en"


class Vote(Strict):
    """Whether the referee should be overruled."""

    agrees: bool


class Seated(BaseModel):
    """A seat. Its token is given only once."""

    table: str
    player: int
    token: str


class Clock(BaseModel):
    """What will happen if nobody moves, and when."""

    kind: Literal["bots", "pause", "patience", "vote"]
    seconds: float


class Snapshot(BaseModel):
    """All that a screen needs."""

    table: str
    game: Literal["syllabus", "deconnaissance"]
    player: int | None
    names: list[str]
    people: int = Field(description="The first seats are theirs, and the rest are bots.")
    options: dict[str, Any]
    step: int
    over: bool
    view: dict[str, Any] | None = Field(description="The engine's view; null until the start.")
    moment: int
    last_event: int
    motion: Annotated[dict[str, Any], Field(description=", ".join(Motion._fields))] | None
    clock: Clock | None


class Hint(BaseModel):
    """The engine's hint, if it has one."""

    text: str | None


def move_schema() -> dict[str, Any]:
    """Return the schema of any move's `to_dict()`, drawn from the engines' own classes."""
    choices = []
    for kind in dict.fromkeys([*get_args(syllabus.Move), *get_args(deconnaissance.Move)]):
        schema = TypeAdapter(kind).json_schema()
        schema["properties"]["move"] = {"const": kind.__name__.lower()}
        schema["required"] = ["move", *(key for key in schema["required"] if key != "player")]
        choices.append(schema | {"additionalProperties": False})
    return {"oneOf": choices}
