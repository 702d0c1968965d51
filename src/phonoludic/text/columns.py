"""Which cell of a row goes to which column. A header that leaves a doubt is refused."""

from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from phonoludic.messages import InputError, quoted
from phonoludic.text.header import Candidate
from phonoludic.text.layout import YES_OR_NO, Cells, Heading, Layout
from phonoludic.text.typed import unaccented

_MOST_NAMED = 8
_WIDEST = 200  # columns


class Columns(NamedTuple):
    """The places of each column's cells in a row, in their order."""

    places: dict[str, list[int]]
    width: int
    surplus: str  # the column that takes the cells past the header's end
    ignored: list[str]

    def cells(self, row: list[str]) -> Cells:
        """Return the cells of a row that aren't empty, by column."""
        found = {
            column: [row[at] for at in places if at < len(row) and row[at]]
            for column, places in self.places.items()
        }
        if self.surplus:
            found[self.surplus] += filter(None, row[self.width :])
        return {column: cells for column, cells in found.items() if cells}


def columns_of(header: Candidate, layout: Layout) -> Columns:
    """Return the columns that a header names."""
    headings = header.headings
    if any(heading.text for heading in headings[_WIDEST:]):
        raise InputError(f"the header has more than {_WIDEST} columns")
    if missing := layout.missing(headings):
        unknown = [str(quoted(h.text)) for h in header.filled if not h.is_known][:_MOST_NAMED]
        hint = f" (unknown: {', '.join(unknown)})" if unknown else ""
        raise InputError(
            f"the header has no column {' or '.join(missing)}{hint}; head the columns "
            f"{', '.join(layout.columns)}, above this line if it is a row"
        )
    places = {
        column: _places(headings, column, layout)
        for column in dict.fromkeys(heading.column for heading in header.named)
    }
    used = {at for own in places.values() for at in own}
    unused = [
        at
        for at, h in enumerate(headings[:_WIDEST])
        if at not in used and (h.text or header.under(at))
    ]
    surplus = layout.repeated if headings[-1].column == layout.repeated else ""
    columns = Columns(places, len(headings), surplus, [_name(headings, at) for at in unused])
    for at in unused:
        if not headings[at].is_known and (column := _likely_column(header, at, columns, layout)):
            raise InputError(
                f"the column {_name(headings, at)} is unknown, but looks like the {column} column; "
                f"head it {column}, or note to have it ignored"
            )
    return columns._replace(ignored=columns.ignored[:_MOST_NAMED])


def _name(headings: list[Heading], at: int) -> str:
    return str(quoted(headings[at].text)) if headings[at].text else str(at + 1)


def _places(headings: list[Heading], column: str, layout: Layout) -> list[int]:
    places = [at for at, heading in enumerate(headings) if heading.column == column]
    if len(places) == 1:
        return places
    texts = ", ".join(str(quoted(headings[at].text)) for at in places[:_MOST_NAMED])
    if column not in layout.joined:
        best, second, *_ = sorted(places, key=lambda at: headings[at].preference)
        if headings[best].preference == headings[second].preference:
            raise InputError(f"only one column may be the {column}, not {texts}")
        return [best]
    ranks = {at: rank for at in places if (rank := headings[at].place) is not None}
    if len(ranks) == len(places):
        places.sort(key=ranks.__getitem__)
        in_order = all(ranks[after] == ranks[before] + 1 for before, after in pairwise(places))
    else:  # "carte, carte 2", or "carte, carte.1" as pandas writes it
        offsets = {rank - places.index(at) for at, rank in ranks.items()}
        in_order = offsets <= {0} or offsets <= {1}
    if column == layout.repeated and layout.places and not in_order:
        raise InputError(f"the order of {texts} is unclear; number them from 1, with none missing")
    return places


def _likely_column(header: Candidate, at: int, columns: Columns, layout: Layout) -> str:
    """Return a column that the header lacks, if most cells under a heading belong to it."""
    rows = [(row[at], columns.cells(row)) for row in header.below if at < len(row) and row[at]]
    has_room = len(columns.places.get(layout.repeated, ())) != layout.most
    votes = Counter(
        layout.repeated
        if layout.repeated and has_room and _is_like_a_card(cell, row, layout)
        else layout.telltale(cell, row)
        for cell, row in rows
    )
    for column, count in votes.most_common(1):
        if count > len(rows) / 2 and (column == layout.repeated or column not in columns.places):
            return column
    return ""


def _is_like_a_card(cell: str, row: Cells, layout: Layout) -> bool:
    cards = " ".join(row.get(layout.repeated, ())).replace("+", " ").split()
    if not cell.isalpha() or unaccented(cell) in (*YES_OR_NO, "ok", *layout.values):
        return False
    return len(cards) < layout.fewest or (cell.isupper() and all(map(str.isupper, cards)))
