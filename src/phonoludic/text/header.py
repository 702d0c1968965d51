"""Which line is a table's header, and which cells it gives each column."""

import re
from collections.abc import Sequence

from phonoludic.messages import InputError, Message, quoted
from phonoludic.text.layout import NOTE, Cells, Layout, words_of
from phonoludic.text.typed import unaccented

_LONGEST_LABEL = 4  # words
_MOST_NAMED = 8  # headings in a message
_HEADER_WITHIN, _MOST_FIELDS = 12, 2  # lines


class Header:
    """A line's cells, read as the headings of the rows below."""

    def __init__(self, texts: list[str], layout: Layout, below: Sequence[list[str]] = ()) -> None:
        self.texts, self._layout, self._below = texts, layout, below
        self._columns = [*map(layout.column_of, texts)]
        choices = (names.split("|") for names in layout.required or [layout.main])
        self.missing = [names[0] for names in choices if not {*names} & {*self._columns}]
        self.filled = [*filter(None, texts)]
        self._unknown = [texts[at] for at in self._at("") if texts[at]]
        self._known = [
            t for t in self.filled if t not in self._unknown and unaccented(t) not in layout.values
        ]
        # Headings such as PAIRE are also cards, but "carte 1" is none.
        self._sure = [text for text in self._known if not (layout.repeated and text.isalpha())]

    def is_unmistakable(self) -> bool:
        """Tell whether it is a header wherever it stands."""
        return len(self._sure) > 1 and not self.missing and not self._unknown

    def fits_under(self, above: list[list[str]], after_gap: bool, is_whole: bool) -> bool:
        """Tell whether it is a header, given the cells of the lines above it."""
        is_numbered = any(self._all_under(at, r"\d+") for at in self._at(NOTE))
        if len(self.filled) == 1 and not is_numbered:
            has_title = len(above) <= 1 + after_gap and all(" " in row[0] for row in above)
            # In a pipe, "mot" with nothing below may be a query.
            return has_title and not self.missing and bool(is_whole or self._below)
        if fields := sum(len(row) > 1 for row in above):  # such as "Auteur;Léa"
            is_clear = after_gap or len(self._sure) > (0 if self._layout.repeated else 1)
            if fields > _MOST_FIELDS or self.missing or not is_clear:
                return False
        return is_numbered or self._names_columns()

    def _names_columns(self) -> bool:
        if {*self._columns} <= {"", NOTE} or any(
            self._layout.telltale(t, {}) for t in self._unknown
        ):
            return False  # nom;nɔ̃
        if self._layout.repeated:
            return any(self._layout.column_of(t) != NOTE for t in self._sure) or self._heads_cards()
        if len(self._known + self._unknown) < len(self.filled):  # citron;barred
            return not self.missing
        are_labels = all(len(text.split()) <= _LONGEST_LABEL for text in self._unknown)
        if self._layout.free_text:  # "Mot, dit-il" is a sentence
            return not self._unknown or (are_labels and bool(self._below) and not self.missing)
        return len(self._known) > 1 or are_labels or not self.missing

    def _heads_cards(self) -> bool:
        if not self._below:
            return not self._unknown and not any(map(str.isupper, self.texts))
        cards = self._at(self._layout.repeated)
        return (
            _case(self.texts) not in map(_case, self._below)
            or any(self._all_under(at, ".+[ +].+") for at in cards + self._at(NOTE))
            or (len(cards) > 1 and len(self._known) > len(self.filled) / 2)
        )

    def _at(self, column: str) -> list[int]:
        return [at for at, own in enumerate(self._columns) if own == column]

    def _under(self, at: int) -> list[list[str]]:
        return [row for row in self._below if at < len(row) and row[at]]

    def _all_under(self, at: int, pattern: str) -> bool:
        return {bool(re.fullmatch(pattern, row[at])) for row in self._under(at)} == {True}

    def settle(self) -> Message:
        """Give each column its places, and say what is skipped. A doubt is refused."""
        if self.missing:
            lack = Message(
                "the header has no column {missing}, only {found}; head the columns {all}"
            )
            found = [*map(quoted, self.filled[:_MOST_NAMED])]
            raise InputError(
                lack.given(missing=self.missing, found=found, all=[*self._layout.columns])
            )
        self._places = {
            name: self._ordered(name) for name in self._layout.columns if self._at(name)
        }
        used = {at for places in self._places.values() for at in places}
        ignored = [
            at for at, text in enumerate(self.texts) if at not in used and (text or self._under(at))
        ]
        for at in {*ignored} & {*self._at("")}:
            self._check_is_no_column(at)
        if names := [*map(self._name, ignored[:_MOST_NAMED])]:
            return Message("skipped the header, and its columns {names}", names=names)
        return Message("skipped the header")

    def _name(self, at: int) -> Message | int:
        return quoted(self.texts[at]) if self.texts[at] else at + 1

    def _check_is_no_column(self, at: int) -> None:
        seen = [self._layout.telltale(row[at], self.cells(row)) for row in self._under(at)]
        for column in {*seen} - {""}:
            has_room = column == self._layout.repeated or column not in self._places
            if has_room and seen.count(column) > len(seen) / 2:
                doubt = Message(
                    '{name} looks like the {column} column; head it {column}, or else "note"'
                )
                raise InputError(doubt.given(name=self._name(at), column=column))

    def _ordered(self, column: str) -> list[int]:
        layout, places = self._layout, self._at(column)
        names = [*map(self._name, places[:_MOST_NAMED])]
        if column not in (layout.repeated, *layout.joined):
            spelled = {at: "".join(words_of(self.texts[at])) for at in places}
            best = min(spelled.values(), key=layout.columns[column].split().index)
            if len(places := [at for at in places if spelled[at] == best]) > 1:
                raise InputError(
                    "only one column may be the {one}, not {all}", one=column, all=names
                )
        ranks = {at: rank for at in places if (rank := layout.rank_of(self.texts[at])) is not None}
        if len(ranks) == len(places):
            places.sort(key=ranks.__getitem__)
        # The first may have no number: "carte, carte 2", or "carte, carte.1" as pandas writes it.
        offsets = {ranks[at] - order for order, at in enumerate(places) if at in ranks}
        if column == layout.repeated and layout.places and len(offsets) > 1:
            raise InputError("the order of {all} is unclear; number them from 1 on", all=names)
        return places

    def cells(self, row: list[str]) -> Cells:
        """Return the cells of a row that aren't empty, by column."""
        found = {
            name: [row[at] for at in own if at < len(row)] for name, own in self._places.items()
        }
        if any(surplus := row[len(self.texts) :]):
            if not self._layout.repeated or self._columns[-1] != self._layout.repeated:
                raise InputError("more cells than the {count} of the header", count=len(self.texts))
            found[self._layout.repeated] += surplus
        return {name: [*filter(None, cells)] for name, cells in found.items() if any(cells)}


def _case(row: list[str]) -> tuple[bool, bool]:
    return any(map(str.isupper, row)), "".join(row).islower()


def find_header(
    rows: dict[int, list[str]], layout: Layout, is_whole: bool
) -> tuple[int, Header | None]:
    """Return the line that a table starts at, under any title, and its header if it has one."""
    lines = [number for number, row in rows.items() if any(row)]
    found = []
    for at, number in enumerate(lines[:_HEADER_WITHIN]):
        header = Header(rows[number], layout, [rows[n] for n in lines[at:] if rows[n] != rows[number]])
        after_gap = not any(rows.get(number - 1, "#"))
        if header.fits_under([[*filter(None, rows[n])] for n in lines[:at]], after_gap, is_whole):
            # A title, or a field such as "Thème;Animaux", may look like a poor header.
            found.append((len(header.missing), len(header.filled) == 1, number, header))
    if found:
        return min(found)[2:]
    # With no header, a title is a line of several words, set apart from rows of several cells.
    title, *others = [*filter(None, rows.get(1, ())), ""]
    has_title = " " in title and others == [""] and not any(rows.get(2, "#"))
    return lines[1] if has_title and any(len(rows[n]) > 1 for n in lines[1:]) else min(
        lines, default=0
    ), None
