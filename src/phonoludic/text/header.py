"""Which line of a table is its header, if any: rows and headings are both made of words."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from phonoludic.text.cells import cells_of, is_json, is_remark
from phonoludic.text.files import Line
from phonoludic.text.layout import Heading, Layout
from phonoludic.text.typed import unaccented

_HEADER_WITHIN = 12  # lines
_LONGEST_LABEL = 4  # words
_WIDE_TABLE = 4  # required columns; with fewer, a row of short cells is too usual to tell anything
_MOST_FIELDS = 2  # lines such as "Auteur;Léa" above a header


class Candidate(NamedTuple):
    """A line read as a header, with the cells of the rows above and below it."""

    line: Line
    separator: str
    headings: list[Heading]
    above: Sequence[list[str]] = ()
    below: Sequence[list[str]] = ()

    @property
    def filled(self) -> list[Heading]:
        """The headings that aren't empty."""
        return [heading for heading in self.headings if heading.text]

    @property
    def named(self) -> list[Heading]:
        """The headings that name one of our columns."""
        return [heading for heading in self.headings if heading.column]

    def under(self, at: int) -> list[str]:
        """Return the cells below a heading that aren't empty."""
        return [row[at] for row in self.below if at < len(row) and row[at]]


def find_header(
    first: Sequence[Line], separator: str, layout: Layout, *, is_whole: bool
) -> Candidate | None:
    """Return the header among a table's first lines. Unless `is_whole`, more may follow."""
    lines = [line for line in first if not is_json(line.text) and not is_remark(line.text)]
    rows = [cells_of(line.text, separator) for line in lines]
    candidates = [
        Candidate(
            line,
            separator,
            [*map(layout.heading, cells)],
            rows[:at],
            [row for row in rows[at + 1 :] if any(row)],
        )
        for at, (line, cells) in enumerate(zip(lines[:_HEADER_WITHIN], rows, strict=False))
    ]
    headers = [one for one in candidates if one.filled and _is_header(one, layout, is_whole)]
    # A title, or a field such as "Thème;Animaux", may look like a poor header above the real one.
    return min(
        headers,
        key=lambda one: (len(layout.missing(one.headings)), len(one.filled) == 1),
        default=None,
    )


def is_unmistakable(headings: Sequence[Heading], layout: Layout) -> bool:
    """Tell whether cells are a header wherever they stand, as in files joined end to end."""
    filled = [heading for heading in headings if heading.text]
    if not all(heading.is_known for heading in filled) or layout.missing(filled):
        return False
    if layout.repeated:
        return sum(map(_is_no_card, filled)) > 1
    return len({one.column for one in filled if not _is_value(one, layout)} - {""}) > 1


def has_heading(cells: Sequence[str], layout: Layout) -> bool:
    """Tell whether a row has a cell that is more usual in a header."""
    headings = map(layout.heading, cells)
    return any(heading.column and not _is_value(heading, layout) for heading in headings)


def _is_header(candidate: Candidate, layout: Layout, is_whole: bool) -> bool:
    if len(candidate.filled) == 1 and not _heads_row_numbers(candidate):
        return _heads_one_column(candidate, layout, is_whole)
    fields = sum(sum(map(bool, row)) > 1 for row in candidate.above)
    if fields:
        known = [h for h in candidate.filled if h.is_known and not _is_value(h, layout)]
        is_plain = any(map(_is_no_card, known)) if layout.repeated else len(known) > 1
        after_gap = not any(candidate.above[-1])
        if fields > _MOST_FIELDS or layout.missing(candidate.headings):
            return False
        if not is_plain and not after_gap:
            return False
    if _heads_row_numbers(candidate):
        return True
    if layout.repeated:
        return _heads_cards(candidate, layout, is_whole)
    return _heads_texts(candidate, layout)


def _heads_one_column(candidate: Candidate, layout: Layout, is_whole: bool) -> bool:
    if layout.missing(candidate.headings):
        return False
    if not candidate.below and not is_whole and not _is_no_card(candidate.filled[0]):
        return False  # echo mot | phonoludic homophones --file -
    # Only an empty line or a single line of several words marks a title above it.
    titles = [next(filter(None, row)) for row in candidate.above if any(row)]
    after_gap = not candidate.above or not any(candidate.above[-1])
    return all(" " in title for title in titles) and len(titles) <= 1 + after_gap


