"""--file: rows and JSON lines in, one answer a row out."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress

from phonoludic.cli.output import BAD_INPUT, YES, print_json, warn
from phonoludic.cli.user_files import rows_of
from phonoludic.messages import InputError, PhonoludicError
from phonoludic.progress import followed
from phonoludic.queries import JsonObject, id_of
from phonoludic.text.layout import Layout
from phonoludic.text.table import Row


def answer_file(arguments: Namespace, layout: Layout, answer: Callable[[JsonObject], int]) -> int:
    """Answer each row. A bad one is reported, and the rest go on."""
    status = YES
    rows = rows_of(arguments.file, layout, replying=arguments.json)
    is_typed = arguments.file == "-" and sys.stdin is not None and sys.stdin.isatty()
    for row in rows if is_typed else followed(rows, "rows"):
        arguments.line = row.line
        try:
            answer(query_of(row, layout))
        except PhonoludicError as error:
            report(row, error, arguments)
            status = status if row.skipped else BAD_INPUT
        if arguments.file == "-":
            sys.stdout.flush()
    return status


def report(row: Row, error: PhonoludicError, arguments: Namespace) -> None:
    """Say what is wrong with a row."""
    if arguments.json:
        failure = {"line": row.line, "error": str(error)} | (
            {"skipped": True} if row.skipped else {}
        )
        with suppress(InputError):
            failure |= id_of(_parsed(row.json)) if row.json else {}
        print_json(failure)
    else:
        warn(f"line {row.line}: {error}")


def query_of(row: Row, layout: Layout) -> JsonObject:
    """Return the query that a row stands for, not yet checked."""
    if row.error:
        raise InputError(row.error)
    if row.json:
        return _parsed(row.json)
    query: JsonObject = {name: " ".join(cells) for name, cells in row.cells.items()}
    if cards := row.cells.get("cards"):
        query["cards"] = cards if len(cards) > 1 else cards[0].replace("+", " ").split()
    if "answer" in layout.columns:
        query.setdefault("answer", "")  # an empty cell is a player who said nothing
    return query


def _refuse(constant: str) -> None:
    """An id comes back in its answer, which must stay JSON."""
    raise ValueError(f"{constant} is no JSON value")


def _parsed(line: str) -> JsonObject:
    try:
        query: JsonObject = json.loads(line, parse_constant=_refuse)  # the line starts with a brace
    except (ValueError, RecursionError) as error:
        raise InputError(f"the line is not valid JSON: {str(error)[:100]}") from None
    return query
