"""--file: rows and JSON lines in, one answer a row out."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext
from typing import Any, TypeVar

from phonoludic._errors import InputError, PhonoludicError
from phonoludic.cli.options import notices_about
from phonoludic.cli.output import BAD_INPUT, YES, print_json, warn
from phonoludic.cli.queries import Shape
from phonoludic.matching.rules import Rules
from phonoludic.text.files import Lines, open_lines
from phonoludic.text.table import Layout, Row, read_rows
from phonoludic.text.typed import quoted

_Item = TypeVar("_Item")
_FLAGS = ("liaison", "spoken")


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


def answer_file(arguments: Namespace, shape: Shape, answer: Callable[[Namespace], int]) -> int:
    """Answer each row. A bad one is reported, and the rest go on."""
    repeated = "cards" if "cards" in shape.columns else ""
    layout = Layout(shape.columns, len(shape.columns), repeated, shape.free_text)
    status = YES
    for row in with_progress(rows_of(arguments.file, layout, replying=arguments.json), "rows"):
        try:
            answer(Namespace(**vars(arguments) | query_of(row, shape)))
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


def query_of(row: Row, shape: Shape) -> dict[str, Any]:
    """Return the arguments that a row sets."""
    if row.error:
        raise InputError(row.error)
    query: dict[str, Any]
    if row.json:
        query = _from_json(row.json, shape)
    else:
        query = {name: " ".join(cells) for name, cells in row.cells.items()}
        if cards := row.cells.get("cards"):
            query["cards"] = cards if len(cards) > 1 else cards[0].replace("+", " ").split()
        query = {"answer": ""} | query if "answer" in shape.columns else query
    if missing := [name for name in shape.required if query.get(name) is None]:
        raise InputError(f"the row has no {missing[0]}")
    return query


def _from_json(line: str, shape: Shape) -> dict[str, Any]:
    try:
        query: dict[str, Any] = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise InputError(f"the line is not valid JSON: {str(error)[:100]}") from None
    keys = [*shape.columns, *shape.options]
    for key, value in query.items():
        if key not in keys:
            raise InputError(f"unknown key {quoted(key)}; choose from {', '.join(keys)}")
        if key in _FLAGS and not isinstance(value, bool | None):
            raise InputError(f"{key} must be true or false")
    if not isinstance(query.get("cards", []), list):
        raise InputError("cards must be a list")
    if isinstance(rules := query.get("rules"), dict):
        if not set(rules) <= set(Rules._fields) or not all(
            isinstance(v, bool) for v in rules.values()
        ):
            raise InputError(f"rules takes true or false for: {', '.join(Rules._fields)}")
        query["rules"] = Rules(**rules)
    return {key: value for key, value in query.items() if value is not None}
