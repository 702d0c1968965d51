"""The rows of a user's file, checked: a spoilt cell is refused, and each fault has its line."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from functools import reduce
from itertools import islice
from typing import TypeVar

from phonoludic.messages import InputError, Message, Notice, PhonoludicError, Remark, quoted
from phonoludic.text.files import read_text
from phonoludic.text.layout import Layout
from phonoludic.text.table import Row, Table
from phonoludic.text.typed import FilePath

_Piece = TypeVar("_Piece")
MAX_TABLE = 100_000_000  # characters in a file; a pipe has no limit
_MOST_FAULTS = 10
_WORD_COLUMNS = ("cards", "word", "added word", "barred word")  # others hold sentences
_FAILED_FORMULA = re.compile(r"#(?:N/A|DIV/0!|[A-Z]{3,7}[!?])")
_GARBLED = (
    r"[\x80-\x9f\ufffdƒˆ]",  # bytes that stood for other letters, or for none
    r"[‚‡‰][^\W\d]|[a-z][‚Š]",  # DOS read as Windows: ‚cole, mŠre
    r"[a-z]Ž|Ž[^aeiou]",  # a Mac's read as Windows: cinŽma, Žcole
    r"Ã(?!O)|Å[“’']|â€",  # UTF-8 read as Windows: pÃ¢tÃ©, cÅ“ur
)
_SIGN = r"""[^\w\s\u0300-\u036f'.,:;!&+/()\[\]<>"«»°‿-]"""  # none that a name or IPA may have
_PASTED = r"(?!\w)[\u2100-\U0010ffff]|\w</"  # an emoji, or the end of an HTML tag
_NOT_IN_A_TEXT = re.compile("|".join(_GARBLED))
_NOT_IN_A_WORD = re.compile("|".join([*_GARBLED, _PASTED, rf"{_SIGN}\w|\w{_SIGN}"]))


def on_line(line: int, message: Message | PhonoludicError) -> Message:
    """Say which line a message is about."""
    return Message("line {line}: {message}", line=line, message=message)


def checked_rows(table: Table, lines: Iterable[str], name: str) -> Iterator[Row]:
    """Yield the rows of some lines. A header under which none can be read is an error."""
    for row in table.rows(lines):
        if table.fault:
            raise _in_file(name, on_line(row.line, table.fault))
        yield checked_row(row)


def checked_row(row: Row) -> Row:
    """Return a row, or its error if a cell was spoilt on its way here."""
    for column, cells in row.cells.items():
        stray = _NOT_IN_A_WORD if column in _WORD_COLUMNS else _NOT_IN_A_TEXT
        for cell in cells:
            if _FAILED_FORMULA.fullmatch(cell):
                error = Message("{cell} is a spreadsheet's error, not a value")
            elif stray.search(cell):
                error = Message(
                    "{cell} has a sign that no French word has; correct it, or give the encoding"
                )
            else:
                continue
            return Row(row.line, {}, error=error.given(cell=quoted(cell)))
    return row


def lines_of(text: str) -> Iterator[str]:
    """Yield a text's lines one at a time, where `split` would hold a million at once."""
    return (line[0] for line in re.finditer("^.*", text, re.MULTILINE))


def tell_if_skipped(row: Row, notice: Notice | None) -> bool:
    """Tell whether a row is skipped, and tell `notice` unless it is empty."""
    if row.skipped and row.error and row.text and notice:
        notice(Remark(on_line(row.line, row.error)))
    return row.skipped


def all_rows(path: FilePath, layout: Layout, limit: int, encoding: str | None) -> list[Row]:
    """Return a file's rows, skipped or not. Too many are refused before any is used."""
    text, name = read_text(path, MAX_TABLE, encoding), os.fsdecode(path)
    said = (
        row
        for row in checked_rows(Table(layout), lines_of(text), name)
        if row.text or not row.skipped
    )
    rows = list(islice(said, 2 * limit + _MOST_FAULTS))  # each row may have its comment
    if sum(not row.skipped for row in rows) > limit or next(said, None):
        raise InputError("{name} has more than {limit:,} rows", name=name, limit=limit)
    return rows


def read_row(row: Row, read: Callable[[Row], _Piece]) -> _Piece:
    """Return what a row holds, or raise its error."""
    if row.error or row.json:
        raise InputError(row.error or Message("JSON is not read here"))
    words = (cell for column in _WORD_COLUMNS for cell in row.cells.get(column, ()))
    if any(word.count('"') % 2 for word in words):
        raise InputError("a quote is not closed")
    return read(row)


def read_all(rows: Iterable[Row], read: Callable[[Row], _Piece], path: FilePath) -> list[_Piece]:
    """Return what each row holds, or raise one error that lists the first faults."""
    pieces, faults = [], []
    for row in rows:
        try:
            pieces.append(read_row(row, read))
        except InputError as error:
            faults.append(on_line(row.line, error))
            if len(faults) == _MOST_FAULTS:
                break
    if faults:
        listed = reduce(lambda a, b: Message("{first}; {then}", first=a, then=b), faults)
        raise _in_file(os.fsdecode(path), listed)
    return pieces


def _in_file(name: str, message: Message) -> InputError:
    return InputError("{name}, {message}", name=name, message=message)
