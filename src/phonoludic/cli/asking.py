"""Asking a command's query once from its arguments, or once for each row of --file."""

import sys
from argparse import Namespace
from collections.abc import Callable
from typing import TypeVar

from phonoludic.cli.options import load_files
from phonoludic.cli.output import NO, YES, print_json, styled
from phonoludic.errors import InputError
from phonoludic.queries import Command, JsonObject, Reply
from phonoludic.text.layout import Layout

_Result = TypeVar("_Result")


def run(
    arguments: Namespace,
    command: Command[_Result],
    show: Callable[[Reply[_Result], Namespace], int],
    layout: Layout,
    **extras: object,
) -> int:
    """Return the status of one query, or for a file 0 if every row was answered.

    `extras` go to every call.
    """
    required = {name: getattr(arguments, name) for name in command.required}
    given = [value not in (None, []) for value in required.values()]
    if arguments.file is not None and any(given):
        raise InputError(f"give the {command.required[0]} or --file, not both")
    if arguments.file is None and not all(given):
        raise InputError(f"give the {' and the '.join(required)}, or --file")
    settings = load_settings(arguments, command) | extras

    def answer(query: JsonObject) -> int:
        return show(command.ask(query, **settings), arguments)

    if arguments.file is None:
        return answer(required)
    from phonoludic.cli.batch import answer_file  # json and csv would slow a single query's start

    return answer_file(arguments, layout, answer)


def load_settings(arguments: Namespace, command: Command[_Result]) -> dict[str, object]:
    """Return what the options set for every query, reading the files that they name."""
    load_files(arguments)
    optional = [name for name, key in command.keys.items() if not key.required]
    return {name: getattr(arguments, name) for name in (*optional, "lexicon")}


def show_yes_or_no(
    describe: Callable[[_Result, str], str], reply: Reply[_Result], arguments: Namespace
) -> int:
    """Print a result that is true or false, and return its status. Under --file it is one line."""
    if arguments.json:
        print_answer(reply.answer, arguments)
    else:
        text = describe(reply.result, arguments.lang)
        print_text(text if arguments.file is None else text.replace("\n", ""), arguments)
    return YES if reply.result else NO


def print_listing(answer: JsonObject, key: str, arguments: Namespace) -> None:
    """Print the list under `key` an item a line. Under --file a row gets one line, so all of it."""
    for item in answer[key] if arguments.file is None else [answer]:
        print_answer(item, arguments)


def print_answer(answer: JsonObject, arguments: Namespace) -> None:
    """Print a JSON answer, with its line if it comes from a file."""
    print_json(answer if arguments.line is None else answer | {"line": arguments.line})


def print_text(text: str, arguments: Namespace) -> None:
    """Print an answer, after its line if a person is reading or if it was asked for."""
    is_numbered = arguments.line is not None and (arguments.numbered or sys.stdout.isatty())
    print(f"{styled(f'{arguments.line}:', 'faint')} {text}" if is_numbered else text)
