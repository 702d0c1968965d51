"""A table's lines, cut into cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence

from phonoludic.text.files import Line, Lines
from phonoludic.text.typed import MAX_TEXT, tidy

_SEPARATORS = ("\t", ";", " + ", "|", ",")  # the least likely to be part of a text first
_LONGEST_CELL = 20  # lines
_OPEN_QUOTE = re.compile(r'(?:^|[\t;,|])\s*"(?:[^"]|"")*$')
_CLOSING_QUOTE = re.compile(r'(?:[^"]|"")*"\s*(?:[\t;,|]|$)')
_REMARK = re.compile(r"#(?:\s|$)|sep=.$|```")


def is_json(line: str) -> bool:
    """Tell whether a line is a JSON object, or is meant as one."""
    return line.lstrip().startswith("{")


def is_remark(line: str) -> bool:
    """Tell whether a line is a comment, or something that a program put around the table."""
    return bool(_REMARK.match(line))


def separator_of(lines: Sequence[str]) -> str:
    """Return the separator that most lines have outside their quotes."""
    if lines and (declared := re.fullmatch('sep=([^"])', lines[0])):
        return declared[1]
    bare = [re.sub('"[^"]*"', "", line) for line in lines if not line.startswith(("{", "# "))]
    counts = Counter(mark for line in bare for mark in _SEPARATORS if mark in line)
    most = max(counts.values(), default=0)
    return next((mark for mark in _SEPARATORS if most and counts[mark] >= 0.6 * most), "")


def cells_of(line: str, separator: str) -> list[str]:
    """Return a line's cells, tidied and without their quotes."""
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


def records(lines: Lines) -> Iterator[Line]:
    """Yield the lines, joining those that a quoted cell runs over. JSON lines are never joined."""
    remaining = iter(lines)
    after_json = False
    for line in remaining:
        after_json = after_json or is_json(line.text)
        if after_json or not _is_open(line.text):
            yield line
        elif count := _lines_to_close(lines.ahead(_LONGEST_CELL)):
            text = " ".join([line.text, *(next(remaining).text for _ in range(count))])
            too_long = f"the line has more than {MAX_TEXT:,} characters"
            yield (
                Line(line.number, "", too_long) if len(text) > MAX_TEXT else Line(line.number, text)
            )
        else:
            lines.notice(f"line {line.number}: a quote is not closed")
            yield line


def _is_open(line: str) -> bool:
    return line.count('"') % 2 == 1 and len(line) < 5_000 and bool(_OPEN_QUOTE.search(line))


def _lines_to_close(following: list[Line]) -> int:
    for count, line in enumerate(following, start=1):
        if line.error or '"' in line.text:
            return count if _CLOSING_QUOTE.match(line.text) and not is_json(line.text) else 0
    return 0
