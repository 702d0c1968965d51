"""The compressed tables of `data/lexique/`.

A table is tab-separated UTF-8 under xz. Each cell starts with one character that says how many
characters it shares with the cell above ("0" for none, then up the code points), which makes the
sorted tables five times smaller.
"""

import lzma
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

_NONE_SHARED = ord("0")
_MOST_SHARED = 70
_PIECE = 1 << 16  # characters


def write_table(path: Path, rows: Iterable[Sequence[str]]) -> None:
    """Write rows in sorted order, so that the same rows give the same bytes."""
    lines = []
    above: Sequence[str] = ()
    for row in sorted(set(map(tuple, rows))):
        above = above or [""] * len(row)
        shared = list(map(_shared_length, above, row))
        cells = (
            chr(_NONE_SHARED + count) + cell[count:]
            for count, cell in zip(shared, row, strict=True)
        )
        lines.append("\t".join(cells))
        above = row
    text = "\n".join(lines)
    path.write_bytes(lzma.compress(text.encode(), preset=9 | lzma.PRESET_EXTREME))


def _shared_length(above: str, cell: str) -> int:
    count, most = 0, min(len(above), len(cell), _MOST_SHARED)
    while count < most and above[count] == cell[count]:
        count += 1
    return count


def read_table(path: Path) -> Iterator[tuple[str, ...]]:
    """Yield the rows of a table. It is decoded a piece at a time, which is faster and smaller."""
    above: list[str] = []
    with lzma.open(path, "rt", encoding="utf-8", newline="\n") as file:
        while text := file.read(_PIECE) + file.readline():
            above = above or [""] * (text.partition("\n")[0].count("\t") + 1)
            cells = text.removesuffix("\n").replace("\n", "\t").split("\t")
            columns = [_column(cells[at :: len(above)], cell) for at, cell in enumerate(above)]
            above = [column[-1] for column in columns]
            yield from zip(*columns, strict=True)


def _column(cells: list[str], above: str) -> list[str]:
    return [above := above[: ord(cell[0]) - _NONE_SHARED] + cell[1:] for cell in cells]
