"""The columns that a kind of table has, and the headings that name them."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from phonoludic.text.typed import fold, unaccented

Cells = Mapping[str, list[str]]  # a row's cells, by column

YES_OR_NO = {
    **dict.fromkeys(["yes", "y", "true", "oui", "o", "vrai", "1", "x", "✓", "✔"], True),
    **dict.fromkeys(["no", "n", "false", "non", "faux", "0"], False),
}
_LONGEST_HEADING = 80
# Columns that people add for their own use.
_ASIDES = (
    "id n nº no num numero number index row line ligne unnamed note notes comment comments "
    "commentaire commentaires remarque remarques remark remarks date"
)
_LINKING_WORDS = ("de", "du", "la", "le", "of", "the")
_PLACES = (
    "first|premier|left|gauche|a$",
    "second|deuxieme|right|droite|b$",
    "third|troisieme|c$",
)
_RESEMBLANCE = 55  # out of 100: two unrelated phrases score about 35


class Heading(NamedTuple):
    """What a cell would mean in a header."""

    text: str
    column: str = ""
    is_aside: bool = False
    place: int | None = None  # among the cells of its column: "card 2", "right"
    preference: int = 0  # where two headings name one column, the lower is used

    @property
    def is_known(self) -> bool:
        """Whether it names a column, of ours or of the user's own."""
        return bool(self.column) or self.is_aside


class Layout:
    """A kind of table.

    `columns` gives each column's headings, without accents, numbers or spaces. A table with no
    header has the first `positional` columns, in order. A header must name each column in
    `required` (by default the first), or one of those joined by "|".

    `repeated` is a column that takes from `fewest` to `most` cells, and `places` has the words for
    each of them, as patterns. `joined` are the other columns that may come more than once.
    `values` are the headings that a row may hold too. With `free_text` and no header, a line is
    one text, commas and all. `telltale` returns the column that a cell of a row seems to belong to.
    """

    def __init__(
        self,
        columns: Mapping[str, str],
        *,
        positional: int = 1,
        required: Sequence[str] = (),
        repeated: str = "",
        fewest: int = 1,
        most: int | None = None,
        places: Sequence[str] = _PLACES,
        joined: Sequence[str] = (),
        values: Sequence[str] = (),
        free_text: bool = False,
        telltale: Callable[[str, Cells], str] = lambda *_: "",
    ) -> None:
        self.columns = columns
        self.main = next(iter(columns))
        self.positional = positional
        self.required = [names.split("|") for names in required or [self.main]]
        self.repeated, self.fewest, self.most, self.places = repeated, fewest, most, places
        self.joined = (repeated, *joined)
        self.values = values
        self.free_text = free_text
        self.telltale = telltale

    @cached_property
    def _headings(self) -> dict[str, Heading]:
        asides = {name: Heading(name, is_aside=True) for name in _ASIDES.split()}
        return asides | {
            name: Heading(name, column, preference=preference)
            for column, names in self.columns.items()
            for preference, name in enumerate(names.split())
        }

    def heading(self, cell: str) -> Heading:
        """Read a cell as a heading, whatever its case, accents, number and remark in brackets."""
        if len(cell) > _LONGEST_HEADING:
            return Heading(cell)
        plain = unaccented(cell)
        words = re.findall(r"[^\W\d_]+", re.sub(r"^\d+\w*|\(.*", "", plain))
        found = self._headings.get("".join(words))
        if not found and self.repeated and len(words) > 1:  # "carte du haut"
            parts = [self._headings.get(word) for word in words if word not in _LINKING_WORDS]
            if parts and all(part and part.column == self.repeated for part in parts):
                found = parts[0]
        if not found:
            return Heading(cell, is_aside=cell == "#")
        return found._replace(text=cell, place=self._place(plain) if found.column else None)

    def _place(self, heading: str) -> int | None:
        if number := re.search("[0-9]+", heading):
            return int(number[0])
        named = (at for at, words in enumerate(self.places, 1) if re.search(words, heading))
        return next(named, None) if self.repeated else None

    def missing(self, headings: Sequence[Heading]) -> list[str]:
        """Return the required columns that a header lacks."""
        present = {heading.column for heading in headings}
        return [names[0] for names in self.required if present.isdisjoint(names)]


def echo_of(column: str, model: str) -> Callable[[str, Cells], str]:
    """Return the telltale of a column whose cells are spelled much like those of `model`."""

    def telltale(cell: str, row: Cells) -> str:
        from rapidfuzz.fuzz import ratio

        letters = fold("".join(row.get(model, ())))[:_LONGEST_HEADING]
        return column if ratio(fold(cell)[:_LONGEST_HEADING], letters) >= _RESEMBLANCE else ""

    return telltale
