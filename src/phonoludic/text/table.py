"""The one reader of users' tables: any separator, with or without a header and a title."""

import os
import re
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from itertools import chain, islice
from typing import NamedTuple

from phonoludic.messages import InputError, quoted
from phonoludic.text.cells import cells_of, is_json, is_remark, records, separator_of
from phonoludic.text.columns import Columns, columns_of
from phonoludic.text.encodings import IsWord
from phonoludic.text.files import Arrival, Line, Lines, Notice, open_lines
from phonoludic.text.header import Candidate, find_header, has_heading, is_unmistakable
from phonoludic.text.layout import Cells, Layout
from phonoludic.text.typed import tidy

_LOOK_AHEAD = 200  # lines, from which the separator and the header are told
_MOST_FAULTS = 10
_FAILED_FORMULA = re.compile(r"#(?:N/A|DIV/0!|[A-Z]{3,7}[!?])")


class Row(NamedTuple):
    """A row's cells by column, or the line itself when it is JSON, or why it can't be read."""

    line: int
    cells: Cells
    json: str = ""
    error: str = ""
    skipped: bool = False  # it holds no query, and `error` says so
    headed: bool = False  # a header named its columns

    def get(self, column: str) -> str:
        """Return a column's cell, or "" if it is empty."""
        return self.cells.get(column, [""])[0]


def read_rows(lines: Lines, layout: Layout) -> Iterator[Row]:
    """Yield the rows of a table as they arrive. What is skipped goes to the lines' `notice`.

    In a conversation every line that isn't blank is yielded, since a program waits for its reply.
    """
    table = _Table(lines, layout)
    has_rows = False
    for line in records(lines):
        if not line.blank:
            row = table.row(line)
            has_rows = has_rows or not row.skipped
            if not row.skipped or lines.arrival is Arrival.CONVERSATION:
                yield row
    if not has_rows:
        lines.notice("no rows")


class _Table:
    """What is known of a table so far: its separator, its title and its header."""

    def __init__(self, lines: Lines, layout: Layout) -> None:
        self._lines, self._layout = lines, layout
        self._columns: Columns | None = None
        self._fault = ""  # of a conversation's header, under which no row can be read
        self._has_begun = False
        first = lines.ahead(_LOOK_AHEAD)
        self._separator = separator_of([line.text for line in first])
        self._header = find_header(
            first, self._separator, layout, is_whole=lines.arrival is Arrival.FILE
        )
        self._title_ends = (
            self._header.line.number - 1 if self._header else _title_length(first, self._separator)
        )

    def row(self, line: Line) -> Row:
        """Read a line."""
        if line.error:
            return Row(line.number, {}, error=line.error)
        if is_json(line.text):
            return Row(line.number, {}, json=line.text)
        separator = self._separator_in(line.text)
        cells = cells_of(line.text, separator)
        if not any(cells):
            return Row(line.number, {}, error="the row is empty", skipped=True)
        if line.number <= self._title_ends or is_remark(line.text):
            return self._skip(line, f"skipped {quoted(tidy(line.text))}")
        header = self._header_at(line, separator, cells)
        is_first, self._has_begun = not self._has_begun, True
        if header:
            return self._take_header(header)
        if is_first and len(cells) > 1 and has_heading(cells, self._layout):
            self._lines.notice(f"line {line.number}: read as a row, though it may be a header")
        try:
            if self._fault:
                raise InputError(self._fault)
            return Row(line.number, self._cells(cells), headed=bool(self._columns))
        except InputError as error:
            return Row(line.number, {}, error=str(error))

    def _separator_in(self, text: str) -> str:
        if self._layout.free_text and not self._has_several_columns():
            return "\t" if "\t" in text else ""
        if self._header or (self._separator and self._separator in text):
            return self._separator
        return separator_of([text])

    def _has_several_columns(self) -> bool:
        return self._header is not None and len(self._header.headings) > 1

    def _header_at(self, line: Line, separator: str, cells: list[str]) -> Candidate | None:
        if self._header and line.number == self._header.line.number:
            return self._header
        if self._lines.arrival is Arrival.CONVERSATION and not self._has_begun:
            return find_header([line], separator_of([line.text]), self._layout, is_whole=False)
        if len(cells) > 1 and self._layout.heading(next(filter(None, cells))).is_known:
            headings = [*map(self._layout.heading, cells)]
            is_repeat = self._header is not None and headings == self._header.headings
            if is_repeat or is_unmistakable(headings, self._layout):
                return Candidate(line, separator, headings)
        return None

    def _take_header(self, header: Candidate) -> Row:
        self._header, self._separator = header, header.separator
        try:
            self._columns, self._fault = columns_of(header, self._layout), ""
        except InputError as error:
            self._fault = f"line {header.line.number}: {error}"
            if self._lines.arrival is Arrival.CONVERSATION:
                return Row(header.line.number, {}, error=str(error))
            raise InputError(f"{self._lines.name}, {self._fault}") from None
        ignored = ", ".join(self._columns.ignored)
        return self._skip(
            header.line, "skipped the header" + (ignored and f", and its columns {ignored}")
        )

    def _skip(self, line: Line, message: str) -> Row:
        self._lines.notice(f"line {line.number}: {message}")
        return Row(line.number, {}, error=message, skipped=True)

    def _cells(self, row: list[str]) -> Cells:
        while not row[-1]:
            row.pop()
        if not self._columns:
            cells = _by_position(row, self._layout)
        elif len(row) > self._columns.width and not self._columns.surplus:
            raise InputError(f"{len(row)} cells, but the header has {self._columns.width}")
        else:
            cells = self._columns.cells(row)
        for cell in chain.from_iterable(cells.values()):
            if _FAILED_FORMULA.fullmatch(cell):
                raise InputError(f"{cell} is a spreadsheet's error, not a value")
        return cells


