"""--file: rows and JSON lines in, one answer a row out."""

import sys
from argparse import Namespace
from collections.abc import Callable
from typing import Any

from phonoludic.asking.query import JsonObject, Query, id_of
from phonoludic.cli.output import BAD_INPUT, YES, print_json, warn
from phonoludic.cli.printer import Printer
from phonoludic.cli.user_files import rows_of
from phonoludic.declared import parsed
from phonoludic.g2p.cards import checked_card
from phonoludic.g2p.user_rows import on_line
from phonoludic.locale import languages
from phonoludic.matching.pairs import MAX_DECK
from phonoludic.messages import InputError, Message, PhonoludicError
from phonoludic.progress import followed
from phonoludic.queries.pairs import Pairs
from phonoludic.text.layout import Layout
from phonoludic.text.table import Row


def answer_file(
    query: type[Query[Any]], settings: dict[str, Any], printer: Printer, arguments: Namespace
) -> int:
    """Answer each row, with the options in `settings` unless it has its own."""
    if query is Pairs:
        return _answer_as_one_set(settings, printer, arguments)

    def answer(row: Row, data: JsonObject) -> None:
        printer.show_row(query.from_json(data, arguments.lang, **settings), row.line, id_of(data))

    printer.start_table(("line", *query.subjects()))
    return _each_row(query, answer, arguments)


def _answer_as_one_set(settings: dict[str, Any], printer: Printer, arguments: Namespace) -> int:
    """The rows add up to one set of cards, and a JSON line is a set of its own."""
    if arguments.numbered:
        raise InputError("--numbered is not for pairs, whose cards come from any two lines")
    cards: list[str] = []

    def answer(row: Row, data: JsonObject) -> None:
        if not row.json:
            cards.extend([checked_card(card, Message("a card")) for card in data["cards"]])
        elif arguments.json:
            answered = Pairs.from_json(data, arguments.lang, **settings)
            printer.show_row(answered, row.line, id_of(data))
        else:
            printer.show(Pairs.from_json(data, arguments.lang, **settings))

    printer.start_table()
    status = _each_row(Pairs, answer, arguments, is_enough=lambda: len(cards) > MAX_DECK)
    if cards:
        printer.show(Pairs(settings | {"cards": cards}, arguments.lang))
    return status


def _each_row(
    query: type[Query[Any]],
    answer: Callable[[Row, JsonObject], None],
    arguments: Namespace,
    is_enough: Callable[[], bool] = bool,
) -> int:
    """A bad row is reported, and the rest go on."""
    status, subjects = YES, query.subjects()
    layout = query.layout or Layout({name: name for name in subjects}, positional=len(subjects))
    rows = rows_of(arguments.file, layout, replying=arguments.json, encoding=arguments.encoding)
    is_typed = arguments.file == "-" and sys.stdin is not None and sys.stdin.isatty()
    for row in rows if is_typed else followed(rows, "rows"):
        data: JsonObject = {}
        try:
            if row.error:
                raise InputError(row.error)
            data = parsed(row.json) if row.json else query.from_cells(row.cells)
            answer(row, data)
        except PhonoludicError as error:
            report(row, error, arguments, data)
            status = status if row.skipped else BAD_INPUT
        if arguments.file == "-":
            sys.stdout.flush()
        if is_enough():
            break
    return status


def report(row: Row, error: PhonoludicError, arguments: Namespace, data: JsonObject) -> None:
    """Say what is wrong with a row. In JSON, that is in the language of its query."""
    if not arguments.json:
        warn(on_line(row.line, error))
        return
    language = data["lang"] if data.get("lang") in languages() else arguments.lang
    failure = {"line": row.line, "error": error.explain(language)}
    if row.skipped:
        failure["skipped"] = True
    try:
        print_json(failure | id_of(data))
    except InputError:  # the id is what can't be written
        print_json(failure)
