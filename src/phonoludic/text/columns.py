"""Which cell of a row goes to which column. A header that leaves a doubt is refused."""

from phonoludic.messages import InputError, Message, quoted
from phonoludic.text.header import Header
from phonoludic.text.layout import Cells, words_of

_LACKING = Message("the header has no column {missing}, only {found}; head the columns {all}")
_LOOKALIKE = Message('{name} looks like the {column} column; head it {column}, or else "note"')


class Columns:
    """The places of each column's cells under a header."""

    def __init__(self, header: Header) -> None:
        self.header, names = header, [*header.layout.columns]
        if header.missing:
            found = [*map(quoted, header.filled[: len(names) + 2])]
            raise InputError(_LACKING.given(missing=header.missing, found=found, all=names))
        self._places = {name: self._ordered(name) for name in names if header.places(name)}
        unused = {*range(len(header.texts))}.difference(*self._places.values())
        self.ignored = [quoted(header.texts[at]) for at in sorted(unused) if header.texts[at]]
        for at in header.places(""):
            self._check_is_no_column(at)

    def cells(self, row: list[str]) -> Cells:
        """Return the cells of a row that aren't empty, by column."""
        width, repeated = len(self.header.texts), self.header.layout.repeated
        row = row + [""] * (width - len(row))
        found = {name: [row[at] for at in places] for name, places in self._places.items()}
        if any(row[width:]):
            if not repeated or self.header.columns[-1] != repeated:
                raise InputError("more cells than the {count} of the header", count=width)
            found[repeated] += row[width:]
        return {name: [*filter(None, cells)] for name, cells in found.items() if any(cells)}

    def _ordered(self, column: str) -> list[int]:
        texts, layout, places = self.header.texts, self.header.layout, self.header.places(column)
        names = [quoted(texts[at]) for at in places]
        if column not in (layout.repeated, *layout.joined):
            spelled = {at: "".join(words_of(texts[at])) for at in places}
            best = min(spelled.values(), key=layout.columns[column].split().index)
            if len(places := [at for at in places if spelled[at] == best]) > 1:
                raise InputError("only one column may be the {a}, not {all}", a=column, all=names)
        ranks = {at: rank for at in places if (rank := layout.rank_of(texts[at])) is not None}
        if len(ranks) == len(places):
            places.sort(key=ranks.__getitem__)
        # The first may have no number: "carte, carte 2", or "carte, carte.1" as pandas writes it.
        offsets = {ranks[at] - order for order, at in enumerate(places) if at in ranks}
        if column == layout.repeated and layout.places and len(offsets) > 1:
            raise InputError("the order of {all} is unclear; number them from 1 on", all=names)
        return places

    def _check_is_no_column(self, at: int) -> None:
        layout, text = self.header.layout, self.header.texts[at]
        rows, width = self.header.rows_under(at), len(self.header.texts)
        seen = [layout.telltale(row[at], self.cells(row[:width])) for row in rows]
        for column in {*seen} - {""}:
            has_room = column == layout.repeated or column not in self._places
            if has_room and seen.count(column) > len(seen) / 2:
                raise InputError(_LOOKALIKE.given(name=quoted(text or f"#{at + 1}"), column=column))