def _title_length(first: list[Line], separator: str) -> int:
    """With no header, a title is a line of several words set apart by an empty one."""
    if len(first) < 3 or not separator or any(cells_of(first[1].text, separator)):
        return 0
    cells = [*filter(None, cells_of(first[0].text, separator))]
    return int(len(cells) == 1 and " " in cells[0])


def _by_position(row: list[str], layout: Layout) -> Cells:
    if layout.repeated or layout.free_text:
        return {layout.main: [*filter(None, row)]}
    if len(row) > layout.positional:
        row = row[next(at for at, cell in enumerate(row) if cell) :]
    if len(row) > layout.positional:
        raise InputError(f"{len(row)} cells, but at most {layout.positional} are expected")
    return {column: [cell] for column, cell in zip(layout.columns, row, strict=False) if cell}


def all_rows(
    path: str | os.PathLike[str], layout: Layout, limit: int, notice: Notice | None, is_word: IsWord
) -> list[Row]:
    """Return the rows of a file that is used whole. Too many are refused before any is used."""
    with open_lines(path, notice=notice, is_word=is_word) as lines:
        rows = list(islice(read_rows(lines, layout), limit + 1))
    if len(rows) > limit:
        raise InputError(f"{lines.name} has more than {limit:,} rows")
    return rows


def with_reporting(
    rows: list[Row], path: str | os.PathLike[str]
) -> Iterator[tuple[Row, AbstractContextManager[None]]]:
    """Yield each row of a file with a context that collects its error.

    When the rows are used up, one InputError lists the faults by line.
    """
    faults: list[str] = []

    @contextmanager
    def reporting(row: Row) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            faults.append(f"line {row.line}: {error}")

    for row in rows:
        if row.error or row.json:
            faults.append(f"line {row.line}: {row.error or 'JSON is not read here'}")
        else:
            yield row, reporting(row)
        if len(faults) >= _MOST_FAULTS:
            break
    if faults:
        raise InputError(f"{os.fspath(path)}, {'; '.join(faults)}")
