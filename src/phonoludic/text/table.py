"""The one reader of users' tables: any separator, with or without a header and a title."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from itertools import chain, islice
from typing import NamedTuple

from phonoludic.errors import InputError
from phonoludic.text.files import Lines
from phonoludic.text.typed import MAX_TEXT, quoted, tidy, unaccented

_SEPARATORS = ("\t", ";", " + ", "|", ",")  # the least likely to be part of a text first
_MOST_FAULTS = 10
_HEADER_WITHIN = 12
_LONGEST_CELL = 20  # lines
_OTHER_COLUMNS = "id n no numero number note notes comment comments commentaire remarque"
_RANKS = ("first|premier|left|gauche", "second|deuxieme|right|droite", "third|troisieme")
_FAILED_FORMULA = re.compile(r"#(?:N/A|DIV/0!|[A-Z]{3,7}[!?])")
_OPEN_QUOTE = re.compile(r'(?:^|[\t;,|])\s*"(?:[^"]|"")*$')

Notice = Callable[[str], None]


class Layout(NamedTuple):
    """The columns that a kind of table has."""

    # Each column's possible headings, without accents, numbers or spaces. A table with no header
    # has the first `positional` of them, in this order.
    columns: Mapping[str, str]
    positional: int = 1
    repeated: str = ""  # a column that takes any number of cells
    free_text: bool = False  # with no header, a line is one text, commas and all


class Row(NamedTuple):
    """A row's cells by column, or the line itself when it is JSON, or why it can't be read."""

    line: int
    cells: Mapping[str, list[str]]
    json: str = ""
    error: str = ""
    skipped: bool = False  # it holds no query, and `error` says so

    def get(self, column: str) -> str:
        """Return a column's cell, or "" if it is empty."""
        return self.cells.get(column, [""])[0]


def read_rows(
    lines: Lines, layout: Layout, notice: Notice, *, replying: bool = False
) -> Iterator[Row]:
    """Yield the rows of a table as they arrive. What is skipped goes to `notice`.

    With `replying`, a program that is in conversation may be waiting for an answer to any line,
    so those that are skipped are yielded too.
    """
    separator = _separator(lines.first)
    header_line, names = _header(lines.first, separator, layout)
    if len(names) < 2 and layout.free_text and separator != "\t":
        separator = ""
    order = _numbered_order(_cells(lines.first[header_line - 1], separator), names)
    last_title = header_line - 1 if names else _title_length(lines.first, separator)
    rows = 0
    for number, line, in_conversation in _records(lines):
        skipped = ""
        if line is None:
            rows += 1
            yield Row(number, {}, error=f"the line has more than {MAX_TEXT:,} characters")
        elif _is_json(line):
            rows += 1
            yield Row(number, {}, json=line)
        elif not any(
            cells := _cells(line, separator, fall_back=not names and not layout.free_text)
        ):
            skipped = "the row is empty" if line.strip() else ""
        elif number == header_line:
            unused = [
                quoted(cell) for cell, name in zip(cells, names, strict=False) if cell and not name
            ]
            columns = f", and its columns {', '.join(unused[:8])}" if unused else ""
            skipped = f"skipped the header{columns}"
            notice(f"line {number}: {skipped}")
        elif number <= last_title or re.match(r"#(?:\s|$)|sep=.$|```", line):
            skipped = f"skipped {quoted(tidy(line))}"
            notice(f"line {number}: {skipped}")
        else:
            if order:
                cells += [""] * (len(order) - len(cells))
                cells[: len(order)] = [cells[at] for at in order]
            rows += 1
            yield _row(number, cells, names, layout)
        if skipped and replying and in_conversation:
            yield Row(number, {}, error=skipped, skipped=True)
    if not rows:
        notice("no rows")


def _records(lines: Lines) -> Iterator[tuple[int, str | None, bool]]:
    """Number the lines, joining those that a quoted cell runs over, except in a conversation.

    There the next line may never come until this one is answered. It shows as a first line that
    arrives alone, or as JSON.
    """
    numbered: Iterator[tuple[int, str | None]] = enumerate(lines, start=1)
    ahead: list[tuple[int, str | None]] = []
    in_conversation = len(lines.first) <= 2 or any(map(_is_json, lines.first))
    while item := ahead.pop(0) if ahead else next(numbered, None):
        number, line = item
        in_conversation = in_conversation or _is_json(line or "")
        if line and '"' in line and not in_conversation and _is_open(line):
            ahead += islice(numbered, _LONGEST_CELL - len(ahead))
            for count, (_, more) in enumerate(ahead, start=1):
                if more is None or '"' in more:
                    if more and re.match(r'(?:[^"]|"")*"\s*(?:[\t;,|]|$)', more):
                        line = " ".join(chain([line], (part or "" for _, part in ahead[:count])))
                        del ahead[:count]
                    break
        yield number, line if line is None or len(line) <= MAX_TEXT else None, in_conversation


def _is_json(line: str) -> bool:
    return line.lstrip().startswith("{")


def _is_open(line: str) -> bool:
    return line.count('"') % 2 == 1 and len(line) < 5_000 and bool(_OPEN_QUOTE.search(line))


def _separator(first: list[str]) -> str:
    """Return the separator that most lines have outside their quotes."""
    if declared := re.fullmatch('sep=([^"])', first[0]):
        return declared[1]
    lines = [
        re.sub('"[^"]*"', "", line) for line in first[:200] if not line.startswith(("{", "# "))
    ]
    counts = Counter(mark for line in lines for mark in _SEPARATORS if mark in line)
    most = max(counts.values(), default=0)
    return next((mark for mark in _SEPARATORS if most and counts[mark] >= 0.6 * most), "")


