"""Asking a command's query once from its arguments, or once for each row of --file."""

import sys
from argparse import Namespace
from collections.abc import Callable
from typing import TypeVar

from phonoludic.cli.output import NO, YES, print_json, styled, warn
from phonoludic.cli.sheet import Sheet
from phonoludic.cli.user_files import load_files
from phonoludic.messages import InputError
from phonoludic.queries import Command, JsonObject
from phonoludic.text.layout import Layout

_Result = TypeVar("_Result")


def run(
    arguments: Namespace,
    command: Command[_Result],
    show: Callable[[_Result, Namespace], int],
    layout: Layout,
    sheet: Sheet,
    *,
    remark: Callable[[_Result, Namespace], str | None] = lambda *_: None,
    **extras: object,
) -> int:
    """Return the status of one query, or for a file 0 if every row was answered.

    `show` prints a result as text. `remark` gives what to say of it on stderr, in any format.
    `extras` go to every call.
    """
    subjects = command.required or [layout.main]
    query = {name: getattr(arguments, name) for name in subjects}
    given = [value not in (None, []) for value in query.values()]
    if arguments.file is not None and any(given):
        raise InputError(f"give the {subjects[0]} or --file, not both")
    if arguments.file is None and command.required and not all(given):
        raise InputError(f"give the {' and the '.join(subjects)}, or --file")
    settings = load_settings(arguments, command) | extras
    # Under --file, a table starts with what each row asked.
    leading = [] if arguments.file is None else ["line", *subjects]
    leading = [name for name in leading if name not in sheet.headings]

    def answer(query: JsonObject) -> int:
        reply = command.ask(query, **settings)
        if message := remark(reply.result, arguments):
            warn(message)
        if not (arguments.json or arguments.csv):
            return show(reply.result, arguments)
        if arguments.json:
            _print_json_answer(reply.answer, sheet, arguments)
        else:
            if arguments.file is None:
                sheet.print_header()
            asked = settings | query | {"line": arguments.line}
            sheet.print_rows(asked | reply.answer, [asked[name] for name in leading])
        return YES if (reply.answer[sheet.rows] if sheet.rows else reply.result) else NO

    if arguments.file is None:
        return answer(query)
    from phonoludic.cli.batch import answer_file  # json and csv would slow a single query's start

    if arguments.csv:
        sheet.print_header(leading)
    return answer_file(arguments, layout, answer)


def load_settings(arguments: Namespace, command: Command[_Result]) -> dict[str, object]:
    """Return what the options set for every query, reading the files that they name."""
    load_files(arguments)
    optional = [name for name, key in command.keys.items() if not key.required]
    return {name: getattr(arguments, name) for name in (*optional, "lexicon", "lang")}


def show_yes_or_no(
    describe: Callable[[_Result, str], str], result: _Result, arguments: Namespace
) -> int:
    """Print a result that is true or false, and return its status. Under --file it is one line."""
    text = describe(result, arguments.lang)
    print_text(text if arguments.file is None else text.replace("\n", ""), arguments)
    return YES if result else NO


def print_text(text: str, arguments: Namespace) -> None:
    """Print an answer, after its line if a person is reading or if it was asked for."""
    is_numbered = arguments.line is not None and (arguments.numbered or sys.stdout.isatty())
    print(f"{styled(f'{arguments.line}:', 'faint')} {text}" if is_numbered else text)


def _print_json_answer(answer: JsonObject, sheet: Sheet, arguments: Namespace) -> None:
    """A list is printed an item a line. Under --file a row gets one line, so all of it."""
    if arguments.file is not None:
        print_json(answer | {"line": arguments.line})
    else:
        for item in answer[sheet.rows] if sheet.rows and not sheet.is_whole else [answer]:
            print_json(item)
