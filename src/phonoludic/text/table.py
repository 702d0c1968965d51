"""The one reader of users' tables: any separator, with or without a header and a title."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, count, islice
from typing import NamedTuple

from phonoludic.messages import InputError, Message, quoted
from phonoludic.text.cells import JSON, cells_of, records, separator_of
from phonoludic.text.columns import Columns
from phonoludic.text.header import Header, start_of
from phonoludic.text.layout import Cells, Layout
from phonoludic.text.typed import MAX_TEXT, tidy

_SEEN = 200  # lines and columns, from which the separator and the header are told
_REMARK = re.compile(r"# |#(?:\t[^\t]*)?$|sep=.$|```")  # or what programs put around a table
# Byte order marks, the padding of old exports, and colour codes copied from a terminal.
_DEBRIS = re.compile(r"[\ufeff\x00\x1a]|\x1b\[[0-9;]{0,20}m")


class Row(NamedTuple):
    """A row's cells by column, or the line itself when it is JSON, or why it can't be read."""

    line: int
    cells: Cells
    json: str = ""
    error: Message | None = None
    skipped: bool = False  # it holds no query, and `error` says so
    headed: bool = False  # a header named its columns
    text: str = ""  # as it was written

    def get(self, column: str) -> str:
        """Return a column's cell, or "" if it is empty."""
        return self.cells.get(column, [""])[0]


class Table:
    """What is known of a table so far. Unless it `is_whole`, more lines may always follow."""

    def __init__(self, layout: Layout, *, is_whole: bool = True) -> None:
        self._layout, self._is_whole = layout, is_whole
        self._numbers = count(1)
        self._header: Header | None = None
        self._start = 0  # the line of the header, or else of the first row
        self.fault: Message | None = None  # of the header, under which no row can be read

    def rows(self, texts: Iterable[str]) -> Iterator[Row]:
        """Yield a row for each of some more lines, but for the blank ones."""
        lines = records(zip(texts, self._numbers, strict=False))
        first = list(islice(lines, _SEEN))
        if not self._start:
            seen = {n: _DEBRIS.sub("", text[:MAX_TEXT]) for text, n in first}
            seen = {n: t for n, t in seen.items() if not (JSON.match(t) or _REMARK.match(t))}
            self._separator = separator_of([*seen.values()])
            rows = {n: cells_of(text, self._separator)[:_SEEN] for n, text in seen.items()}
            self._start, self._header = start_of(rows, self._layout, self._is_whole)
        for text, number in chain(first, lines):
            try:
                if text.strip(" \t"):
                    yield self._row(number, text)
            except InputError as error:
                yield Row(number, {}, error=error.message)

    def _row(self, number: int, text: str) -> Row:
        if len(text) > MAX_TEXT:
            raise InputError("the line has more than {limit:,} characters", limit=MAX_TEXT)
        if JSON.match(text := _DEBRIS.sub("", text)):
            return Row(number, {}, json=text)
        row = cells_of(text, self._separator_in(text))
        if number < self._start or _REMARK.match(text) or not any(row):
            skipped = Message("skipped {text}", text=quoted(tidy(text)))
            return Row(number, {}, error=skipped, skipped=True, text=text if any(row) else "")
        if header := self._header_in(number, row):
            return Row(number, {}, error=self._take(header), skipped=True, headed=True, text=text)
        if self.fault:
            raise InputError(self.fault)
        cells = self._columns.cells(row) if self._header else self._layout.by_position(row)
        return Row(number, cells, headed=bool(self._header), text=text)

    def _header_in(self, number: int, row: list[str]) -> Header | None:
        """Files that were joined end to end each have their header."""
        if self._header and (number == self._start or (row[1:] and row == self._header.texts)):
            return self._header
        if row[1:] and self._layout.column_of(row[0] or row[1]):
            return header if (header := Header(row[:_SEEN], self._layout)).is_unmistakable else None
        return None

    def _separator_in(self, text: str) -> str:
        if self._layout.free_text and not (self._header and len(self._header.texts) > 1):
            return "\t" if "\t" in text else ""
        is_usual = self._header or (self._separator and self._separator in text)
        return self._separator if is_usual else separator_of([text])

    def _take(self, header: Header) -> Message:
        self._header, self.fault = header, None
        try:
            self._columns = Columns(header)
        except InputError as error:
            self.fault = error.message
            raise
        if ignored := self._columns.ignored:
            return Message("skipped the header, and its columns {names}", names=ignored)
        return Message("skipped the header")
