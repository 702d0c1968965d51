"""What a host may choose: the options of the game and of its pace, and two of the server's."""

import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from phonoludic.asking.arguments import arguments_of
from phonoludic.asking.json_form import json_form, values_of
from phonoludic.declared import JsonObject, checked, plain
from phonoludic.g2p.user_words import Lexicon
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
        # A deck's name is no secret.
        own = [name for name in _OWN if not isinstance(self.given.get(name, ""), str)]
        shown = {name: one for name, one in values.items() if one is not None and name not in own}
        return shown | {"own": own}

    def new_game(self, names: Sequence[str], people: int, words: JsonObject | None) -> Sitting:
        """Return a game just dealt. `words` is what `own_words` gave."""
        engine = ENGINES[self.game]
        given = self._values(self.given.keys() - {"lexicon"})
        options = engine.Options.defaults_for(people) | _fields_of(engine.Options, given)
        lexicon = None if words is None else Lexicon.from_data(words)
        seed = new_seed() if given.get("seed") is None else given["seed"]
        state = engine.new(len(names), seed=seed, names=names, lexicon=lexicon, **options)
        return Sitting(state, people, self.pace)

    def own_words(self) -> JsonObject | None:
        """Return the host's word list with its readings, which are slow to work out."""
        if "lexicon" not in self.given:
            return None
        if any(len(words) > limits.OWN_WORDS for words in self.given["lexicon"].values()):
            raise InputError("a table may add {most} words, and bar as many", most=limits.OWN_WORDS)
        lexicon: Lexicon = self._values(["lexicon"])["lexicon"]
        words: JsonObject = plain(lexicon.to_data())
        return words

    def try_out(self) -> None:
        """Raise InputError if no game could start with these choices."""
        self.new_game(["A", "B"], 2, self.own_words()).state.legal_moves(0)

    def _values(self, names: Iterable[str]) -> dict[str, Any]:
        return values_of(checked({name: self.given[name] for name in names}, FORMS[self.game]))


def new_seed() -> int:
    """Return a seed that no player can guess."""
    return secrets.randbits(63)


def without_nulls(options: JsonObject) -> JsonObject:
    """A null is the same as no key."""
    return {name: value for name, value in options.items() if value is not None}


def _fields_of(declaration: Any, values: JsonObject) -> JsonObject:
    return {name: own for name, own in values.items() if name in declaration.__dataclass_fields__}
