"""What a host may choose, and the game that follows from it."""

import secrets
from collections.abc import Sequence
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from phonoludic.g2p.user_words import Lexicon
from phonoludic.games import deconnaissance, syllabus
from phonoludic.matching.rules import rules_from_dict
from phonoludic.web.asking import accent_in

State = syllabus.State | deconnaissance.State
ENGINES: dict[str, Any] = {"syllabus": syllabus, "deconnaissance": deconnaissance}
_Seconds = Annotated[float, Field(ge=0, le=3600)]
_Words = Annotated[list[str], Field(max_length=500)]
_OWN = ("seed", "deck", "lexicon")  # these are the host's secrets, or too long to show


class Strict(BaseModel):
    """A JSON object with no unknown key, and no value of the wrong type."""

    model_config = ConfigDict(extra="forbid", strict=True)


class AccentText(Strict):
    """A rule file, which can extend only a shipped accent."""

    text: str


class WordList(Strict):
    """Words to add and to bar."""

    add: _Words = []
    bar: _Words = []


class Card(Strict):
    """A riddle of the host's."""

    theme: str
    definition: str
    clue: str
    wordplay: str
    original: str = ""
    alternatives: list[str] = []
    author: str = ""
    mechanism: str | None = None
    difficulty: int | None = None


class Options(Strict):
    """Those of both games."""

    level: Literal["easy", "normal", "hard"] = "normal"
    wait: _Seconds | None = Field(default=None, description="How long the bots let people search.")
    patience: _Seconds = Field(
        default=180, description="When a silent person is passed; 0 for never."
    )
    hints: bool = True
    accent: str | AccentText = "standard"
    lexicon: WordList | None = None
    family: bool = False
    seed: int | None = Field(default=None, description="Whoever knows it can work out the deal.")

    @property
    def may_be_slow(self) -> bool:
        """Whether it has parts whose cost the host controls."""
        return bool({"deck", "lexicon"} & set(self._own()) or isinstance(self.accent, AccentText))

    def public(self) -> dict[str, Any]:
        """Return what everyone is told. `own` lists what the host brought, without showing it."""
        return self.model_dump(exclude=set(_OWN), exclude_none=True) | {"own": self._own()}

    def new_game(self, names: Sequence[str], people: int) -> State:
        """Return a game just dealt."""
        options = self.model_dump(exclude={"level", "wait", "patience", "hints"}, exclude_none=True)
        options.setdefault("seed", secrets.randbits(63))
        options |= {"names": names, "accent": accent_in(options["accent"])}
        if self.lexicon:
            options["lexicon"] = Lexicon(**options["lexicon"])
        return self._dealt(len(names), people, options)

    def _dealt(self, players: int, people: int, options: dict[str, Any]) -> State:
        raise NotImplementedError

    def _own(self) -> list[str]:
        return [name for name in _OWN if getattr(self, name, None) is not None]


class SyllabusOptions(Options):
    """See the engine's `new`."""

    rules: str | dict[str, bool] = "standard"
    vocabulary: str = "dictionary"
    deck: list[str | list[str]] | None = None

    def _dealt(self, players: int, people: int, options: dict[str, Any]) -> State:
        if isinstance(self.rules, dict):
            options["rules"] = rules_from_dict({**self.rules})
        state = syllabus.new(players, **options)
        state.legal_moves(0)  # finds the deck's words now, and not during the first claim
        return state


class DeconnaissanceOptions(Options):
    """See the engine's `new`. The computer reads by default if there is one person."""

    reader: Literal["player", "computer"] | None = None
    themes: list[str] | str | None = None
    difficulty: list[int] | int | None = None
    finish: int | None = None
    challenges: list[int] | None = None
    second_try: bool = True
    deck: list[Card] | None = None

    def _dealt(self, players: int, people: int, options: dict[str, Any]) -> State:
        options.setdefault("reader", "computer" if people == 1 else "player")
        if self.deck is not None:
            options["deck"] = [deconnaissance.Riddle(**card) for card in options["deck"]]
        return deconnaissance.new(players, **options)


OPTIONS: dict[str, type[Options]] = {
    "syllabus": SyllabusOptions,
    "deconnaissance": DeconnaissanceOptions,
}


def try_out(options: Options, host: str) -> None:
    """Raise InputError if no game could start with these options, or this name."""
    options.new_game([host, host], people=2)
