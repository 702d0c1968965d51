"""--file: rows and JSON lines in, one answer a row out."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import nullcontext
from typing import TypeVar

from phonoludic.cli.options import notices_about
from phonoludic.cli.output import BAD_INPUT, YES, print_json, warn
from phonoludic.errors import InputError, PhonoludicError
from phonoludic.queries import JsonObject
from phonoludic.text.files import Lines, open_lines
from phonoludic.text.table import Layout, Row, read_rows

_Item = TypeVar("_Item")


def rows_of(path: str, layout: Layout, *, replying: bool = False) -> Iterator[Row]:
    """Yield the rows of a file, or of stdin as they arrive."""
    if path == "-" and sys.stdin is None:
        raise InputError("there is no stdin to read")
    with (
        nullcontext(Lines(sys.stdin.buffer, "stdin")) if path == "-" else open_lines(path) as lines
    ):
        yield from read_rows(lines, layout, notices_about(path), replying=replying and path == "-")


def with_progress(items: Iterable[_Item], unit: str, total: int | None = None) -> Iterable[_Item]:
    """Show progress on a terminal, unless the results are already scrolling there."""
    if not sys.stderr.isatty() or sys.stdout.isatty():
        return items
    from tqdm import tqdm

    counted: Iterable[_Item] = tqdm(items, unit=f" {unit}", total=total, delay=0.5, leave=False)
    return counted


def answer_file(
    arguments: Namespace,
    headings: Mapping[str, str],
    answer: Callable[[JsonObject], int],
    *,
    free_text: bool = False,
) -> int:
    """Answer each row. A bad one is reported, and the rest go on."""
    layout = Layout(headings, len(headings), "cards" if "cards" in headings else "", free_text)
    status = YES
    for row in with_progress(rows_of(arguments.file, layout, replying=arguments.json), "rows"):
        try:
            answer(query_of(row, layout))
        except PhonoludicError as error:
            report(row.line, error, arguments)
            status = status if row.skipped else BAD_INPUT
        if arguments.file == "-":
            sys.stdout.flush()
    return status


def report(line: int, error: PhonoludicError, arguments: Namespace) -> None:
    """Say what is wrong with a row."""
    if arguments.json:
        print_json({"line": line, "error": str(error)})
    else:
        warn(f"line {line}: {error}")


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


def _parsed(line: str) -> JsonObject:
    try:
        query: JsonObject = json.loads(line)  # the line starts with a brace
    except (ValueError, RecursionError) as error:
        raise InputError(f"the line is not valid JSON: {str(error)[:100]}") from None
    return query
