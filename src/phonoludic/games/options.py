"""The options that both games take. `new`, saves, flags and routes all derive from the fields."""

import inspect
from collections.abc import Callable, Iterable
from dataclasses import dataclass, fields
from functools import cache, cached_property, lru_cache, wraps
from itertools import islice
from typing import Annotated, Any, Self, TypeVar

import msgspec

from phonoludic.declared import JsonObject, checked, encoded, parsed
from phonoludic.g2p.user_words import Lexicon
from phonoludic.lexicon.store import as_store
from phonoludic.messages import InputError, Message, printable, quoted
from phonoludic.phonology.accent import Accent, accent_names, as_accent, named_accent
from phonoludic.text.typed import checked_text

_LONGEST_NAME = 30
_MOST_ITEMS = 10_001  # one more than any option takes, so that an endless list is refused
_OBJECTS = ("accent", "lexicon", "deck")  # no plain data: each has its own check and saved form
_State = TypeVar("_State")


@dataclass(frozen=True, kw_only=True, eq=False)
class AnyOptions:
    """Options are equal if they are saved alike. The deck is saved with the game."""

    names: Annotated[tuple[str, ...] | None, Message("the players' names, people first")] = None
    accent: str | Accent = "standard"
    lexicon: Lexicon | None = None
    family: Annotated[bool, Message("bar coarse words")] = False

    def __post_init__(self) -> None:
        given = {own.name: _listed(getattr(self, own.name)) for own in fields(self)}
        values = given | msgspec.structs.asdict(checked(given, self._plain_fields()))
        if values["names"] is not None:
            values["names"] = tuple(map(checked_name, values["names"]))
        vars(self).update(values)
        as_accent(self.accent)
        as_store(self.lexicon)

    @classmethod
    def defaults_for(cls, people: int) -> JsonObject:
        """Return the defaults that differ when this many of the players are people."""
        return {}

    def check_names(self, players: int) -> None:
        """Refuse names that are too many or too few."""
        if self.names is not None and len(self.names) != players:
            raise InputError("names must have one name for each player, {count}", count=players)

    @cached_property
    def saved(self) -> bytes:
        """The options as a save holds them, in JSON."""
        accent = as_accent(self.accent)
        is_shipped = accent.name in accent_names() and accent == named_accent(accent.name)
        data = {name: getattr(self, name) for name in self._plain_fields().__struct_fields__}
        data["accent"] = accent.name if is_shipped else _OwnAccent(accent.name, [*accent.texts])
        data["lexicon"] = self.lexicon and self.lexicon.to_data()
        return encoded(data)

    @classmethod
    def opened(cls, data: JsonObject) -> Self:
        """Return the options that a save holds. One that it lacks has its default."""
        known = cls._plain_fields().__struct_fields__
        accent, lexicon = _opened_words(encoded(checked(data, _SavedWords)))
        return cls(accent=accent, lexicon=lexicon, **{k: data[k] for k in known if k in data})

    @classmethod
    @cache
    def _plain_fields(cls) -> type[msgspec.Struct]:
        declared = [(own.name, own.type) for own in fields(cls) if own.name not in _OBJECTS]
        return msgspec.defstruct(cls.__name__, declared)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, AnyOptions) and self.saved == other.saved

    def __hash__(self) -> int:
        return hash(self.saved)


def taking(
    options: type[AnyOptions],
) -> Callable[[Callable[[int, int, Any], _State]], Callable[..., _State]]:
    """Make a game's `new`, whose keyword arguments are the fields of its options."""

    def decorated(start: Callable[[int, int, Any], _State]) -> Callable[..., _State]:
        @wraps(start)
        def new(players: int, *, seed: int, **given: Any) -> _State:
            return start(players, seed, options(**given))

        players, seed, _ = inspect.signature(new, follow_wrapped=False).parameters.values()
        keywords = inspect.signature(options).parameters.values()
        own_first = sorted(keywords, key=lambda one: one.name in AnyOptions.__dataclass_fields__)
        vars(new)["__signature__"] = inspect.Signature([players, seed, *own_first])
        return new

    return decorated


def checked_name(name: object) -> str:
    """Return a player's name, tidied."""
    tidied = checked_text(name, Message("a name"), _LONGEST_NAME)
    if not tidied or printable(tidied) != tidied:
        raise InputError(
            "a name can't be empty or hold a control character: {name}", name=quoted(tidied)
        )
    return tidied


class _OwnAccent(msgspec.Struct):
    name: str
    texts: list[str]


class _SavedWords(msgspec.Struct):
    accent: str | _OwnAccent = "standard"
    lexicon: JsonObject | None = None


@lru_cache(maxsize=16)
def _opened_words(saved: bytes) -> tuple[str | Accent, Lexicon | None]:
    """A back end opens its save for each move, and all that is cached hangs on these objects."""
    words = checked(parsed(saved), _SavedWords)
    accent = words.accent
    return (
        accent if isinstance(accent, str) else Accent.from_texts(accent.name, accent.texts),
        None if words.lexicon is None else Lexicon.from_data(words.lexicon),
    )


def _listed(value: object) -> Any:
    """A program may give any iterable for a list."""
    if isinstance(value, Iterable) and not isinstance(value, str | dict):
        return tuple(islice(value, _MOST_ITEMS))
    return value
