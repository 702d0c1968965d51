"""The form of every query. Nothing here prints, exits or reads a file."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from inspect import getfullargspec
from typing import Any, ClassVar, Generic, Self, TypeVar

from phonoludic.asking.arguments import Argument, arguments_of
from phonoludic.asking.columns import columns_of
from phonoludic.locale import ENGLISH
from phonoludic.messages import Message, check_language
from phonoludic.text.layout import Layout

JsonObject = dict[str, Any]
Style = Callable[[str, str], str]  # takes a text and "yes", "no", "strong" or "faint"
_Result = TypeVar("_Result")
_ENVELOPE = (
    Argument("id", Any, None, Message("comes back in the answer"), False),
    Argument("lang", str, ENGLISH, Message("the language of explanations and errors"), False),
)


class Query(Generic[_Result]):
    """A kind of question, and as an instance one that has been answered.

    The signature of `function` declares the arguments: its positional ones are the subjects, and
    the others the options. A subclass sets it and `summary`, and writes `lines`.
    """

    function: ClassVar[Callable[..., Any]]
    summary: ClassVar[Message]
    help: ClassVar[Mapping[str, Message]] = {}
    examples: ClassVar[tuple[str, ...]] = ()  # what follows the command's name
    is_a_command: ClassVar[bool] = True  # every query is a route
    layout: ClassVar[Layout | None] = None  # of a file; by default a column for each subject
    columns: ClassVar[str] = ""  # of a table; by default the fields of what `function` returns

    def __init__(self, given: Mapping[str, Any], language: str = ENGLISH) -> None:
        """Answer at once. `given` holds arguments as the library takes them."""
        self.language = language
        self.given = given
        self.asked = {**self.defaults(), **given}
        self.result = self.find_result()

    @classmethod
    def from_json(cls, data: JsonObject, language: str = ENGLISH, **settings: Any) -> Self:
        """Check a JSON object and answer it. A null is the same as no key.

        `settings` come from the program and are trusted: values for the keys that the object leaves
        out, and the `lexicon`, which it may not set.
        """
        from phonoludic.asking.json_form import values_of
        from phonoludic.declared import checked

        present = {key: value for key, value in data.items() if value is not None and key != "id"}
        given = values_of(checked(present, cls.declaration()))
        language = given.pop("lang", language)
        check_language(language)
        return cls(settings | given, language)

    @classmethod
    @cache
    def arguments(cls) -> list[Argument]:
        """Return the arguments of `function`, with any that `call` adds or declares otherwise."""
        return arguments_of(cls.function, cls.call, help=cls.help)

    @classmethod
    @cache
    def subjects(cls) -> list[str]:
        """Return the names of what the query is about."""
        return [argument.name for argument in cls.arguments() if argument.is_subject]

    @classmethod
    @cache
    def defaults(cls) -> dict[str, Any]:
        """Return the value of each argument that may be left out."""
        return {own.name: own.default for own in cls.arguments() if not own.is_required}

    @classmethod
    @cache
    def declaration(cls) -> Any:
        """Return the msgspec type of the query as JSON."""
        from phonoludic.asking.json_form import json_form

        own = (argument for argument in cls.arguments() if argument.name != "lexicon")
        return json_form(cls.__name__, [*own, *_ENVELOPE])

    @classmethod
    def table_columns(cls) -> str:
        """Return the columns of `--csv`."""
        return cls.columns or columns_of(getfullargspec(cls.function).annotations["return"])

    @classmethod
    def from_cells(cls, cells: Mapping[str, list[str]]) -> JsonObject:
        """Return the JSON query that a row of a file stands for."""
        return {name: " ".join(own) for name, own in cells.items()}

    def call(self, **arguments: Any) -> Any:
        """Call the library."""
        return type(self).function(**arguments)

    def find_result(self) -> _Result:
        """Return what the query found."""
        result: _Result = self.call(**self.asked)
        return result

    def __bool__(self) -> bool:
        """Whether the answer is a yes."""
        return bool(self.result)

    def answer(self) -> JsonObject:
        """Return the JSON answer: the result's data, and its explanation if it has one."""
        result: Any = self.result
        answer: JsonObject = result.to_dict()
        if hasattr(result, "explain"):
            answer["explanation"] = result.explain(self.language)
        return answer

    def json_lines(self) -> Iterable[JsonObject]:
        """Return what `--json` prints for a single query."""
        return [self.answer()]

    def rows(self) -> Iterable[JsonObject]:
        """Return the data of each row of a table."""
        return [self.asked | self.answer()]

    def lines(self, styled: Style) -> Iterable[str]:
        """Return the answer as text. Further keyword arguments become flags of the command."""
        raise NotImplementedError

    def file_line(self, styled: Style, **flags: Any) -> str:
        """Return the answer as text, where each row of a file gets one line."""
        return "".join(self.lines(styled, **flags))

    def remarks(self) -> Iterable[Message]:
        """Return what to say beside the answer, in any format."""
        return ()

    def table_remarks(self) -> Iterable[Message]:
        """Return what a table has no column for."""
        return ()

    def say(self, message: Message) -> str:
        """Word a message in the query's language."""
        return message.explain(self.language)


def id_of(data: JsonObject) -> JsonObject:
    """Return what a query's answer, or its error, has so that a program can tell whose it is."""
    return {"id": data["id"]} if "id" in data else {}
