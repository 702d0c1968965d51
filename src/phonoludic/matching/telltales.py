"""Which column a cell of a user's table seems to belong to, whatever its heading."""

from collections.abc import Callable

from phonoludic.text.layout import YES_OR_NO, Cells
from phonoludic.text.typed import fold, unaccented

_Telltale = Callable[[str, Cells], str]
_LONGEST = 80  # letters compared
_RESEMBLANCE = 55  # out of 100: two unrelated phrases score about 35


def look_alike(first: str, second: str) -> bool:
    """Tell whether two texts are spelled much alike, as a pun and its original are."""
    from rapidfuzz.fuzz import ratio

    return ratio(fold(first)[:_LONGEST], fold(second)[:_LONGEST]) >= _RESEMBLANCE


def echo_of(column: str, model: str) -> _Telltale:
    """Return the telltale of a column whose cells are spelled much like those of `model`."""
    return lambda cell, row: column if look_alike(cell, "".join(row.get(model, ()))) else ""


def one_more(column: str, fewest: int, most: int, otherwise: _Telltale | None = None) -> _Telltale:
    """Return the telltale of a card that a row lacks, or that is in capitals like its others."""

    def telltale(cell: str, row: Cells) -> str:
        cards = " ".join(row.get(column, ())).replace("+", " ").split()
        is_a_word = cell.isalpha() and unaccented(cell) not in (*YES_OR_NO, "ok")
        fits = len(cards) < fewest or all(map(str.isupper, [cell, *cards]))
        if row and is_a_word and fits and len(cards) < most:
            return column
        return otherwise(cell, row) if otherwise else ""

    return telltale
