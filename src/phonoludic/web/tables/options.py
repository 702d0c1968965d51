"""What a host may choose: the options of the game and of its pace, and two of the server's."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from phonoludic.asking.arguments import arguments_of
from phonoludic.asking.json_form import json_form, values_of
from phonoludic.declared import JsonObject, checked
from phonoludic.games.sitting import ENGINES, Pace, Sitting
from phonoludic.messages import InputError, Message
from phonoludic.web import limits

_OWN = ("seed", "deck", "lexicon")  # these are the host's secrets, or too long to show
_FROM_THE_SEATS = ("names", "youngest")


@dataclass(frozen=True, kw_only=True)
class _ServerOptions:
    hints: Annotated[bool, Message("players may ask for hints")] = True
    seed: Annotated[int | None, Message("whoever knows it can work out the deal")] = None


_ARGUMENTS = {
    game: [
        argument
        for argument in arguments_of(engine.Options, Pace, _ServerOptions)
        if argument.name not in _FROM_THE_SEATS
    ]
    for game, engine in ENGINES.items()
}
FORMS = {game: json_form(f"{game.title()}Options", own) for game, own in _ARGUMENTS.items()}


@dataclass(frozen=True)
class Choices:
    """A game, and the options that its host gave, as JSON has them."""

    game: str
    given: JsonObject

    @property
    def pace(self) -> Pace:
        """How long the bots and the table wait."""
        return Pace(**_fields_of(Pace, self.given))

    @property
    def may_be_slow(self) -> bool:
        """Whether it has parts whose cost the host controls."""
        is_written = isinstance(self.given.get("accent"), dict)
        return is_written or "deck" in self.given or "lexicon" in self.given

    def public(self, people: int) -> JsonObject:
        """Return what everyone is told. `own` lists what the host brought, without showing it."""
        defaults = {argument.name: argument.default for argument in _ARGUMENTS[self.game]}
        values = defaults | ENGINES[self.game].Options.defaults_for(people) | self.given
        shown = {name: own for name, own in values.items() if own is not None and name not in _OWN}
        return shown | {"own": [name for name in _OWN if name in self.given]}

    def new_game(self, names: Sequence[str], people: int) -> Sitting:
        """Return a game just dealt."""
        if any(len(words) > limits.OWN_WORDS for words in self.given.get("lexicon", {}).values()):
            raise InputError("a table may add {most} words, and bar as many", most=limits.OWN_WORDS)
        engine = ENGINES[self.game]
        given = values_of(checked(self.given, FORMS[self.game]))
        options = engine.Options.defaults_for(people) | _fields_of(engine.Options, given)
        seed = new_seed() if given.get("seed") is None else given["seed"]
        return Sitting(engine.new(len(names), seed=seed, names=names, **options), people, self.pace)


def new_seed() -> int:
    """Return a seed that no player can guess."""
    return secrets.randbits(63)


def try_out(choices: Choices) -> None:
    """Raise InputError if no game could start with these choices."""
    choices.new_game(["A", "B"], people=2).state.legal_moves(0)


def without_nulls(options: JsonObject) -> JsonObject:
    """A null is the same as no key."""
    return {name: value for name, value in options.items() if value is not None}


def _fields_of(declaration: Any, values: JsonObject) -> JsonObject:
    return {name: own for name, own in values.items() if name in declaration.__dataclass_fields__}
