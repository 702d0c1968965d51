"""Printing a query's answers as text, as JSON or as a table."""

import sys
from argparse import Namespace
from typing import Any

from phonoludic.asking.query import JsonObject, Query
from phonoludic.cli.output import print_json, styled, warn
from phonoludic.cli.sheet import Sheet
from phonoludic.messages import Message


class Printer:
    """Prints in the format that a command was asked for. `text_flags` go to the query's `lines`."""

    def __init__(
        self, query: type[Query[Any]], arguments: Namespace, text_flags: dict[str, Any]
    ) -> None:
        self._arguments, self._text_flags = arguments, text_flags
        self._sheet = Sheet(query.table_columns()) if arguments.csv else None
        self._leading: list[str] = []

    def start_table(self, leading: tuple[str, ...] = ()) -> None:
        """Print the header of a table. `leading` names what each row of a file asked."""
        if self._sheet:
            self._leading = [name for name in leading if name not in self._sheet.headings]
            self._sheet.print_header(self._leading)

    def show(self, answered: Query[Any]) -> None:
        """Print a single query's answer."""
        if self._sheet:
            for row in answered.rows():
                self._sheet.print_row(row)
        elif self._arguments.json:
            for data in answered.json_lines():
                print_json(data)
        else:
            for line in answered.lines(styled, **self._text_flags):
                print(line)
        for remark in self._remarks(answered):
            warn(remark)

    def show_row(self, answered: Query[Any], line: int, envelope: JsonObject) -> None:
        """Print the answer to a line of a file. In JSON it also has the keys of `envelope`."""
        if self._sheet:
            asked = answered.asked | {"line": line}
            for row in answered.rows():
                self._sheet.print_row(row, [asked[name] for name in self._leading])
        elif self._arguments.json:
            print_json(answered.answer() | envelope | {"line": line})
            return  # it holds all that a remark would say
        else:
            text = answered.file_line(styled, **self._text_flags)
            is_numbered = self._arguments.numbered or sys.stdout.isatty()
            print(f"{styled(f'{line}:', 'faint')} {text}" if is_numbered else text)
        for remark in self._remarks(answered):
            warn(Message("line {line}: {problem}", line=line, problem=remark))

    def _remarks(self, answered: Query[Any]) -> list[Message]:
        remarks = [*answered.remarks(), *(answered.table_remarks() if self._sheet else ())]
        if remarks:
            sys.stdout.flush()  # so that they come after the answer
        return remarks
