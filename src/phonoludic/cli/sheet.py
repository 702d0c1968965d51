"""--csv: answers as a table, for pandas or a spreadsheet."""

import sys
from collections.abc import Iterable

from phonoludic.asking.query import JsonObject
from phonoludic.messages import printable

_STARTS_A_FORMULA = ("=", "+", "-", "@")


class Sheet:
    """A table on stdout, whose columns are written as in `asking/columns.py`."""

    def __init__(self, columns: str) -> None:
        self.headings = [column.partition("=")[0].replace(".", "_") for column in columns.split()]
        self._paths = [column.rpartition("=")[2].split(".") for column in columns.split()]

    def print_header(self, leading: Iterable[str] = ()) -> None:
        """Print the headings. Without the mark of UTF-8, Excel would garble accents and IPA."""
        print("" if sys.stdout.isatty() else "\ufeff", end="")
        _print_row([*leading, *self.headings])

    def print_row(self, data: JsonObject, leading: Iterable[object] = ()) -> None:
        """Print some leading cells, then those that the data gives."""
        cells = [_value(cell, []) for cell in leading]
        _print_row(cells + [_value(data, path) for path in self._paths])


def _value(item: object, path: list[str]) -> object:
    if isinstance(item, list):
        return " | ".join(str(_value(one, path)) for one in item)
    return _value(item.get(path[0]), path[1:]) if path and isinstance(item, dict) else item


def _print_row(values: list[object]) -> None:
    import csv

    cells = [_as_text(value) if isinstance(value, str) else value for value in values]
    csv.writer(sys.stdout, lineterminator="\n").writerow(cells)


def _as_text(text: str) -> str:
    """A spreadsheet set up for French cuts at semicolons, so a formula could start after one."""
    parts = printable(text).split(";")
    return ";".join("'" * part.lstrip(' "').startswith(_STARTS_A_FORMULA) + part for part in parts)