def _heads_row_numbers(candidate: Candidate) -> bool:
    return len(candidate.headings) > 1 and any(
        heading.is_aside and (cells := candidate.under(at)) and all(map(str.isdigit, cells))
        for at, heading in enumerate(candidate.headings)
    )


def _heads_texts(candidate: Candidate, layout: Layout) -> bool:
    unknown = [heading.text for heading in candidate.filled if not heading.is_known]
    known = len(candidate.filled) - len(unknown)
    has_main = any(heading.column == layout.main for heading in candidate.named)
    if any(layout.telltale(text, {}) for text in unknown):  # nom;nɔ̃
        return False
    if not has_main and any(_is_value(heading, layout) for heading in candidate.filled):
        return False
    if not candidate.named:
        return _is_terser_than_its_rows(candidate, layout)
    are_labels = all(len(text.split()) <= _LONGEST_LABEL for text in unknown)
    if layout.free_text and known == 1:  # "Mot, dit-il" is a sentence
        return are_labels and ", " not in candidate.line.text and bool(candidate.below)
    return known > 1 or has_main or are_labels


def _is_terser_than_its_rows(candidate: Candidate, layout: Layout) -> bool:
    """Tell a header with no known heading, in a table of sentences such as a deck of riddles."""
    if len(layout.required) < _WIDE_TABLE or len(candidate.filled) < len(layout.required):
        return False
    lengths = [max(len(cell.split()) for cell in row) for row in candidate.below]
    is_terse = all(len(heading.text.split()) <= 2 for heading in candidate.filled)
    return is_terse and bool(lengths) and min(lengths) > 2


def _heads_cards(candidate: Candidate, layout: Layout, is_whole: bool) -> bool:
    """Here a heading may well be a card: PAIRE, NOTE, HAUT."""
    filled, named = candidate.filled, candidate.named
    if not named:
        return False
    if any(map(_is_no_card, named)):
        return True
    places = [at for at, h in enumerate(candidate.headings) if h.column == layout.repeated]
    cards = [cell for at in places for cell in candidate.under(at)]
    if cards and all(re.search("[ +]", cell) for cell in cards):
        return True
    if _stands_out(candidate, cards):
        return True
    known = sum(heading.is_known for heading in filled)
    fits = len(places) >= layout.fewest
    if known < len(filled):
        doubtful = sum(h.is_known and not _is_value(h, layout) for h in filled)
        return bool(candidate.below) and doubtful > len(filled) / 2
    if candidate.below:
        return fits and (len(named) > 1 or not _asides_hold_words(candidate))
    is_plural = any(candidate.headings[at].text.endswith("s") for at in places)
    is_lower = not all(heading.text.isupper() for heading in filled)
    return is_lower and (is_whole or is_plural or len(places) > 1)


def _stands_out(candidate: Candidate, cards: list[str]) -> bool:
    """Tell whether a line is written in another case than the rows below it."""
    if cards:
        return {*map(_case, cards)}.isdisjoint(_case(one.text) for one in candidate.filled)
    return any(
        (cells := candidate.under(at)) and all(map(str.isupper, cells)) and not one.text.isupper()
        for at, one in enumerate(candidate.headings)
    )


def _asides_hold_words(candidate: Candidate) -> bool:
    asides = [at for at, heading in enumerate(candidate.headings) if heading.is_aside]
    cells = [cell for at in asides for cell in candidate.under(at)]
    return bool(cells) and all(map(str.isalpha, cells))


def _is_no_card(heading: Heading) -> bool:
    return bool(heading.column) and not heading.text.isalpha()  # "carte 1", "first card"


def _is_value(heading: Heading, layout: Layout) -> bool:
    return unaccented(heading.text) in layout.values


def _case(text: str) -> tuple[bool, bool]:
    return text.isupper(), text.islower()
