"""The options that both games take, and how a save carries them whole."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from phonoludic.g2p.user_words import Lexicon
from phonoludic.games.engine import MAX_PLAYERS, as_damage
from phonoludic.games.engine import field as saved_field
from phonoludic.lexicon.store import as_store
from phonoludic.messages import InputError, Message, printable, quoted
from phonoludic.phonology.accent import Accent, accent_names, as_accent, named_accent
from phonoludic.text.typed import checked_text, first_of

_LONGEST_NAME = 30
_LANGUAGES_KEPT = 16


@dataclass(frozen=True)
class Language:
    """How a table hears, and which words it has. Two are equal if they are saved alike."""

    saved: str  # as JSON
    accent: Accent = field(compare=False)
    lexicon: Lexicon | None = field(compare=False)


@dataclass(frozen=True)
class Options:
    """The players' names if they have any, their language, and whether coarse words are barred."""

    names: tuple[str, ...] | None
    language: Language
    family: bool

    def to_data(self) -> dict[str, Any]:
        """Return what a save holds."""
        return {"names": self.names, "family": self.family, **json.loads(self.language.saved)}


def checked_options(
    players: int,
    names: Iterable[str] | None = None,
    accent: str | Accent = "standard",
    lexicon: Lexicon | None = None,
    family: bool = False,
) -> Options:
    """Return the options of a new game."""
    as_store(lexicon)
    return Options(
        _checked_names(names, players), _language(as_accent(accent), lexicon), bool(family)
    )


def saved_options(data: dict[str, Any], players: int) -> Options:
    """Return the options that a save holds."""
    names = None if data.get("names") is None else saved_field(data, "names", list)
    family = saved_field(data, "family", bool)
    with as_damage():
        language = _saved_language(_as_json(data.get("accent"), data.get("lexicon")))
        return Options(_checked_names(names, players), language, family)


def _checked_names(names: Iterable[str] | None, players: int) -> tuple[str, ...] | None:
    if names is None:
        return None
    is_list = isinstance(names, Iterable) and not isinstance(names, str)
    listed = list(first_of(names, MAX_PLAYERS + 1)) if is_list else []
    if len(listed) != players:
        raise InputError(f"names must be a list with a name for each of the {players} players")
    tidied = tuple(checked_text(name, Message("a name"), _LONGEST_NAME) for name in listed)
    for name in tidied:
        if not name or printable(name) != name:
            raise InputError(f"a name can't be empty or hold a control character: {quoted(name)}")
    return tidied


@lru_cache(maxsize=_LANGUAGES_KEPT)
def _language(accent: Accent, lexicon: Lexicon | None) -> Language:
    is_shipped = accent.name in accent_names() and accent == named_accent(accent.name)
    written = accent.name if is_shipped else {"name": accent.name, "texts": accent.texts}
    return Language(_as_json(written, lexicon and lexicon.to_data()), accent, lexicon)


@lru_cache(maxsize=_LANGUAGES_KEPT)
def _saved_language(saved: str) -> Language:
    """A server opens its save for each move, and all that is cached hangs on these two objects."""
    accent, words = json.loads(saved).values()
    if not isinstance(accent, str):
        name, texts = saved_field(accent, "name", str), saved_field(accent, "texts", list)
        accent = Accent.from_texts(name, texts)
    return Language(saved, as_accent(accent), None if words is None else Lexicon.from_data(words))


def _as_json(accent: object, lexicon: object) -> str:
    return json.dumps({"accent": accent, "lexicon": lexicon}, sort_keys=True)


PLAIN = checked_options(0)  # all that a save of format 1 can have
