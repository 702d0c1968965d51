"""--csv: answers as a table, for pandas or a spreadsheet."""

import sys
from collections.abc import Iterable

from phonoludic.messages import printable
from phonoludic.queries import JsonObject

WORD_COLUMNS = "spelling ipa lemma part_of_speech syllables kind frequency rare source"
_STARTS_A_FORMULA = ("=", "+", "-", "@")


class Sheet:
    """How JSON answers become rows.

    `columns` are keys, and `first.ipa` is a key inside another; `name=word.ipa` gives its heading.
    With `rows`, each item of the list under that key is a row. Otherwise the answer is. --json
    prints those items too, unless the answer has more to say and `is_whole`.
    """

    def __init__(self, columns: str, rows: str = "", *, is_whole: bool = False) -> None:
        self.columns = columns
        self.rows = rows
        self.is_whole = is_whole

    @property
    def headings(self) -> list[str]:
        """The names of the columns."""
        return [column.partition("=")[0].replace(".", "_") for column in self.columns.split()]

    def print_header(self, leading: Iterable[str] = ()) -> None:
        """Print the headings. Without the mark of UTF-8, Excel would garble accents and IPA."""
        print("" if sys.stdout.isatty() else "\ufeff", end="")
        _print_row([*leading, *self.headings])

    def print_rows(self, answer: JsonObject, leading: Iterable[object] = ()) -> None:
        """Print an answer's rows, each after the same leading cells."""
        paths = [column.rpartition("=")[2].split(".") for column in self.columns.split()]
        for item in answer[self.rows] if self.rows else [answer]:
            _print_row([*(_value(cell, []) for cell in leading), *(_value(item, p) for p in paths)])


def word_columns(key: str, prefix: str = "") -> str:
    """Return the columns of a word that an answer has under a key."""
    return " ".join(f"{prefix}{name}={key}.{name}" for name in WORD_COLUMNS.split())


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
