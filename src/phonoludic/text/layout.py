"""The columns that a kind of table has, and the headings that name them."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from phonoludic.messages import InputError
from phonoludic.text.typed import unaccented

Cells = Mapping[str, list[str]]  # a row's cells, by column

YES_OR_NO = {
    **dict.fromkeys(["yes", "y", "true", "oui", "o", "vrai", "1", "1.0", "x", "✓", "✔"], True),
    **dict.fromkeys(["no", "n", "false", "non", "faux", "0", "0.0"], False),
}
NOTE = "note"  # a column that people add for their own use
_NOTE_HEADINGS = (
    "id n nº no num numero number index row line ligne unnamed note notes comment comments "
    "commentaire commentaires remarque remarques remark remarks date"
)
_PLACES = ("first|premier|left|gauche|a$", "second|deuxieme|right|droite|b$", "third|troisieme|c$")


class Layout(NamedTuple):
    """A kind of table."""

    columns: Mapping[str, str]  # each one's headings, best first, without accents or spaces
    positional: int = 1  # how many of them a table with no header has, in order
    required: Sequence[str] = ()  # by default the first; "a|b" is either
    repeated: str = ""  # a column that takes several cells, such as the cards
    places: Sequence[str] = _PLACES  # the words for each of those cells, as patterns
    joined: Sequence[str] = ()  # the other columns that may come more than once
    values: Sequence[str] = ()  # the headings that a row may hold too
    free_text: bool = False  # with no header, a line is one text, commas and all
    telltale: Callable[[str, Cells], str] = lambda *_: ""  # the column that a cell seems to be in

    def column_of(self, heading: str) -> str:
        """Return the column that a cell would name in a header, or "" if there is none."""
        words = words_of(heading)
        for column, names in (*self.columns.items(), (NOTE, _NOTE_HEADINGS)):
            if words and f" {''.join(words)} " in f" {names} ":
                return column
        parts = {*words} - {"de", "du", "la", "le", "of", "the"}  # "carte du haut"
        if words[1:] and parts and parts <= {*self.columns.get(self.repeated, "").split()}:
            return self.repeated
        return NOTE if heading == "#" else ""

    def rank_of(self, heading: str) -> int | None:
        """Return a heading's place among those of its column: "card 2", "right"."""
        places = enumerate(self.places if self.repeated else (), 1)
        named = (rank for rank, words in places if re.search(words, unaccented(heading)))
        return int(found[0]) if (found := re.search("[0-9]{1,9}", heading)) else next(named, None)

    def by_position(self, row: list[str]) -> Cells:
        """Return the cells of a row that is under no header."""
        if self.repeated or self.free_text:
            return {next(iter(self.columns)): [*filter(None, row)]}
        filled = [at for at, cell in enumerate(row) if cell]
        row = row[filled[0] if filled[-1] >= self.positional else 0 :]  # it may start in column B
        if any(row[self.positional :]):
            raise InputError("more cells than the {count} expected", count=self.positional)
        return {column: [cell] for column, cell in zip(self.columns, row, strict=False) if cell}


def words_of(heading: str) -> list[str]:
    """Return a heading's words, without case, accents, numbers or a remark in brackets."""
    return re.findall(r"[^\W\d_]+", re.sub(r"^\d+\w*|\(.*", "", unaccented(heading[:80])))
