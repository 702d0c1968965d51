"""Which line of a table is its header, if any: rows and headings are both made of words."""

import re
from collections.abc import Sequence

from phonoludic.text.layout import NOTE, Layout
from phonoludic.text.typed import unaccented

_LONGEST_LABEL = 4  # words
_HEADER_WITHIN, _MOST_FIELDS = 12, 2  # lines


class Header:
    """A line's cells, read as the headings of the rows below."""

    def __init__(self, texts: list[str], layout: Layout, below: Sequence[list[str]] = ()) -> None:
        self.texts, self.layout, self._below = texts, layout, below
        self.columns = [*map(layout.column_of, texts)]
        choices = (names.split("|") for names in layout.required or [*layout.columns][:1])
        self.missing = [names[0] for names in choices if not {*names} & {*self.columns}]
        self.filled = [*filter(None, texts)]
        self._unknown = [texts[at] for at in self.places("") if texts[at]]
        named = (text for text, column in zip(texts, self.columns, strict=True) if column)
        self._known = [text for text in named if unaccented(text) not in layout.values]
        # Headings such as PAIRE are also cards, but "carte 1" is none.
        self._sure = [text for text in self._known if not (layout.repeated and text.isalpha())]
        self.is_unmistakable = len(self._sure) > 1 and not self.missing and not self._unknown

    def places(self, column: str) -> list[int]:
        """Return the places of a column's headings."""
        return [at for at, own in enumerate(self.columns) if own == column]

    def rows_under(self, at: int) -> list[list[str]]:
        """Return the rows that have a cell under a heading."""
        return [row for row in self._below if at < len(row) and row[at]]

    def is_likely(self, above: list[list[str]], after_gap: bool, is_whole: bool) -> bool:
        """Tell whether it is a header, given the cells of the lines above it."""
        is_numbered = self._stands_over(NOTE, r"\d+")
        if len(self.filled) == 1 and not is_numbered:
            has_title = len(above) <= 1 + after_gap and all(" " in row[0] for row in above)
            # In a pipe, "mot" with nothing below may be a query.
            return has_title and not self.missing and bool(is_whole or self._below)
        if fields := sum(len(row) > 1 for row in above):  # such as "Auteur;Léa"
            is_clear = after_gap or len(self._sure) > (0 if self.layout.repeated else 1)
            if fields > _MOST_FIELDS or self.missing or not is_clear:
                return False
        has_data = any(self.layout.telltale(text, {}) for text in self._unknown)  # nom;nɔ̃
        if is_numbered or has_data or {*self.columns} <= {"", NOTE}:
            return is_numbered
        return self._heads_cards() if self.layout.repeated else self._heads_texts()

    def _heads_texts(self) -> bool:
        if self.layout.free_text and self._unknown:  # "Mot, dit-il" is a sentence
            return {len(row) for row in self._below} == {len(self.texts)}
        if len(self._known + self._unknown) < len(self.filled):  # citron;barred
            return not self.missing
        are_labels = all(len(text.split()) <= _LONGEST_LABEL for text in self._unknown)
        return len(self._known) > 1 or are_labels or not self.missing

    def _heads_cards(self) -> bool:
        cards, rows = self.layout.repeated, (self.texts, *self._below)
        if any(self.layout.column_of(text) != NOTE for text in self._sure):
            return True
        if not self._below:
            return not self._unknown and not any(map(str.isupper, self.texts))
        case, *cases = [(any(map(str.isupper, row)), "".join(row).islower()) for row in rows]
        is_over_phrases = any(self._stands_over(column, ".+[ +].+") for column in (cards, NOTE))
        names_most = len(self.places(cards)) > 1 and len(self._known) > len(self.filled) / 2
        is_mixed = not self._unknown and len({*map(str.isupper, self.filled)}) > 1  # CARTE, note
        return case not in cases or is_over_phrases or names_most or is_mixed

    def _stands_over(self, column: str, pattern: str) -> bool:
        under = ([row[at] for row in self.rows_under(at)] for at in self.places(column))
        return any(cells and all(re.fullmatch(pattern, one) for one in cells) for cells in under)


def start_of(rows: dict[int, list[str]], layout: Layout, whole: bool) -> tuple[int, Header | None]:
    """Return the line that a table starts at, under any title, and its header if it has one."""
    lines = [number for number, row in rows.items() if any(row)]
    filled = [[*filter(None, rows[number])] for number in lines]
    found = []
    for at, number in enumerate(lines[:_HEADER_WITHIN]):
        below = [rows[n] for n in lines[at:] if rows[n] != rows[number]]
        header = Header(rows[number], layout, below)
        if header.is_likely(filled[:at], not any(rows.get(number - 1, "#")), whole):
            # A title, or a field such as "Thème;Animaux", may look like a poor header.
            found.append((len(header.missing), len(header.filled) == 1, number, header))
    if found:
        return min(found)[2:]
    # With no header, a title is a line of several words, set apart from rows of several cells.
    is_apart = 1 in lines and not any(rows.get(2, "#")) and any(len(rows[n]) > 1 for n in lines[1:])
    has_title = is_apart and len(filled[0]) == 1 and " " in filled[0][0]
    return lines[1] if has_title else min(lines, default=0), None
