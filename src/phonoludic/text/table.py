"""The one reader of users' tables: any separator, with or without a header and a title."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, count, islice
from typing import NamedTuple

from phonoludic.messages import InputError, Message, quoted
from phonoludic.text.cells import JSON, cells_of, records, separator_of
from phonoludic.text.header import Header, find_header
from phonoludic.text.layout import Cells, Layout
from phonoludic.text.typed import MAX_TEXT, tidy

_LOOK_AHEAD = 200  # lines, from which the separator and the header are told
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
        cleaned = map(_without_debris, texts)
        lines = records(zip(cleaned, self._numbers, strict=False))
        first = list(islice(lines, _LOOK_AHEAD))
        if not self._start:
            seen = {n: text[:MAX_TEXT] for text, n in first if not JSON.match(text)}
            self._separator = mark = separator_of([*seen.values()])
            rows = {n: cells_of(text, mark) for n, text in seen.items() if not _REMARK.match(text)}
            self._start, self._header = find_header(rows, self._layout, self._is_whole)
        for text, number in chain(first, lines):
            try:
                if text.strip(" \t"):
                    yield self._row(number, text)
            except InputError as error:
                yield Row(number, {}, error=error.message)

    def _row(self, number: int, text: str) -> Row:
        if len(text) > MAX_TEXT:
            raise InputError("the line has more than {limit:,} characters", limit=MAX_TEXT)
        if JSON.match(text):
            return Row(number, {}, json=text)
        row = cells_of(text, self._separator_in(text))
        if number < self._start or _REMARK.match(text) or not any(row):
            skipped = Message("skipped {text}", text=quoted(tidy(text)))
            return Row(number, {}, error=skipped, skipped=True, text=text if any(row) else "")
        if self._header and number == self._start:
            return self._take(self._header, number, text)
        # Files that were joined end to end each have their header.
        if len(row) > 1 and self._layout.column_of(row[0] or row[1]):
            header = Header(row, self._layout)
            if header.is_unmistakable() or (self._header and row == self._header.texts):
                return self._take(header, number, text)
        if self.fault:
            raise InputError(self.fault)
        cells = self._header.cells(row) if self._header else self._layout.by_position(row)
        return Row(number, cells, headed=bool(self._header), text=text)

    def _separator_in(self, text: str) -> str:
        if self._layout.free_text and not (self._header and len(self._header.texts) > 1):
            return "\t" if "\t" in text else ""
        is_usual = self._header or (self._separator and self._separator in text)
        return self._separator if is_usual else separator_of([text])

    def _take(self, header: Header, number: int, text: str) -> Row:
        try:
            self._header, self.fault = header, None
            return Row(number, {}, error=header.settle(), skipped=True, headed=True, text=text)
        except InputError as error:
            self.fault = error.message
            raise


def _without_debris(text: str) -> str:
    """A line of nothing else becomes an empty cell: it wasn't blank, so a pipe owes it a reply."""
    clean = _DEBRIS.sub("", text)
    return clean if clean == text or clean.strip(" \t") else '""'
