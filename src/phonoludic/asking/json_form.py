"""Arguments as JSON gives them. msgspec checks that form, and writes its schema."""

from collections.abc import Iterable, Sequence
from dataclasses import is_dataclass
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from msgspec import UNSET, Meta, Struct, UnsetType, defstruct
from msgspec.structs import asdict

from phonoludic.asking.arguments import Argument, arguments_of
from phonoludic.g2p.user_words import Lexicon
from phonoludic.lexicon.word import Word
from phonoludic.matching.rules import Rules
from phonoludic.phonology.accent import Accent


def json_form(name: str, arguments: Iterable[Argument]) -> type[Struct]:
    """Return the type of a JSON object that holds some arguments, and nothing else."""
    fields: list[tuple[str, Any] | tuple[str, Any, Any]] = []
    for argument in arguments:
        written = _written(argument.annotation)
        if argument.help:
            written = Annotated[written, Meta(description=str(argument.help))]
        if argument.is_required:
            fields.append((argument.name, written))
        else:
            fields.append((argument.name, Union[written, UnsetType], UNSET))  # noqa: UP007
    return defstruct(name, fields, kw_only=True, forbid_unknown_fields=True)


def values_of(form: Struct) -> dict[str, Any]:
    """Return the arguments that a checked object sets, as the library takes them."""
    given = {name: value for name, value in asdict(form).items() if value is not UNSET}
    return {name: _made(value) for name, value in given.items()}


def _written(annotation: Any) -> Any:
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return Annotated[_written(parts[0]), *parts[1:]]
    if origin in (Union, UnionType):  # JSON names a word by its spelling
        return Union[*(_written(part) for part in parts if part is not Word)]
    if origin in (Iterable, Sequence):
        return list[_written(parts[0])]  # type: ignore[misc]
    if origin is tuple:
        return tuple[*map(_written, parts)]  # type: ignore[misc]
    if isinstance(annotation, type) and is_dataclass(annotation) and annotation not in _FORMS:
        # msgspec would pass over a key that a dataclass lacks, such as a misspelt one.
        _FORMS[annotation] = json_form(annotation.__name__, arguments_of(annotation))
    return _FORMS.get(annotation, annotation)


def _made(value: object) -> object:
    if isinstance(value, tuple):
        return tuple(map(_made, value))
    for kind, form in _FORMS.items():
        if isinstance(value, form):
            return kind(**values_of(value))
    return value


class AccentText(Struct, forbid_unknown_fields=True):
    """The text of a rule file, which can extend only a shipped accent."""

    text: str


class OwnWords(Struct, forbid_unknown_fields=True):
    """Words to add, as a list or with their IPA, and words to bar."""

    add: list[str] | dict[str, str | None] = []
    bar: list[str] = []


_FORMS: dict[Any, type[Struct]] = {Accent: AccentText, Lexicon: OwnWords}
_FORMS[Rules] = json_form("HouseRules", arguments_of(Rules))
