"""The arguments that a function or a dataclass declares. Flags and JSON both derive from them."""

from collections.abc import Callable, Iterator, Mapping
from inspect import Parameter, signature
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, Union, get_args, get_origin

from phonoludic.messages import Message

# An option has one name everywhere, and so one help.
_SHARED_HELP = {
    "accent": Message("an accent's name, or a rule file"),
    "family": Message("leave out coarse words"),
    "limit": Message("the most results to give"),
    "rules": Message("standard, forts-en-theme or by-ear"),
    "vocabulary": Message("children, common, dictionary or all"),
}


class Argument(NamedTuple):
    """One argument. A subject is what a query is about, and any other is an option."""

    name: str
    annotation: Any
    default: Any
    help: Message | None
    is_subject: bool

    @property
    def is_required(self) -> bool:
        """Whether it has no default."""
        return self.default is Parameter.empty


def arguments_of(
    *declarations: Callable[..., Any], help: Mapping[str, Message] | None = None
) -> list[Argument]:
    """Return the arguments of some functions or dataclasses. A later one's replace their namesakes.

    An argument's help is in `help`, or is the message in its `Annotated` type.
    """
    helps = {**_SHARED_HELP, **(help or {})}
    found = {}
    for declaration in declarations:
        for name, parameter in signature(declaration).parameters.items():
            if parameter.kind is Parameter.VAR_KEYWORD or name == "self":
                continue
            annotation = parameter.annotation
            if parameter.kind is Parameter.VAR_POSITIONAL:
                annotation = list[annotation]  # type: ignore[valid-type]
            notes = getattr(annotation, "__metadata__", ())
            own_help = next((note for note in notes if isinstance(note, Message)), helps.get(name))
            is_subject = parameter.kind is not Parameter.KEYWORD_ONLY
            found[name] = Argument(name, annotation, parameter.default, own_help, is_subject)
    return list(found.values())


def alternatives(annotation: Any) -> Iterator[Any]:
    """Yield each type that an annotation allows, but for None."""
    origin = get_origin(annotation)
    if origin is Annotated:
        yield from alternatives(get_args(annotation)[0])
    elif origin in (Union, UnionType):
        for member in get_args(annotation):
            yield from alternatives(member)
    elif annotation is not NoneType:
        yield annotation
