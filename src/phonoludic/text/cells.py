"""A table's lines, cut into cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, tee

from phonoludic.text.typed import tidy

JSON = re.compile(r'\s*(\{|\[\s*["{].*\]\s*$)')
_SEPARATORS = ("\t", ";", " + ", "|", ",")  # the least likely to be part of a text first
_LONGEST_CELL = 20  # lines
_OPENING = r'(?:^|(?<=[\t;,|])) *+"'  # a quote at the start of a cell
_QUOTED_CELL = re.compile(_OPENING + r'(?:[^"]|"")*+"[ \xa0]*(?=[\t;,|]|$)')


def records(lines: Iterator[tuple[str, int]]) -> Iterator[tuple[str, int]]:
    """Yield the lines and their numbers, joining those that a quoted cell runs over."""
    has_json = False  # a program's lines are never joined
    while line := next(lines, None):
        text, number = line
        has_json = has_json or bool(JSON.match(text))
        if not has_json and text.count('"') % 2 and _is_open(text):
            lines, ahead = tee(lines)
            texts = [text, *(own for own, _ in islice(ahead, _LONGEST_CELL))]
            del ahead  # or every line to come would be kept for it
            more = next((n for n in range(len(texts)) if not _is_open(" ".join(texts[: n + 1]))), 0)
            text = " ".join([text, *(own for own, _ in islice(lines, more))])
        yield text, number


def _is_open(text: str) -> bool:
    return bool(re.search(_OPENING, _QUOTED_CELL.sub("", text)))


def separator_of(lines: Sequence[str]) -> str:
    """Return the separator that most lines have outside their quotes."""
    bare = [re.sub('"[^"]*"', "", line) for line in lines]
    counts = Counter(mark for line in bare for mark in _SEPARATORS if mark in line)
    most = max(counts.values(), default=0)
    return next((mark for mark in _SEPARATORS if most and counts[mark] >= 0.6 * most), "")


def cells_of(line: str, separator: str) -> list[str]:
    """Return a line's cells, tidied and without their quotes."""
    if not separator:
        return [_unquoted(line.strip().strip(";,"))]
    if separator == " + ":
        line, separator = line.replace(separator, "\t"), "\t"
    if line.count('"') % 2:  # a quote that is never closed quotes nothing
        reader = csv.reader([line], delimiter=separator, quoting=csv.QUOTE_NONE)
    else:
        reader = csv.reader([line], delimiter=separator, skipinitialspace=True)
    return [*map(_unquoted, next(reader))]


def _unquoted(cell: str) -> str:
    cell = tidy(cell)
    if len(cell) > 1 and cell[0] + cell[-1] in ('""', "''", "“”", "«»"):
        return cell[1:-1].replace('""', '"').strip()
    return cell
