"""The flags of a command, drawn from the arguments that a function or a dataclass declares."""

from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Iterable
from typing import Any, Literal, get_args, get_origin

from phonoludic.asking.arguments import Argument, alternatives
from phonoludic.cli.output import LANGUAGE, worded
from phonoludic.cli.user_files import add_word_lists
from phonoludic.locale import languages
from phonoludic.messages import Message

_WHOLE_ITEMS = ("also",)  # a phrase may hold a comma, which parts the items of any other list


def add_flags(parser: Any, arguments: Iterable[Argument]) -> None:
    """Add a flag for each argument to a parser or a group. One not given stays unset."""
    for argument in arguments:
        if argument.name == "lexicon":
            add_word_lists(parser)
            continue
        name, types = argument.name.replace("_", "-"), list(alternatives(argument.annotation))
        shared: dict[str, Any] = {"dest": argument.name, "default": SUPPRESS}
        if types != [bool]:
            parser.add_argument(f"--{name}", help=help_of(argument), **shared, **_taking(argument))
        elif argument.default is not True:
            parser.add_argument(f"--{name}", help=help_of(argument), action="store_true", **shared)
        if argument.default is True:
            opposite = Message("the opposite of: {help}", help=argument.help or name)
            told = opposite if types == [bool] else Message("the same as --{name} none", name=name)
            parser.add_argument(f"--no-{name}", help=worded(told), action="store_false", **shared)


def flag_values(namespace: Namespace, arguments: Iterable[Argument]) -> dict[str, Any]:
    """Return the arguments that the flags set."""
    values = {argument.name: getattr(namespace, argument.name, None) for argument in arguments}
    return {name: value for name, value in values.items() if value is not None}


def add_output(parser: ArgumentParser, *, csv: bool = False) -> None:
    """Add --json and --lang, and --csv for a command whose answers make a table."""
    formats = parser.add_mutually_exclusive_group()
    as_json = Message("print one JSON object a line")
    formats.add_argument("--json", action="store_true", help=worded(as_json))
    if csv:
        formats.add_argument("--csv", action="store_true", help=worded(Message("print a table")))
    language = Message("the language of explanations and errors")
    parser.add_argument(
        "--lang", choices=languages(), default=LANGUAGE.get(), help=worded(language)
    )


def help_of(argument: Argument) -> str | None:
    """Return an argument's help, with its default if that is a number or a name."""
    if argument.help and type(argument.default) in (int, str):
        message = Message("{help} (default: {default})", help=argument.help)
        return worded(message.given(default=argument.default))
    return worded(argument.help) if argument.help else None


def _taking(argument: Argument) -> dict[str, Any]:
    """Return how argparse reads a flag's value."""
    types = list(alternatives(argument.annotation))
    lists = [own for own in types if get_origin(own) not in (None, Literal)]
    if lists:
        types = list(alternatives(get_args(lists[0])[0]))
    choices = [value for own in types if get_origin(own) is Literal for value in get_args(own)]
    is_number = int in types or any(type(choice) is int for choice in choices)
    read = (_number_or_name if str in types else int) if is_number else str
    if types == [float]:
        return {"type": float, "metavar": "N"}
    metavar = "N" if is_number else argument.name[0].upper()
    if not lists:
        return {"type": read, **({"choices": choices} if choices else {"metavar": metavar})}
    if argument.name in _WHOLE_ITEMS:
        return {"action": "append", "metavar": metavar}

    def items(text: str) -> list[object]:
        return [read(item.strip()) for item in text.split(",") if item.strip()]

    items.__name__ = read.__name__  # argparse names it in an error
    return {"action": "extend", "type": items, "metavar": f"{metavar},{metavar}"}


def _number_or_name(text: str) -> int | str:
    return int(text) if text.isdecimal() else text