def _cells(line: str, separator: str, *, fall_back: bool = False) -> list[str]:
    if fall_back and (not separator or separator not in line):
        separator = _separator([line])
    if not separator:
        cells = [line.strip().strip(";,")]
    elif '"' in line and len(separator) == 1 and line.count('"') % 2 == 0:
        cells = next(
            csv.reader([line], delimiter=separator, skipinitialspace=separator not in "\t ")
        )
    else:
        cells = line.split(separator)
    return [_unquoted(tidy(cell)) for cell in cells]


def _unquoted(cell: str) -> str:
    if len(cell) > 1 and cell[0] + cell[-1] in ('""', "''", "“”", "«»"):
        return cell[1:-1].replace('""', '"').strip()
    return cell


def _header(first: list[str], separator: str, layout: Layout) -> tuple[int, list[str]]:
    """Return the header's line and each cell's column, which is "" for one that we don't use."""
    headings = {name: column for column, names in layout.columns.items() for name in names.split()}
    main = next(iter(layout.columns))
    for number, line in enumerate(first[:_HEADER_WITHIN], start=1):
        cells = _cells(line[:MAX_TEXT], separator)
        bare = [
            re.sub("[^a-z]", "", unaccented(re.sub(r"^\d+\w*|\(.*", "", cell))) for cell in cells
        ]
        names = [headings.get(name, "") for name in bare]
        known = sum(
            bool(name) or word in _OTHER_COLUMNS.split()
            for name, word in zip(names, bare, strict=True)
        )
        filled = sum(map(bool, cells))
        is_header = main in names and (
            known == filled
            or known > 1
            or (filled > 1 and not layout.repeated and not layout.free_text)
        )
        # "mot" or "carte" may also be data: where it stands alone, only on top of other rows.
        alone = not any(first[number:]) and number == 1 and not re.search(r"\d", line)
        if (
            is_header
            and not alone
            and not line.startswith("{")
            and _is_title(first[: number - 1], separator, filled)
        ):
            return number, names
    return 0, []


def _numbered_order(headings: list[str], names: list[str]) -> list[int]:
    """Return the places of a header's cells once "card 2, card 1" is put right. Empty if it is."""
    order = list(range(len(names)))
    for name in set(names) - {""}:
        places = [at for at in order if names[at] == name]
        ranks = {at: _rank(unaccented(headings[at])) for at in places}
        if all(ranks.values()):
            for place, source in zip(
                sorted(places), sorted(places, key=ranks.__getitem__), strict=True
            ):
                order[place] = source
    return order if order != sorted(order) else []


def _rank(heading: str) -> int:
    if digit := re.search("[1-9]", heading):
        return int(digit[0])
    return next((rank for rank, words in enumerate(_RANKS, 1) if re.search(words, heading)), 0)


def _is_title(lines: list[str], separator: str, width: int) -> bool:
    """Tell whether the lines above a would-be header are a title, and not data."""
    rows = [[*filter(None, _cells(line[:MAX_TEXT], separator))] for line in lines]
    if width > 1:
        return sum(len(row) > 1 for row in rows) <= 2
    # With one column, only an empty line or a single line of several words marks a title.
    filled = [row for row in rows if row]
    return all(" " in row[0] for row in filled) and len(filled) <= 1 + (not rows or not rows[-1])


def _title_length(first: list[str], separator: str) -> int:
    """With no header, a title is a line of several words set apart by an empty one."""
    if len(first) < 4 or not separator or any(_cells(first[1][:MAX_TEXT], separator)):
        return 0
    cells = [*filter(None, _cells(first[0][:MAX_TEXT], separator))]
    return int(len(cells) == 1 and " " in cells[0])


def _row(number: int, cells: list[str], names: list[str], layout: Layout) -> Row:
    while not cells[-1]:
        cells.pop()
    if names:
        surplus = names[-1] if names[-1] == layout.repeated else ""
        if len(cells) > len(names) and not surplus:
            return Row(number, {}, error=f"{len(cells)} cells, but the header has {len(names)}")
        names = names + [surplus] * (len(cells) - len(names))
    elif layout.repeated or layout.free_text:
        names = [layout.repeated or next(iter(layout.columns))] * len(cells)
    else:
        if len(cells) > layout.positional:
            cells = cells[next(at for at, cell in enumerate(cells) if cell) :]
        if len(cells) > layout.positional:
            return Row(
                number,
                {},
                error=f"{len(cells)} cells, but at most {layout.positional} are expected",
            )
        names = list(layout.columns)
    by_column: dict[str, list[str]] = {}
    for name, cell in zip(names, cells, strict=False):
        if name and cell:
            by_column.setdefault(name, []).append(cell)
    for cell in chain.from_iterable(by_column.values()):
        if _FAILED_FORMULA.fullmatch(cell):
            return Row(number, {}, error=f"{cell} is a spreadsheet's error, not a value")
    return Row(number, by_column)


def all_rows(lines: Lines, layout: Layout, notice: Notice | None, limit: int) -> list[Row]:
    """Return the rows of a file that is used whole. Too many are refused before any is used."""
    rows = list(islice(read_rows(lines, layout, notice or (lambda _: None)), limit + 1))
    if len(rows) > limit:
        raise InputError(f"{lines.name} has more than {limit:,} rows")
    return rows


def checked_rows(
    lines: Lines, layout: Layout, notice: Notice | None, limit: int
) -> Iterator[tuple[Row, AbstractContextManager[None]]]:
    """Read a file that is used whole, and go through it as `with_reporting` does."""
    return with_reporting(all_rows(lines, layout, notice, limit), lines.name)


def with_reporting(
    rows: list[Row], name: str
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
        raise InputError(f"{name}, {'; '.join(faults)}")
