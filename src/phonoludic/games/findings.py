"""What checking a deck finds."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import TypeVar

from phonoludic.g2p.user_rows import read_row
from phonoludic.messages import InputError, Message
from phonoludic.progress import followed
from phonoludic.results import Result
from phonoludic.text.table import Row

_Piece = TypeVar("_Piece")
_REMARKS = ("same_original", "sounds_the_same", "no_original", "only_rare_words", "coarse_pair")


@dataclass(frozen=True)
class Finding(Result):
    """Something about a line of a deck. A fault spoils the game, and a remark may be meant."""

    line: int
    kind: str
    message: Message = field(repr=False)

    @property
    def is_fault(self) -> bool:
        """Whether it is more than a remark."""
        return self.kind not in _REMARKS

    def explain(self, language: str = "en") -> str:
        """Say it in a language, such as "en" or "fr"."""
        return self.message.explain(language)


def readable(
    rows: list[Row], read: Callable[[Row], _Piece], findings: list[Finding]
) -> Iterator[tuple[int, _Piece]]:
    """Yield each row's line and what it holds. One that holds nothing becomes a finding."""
    for row in followed(rows, "rows", len(rows)):
        try:
            yield row.line, read_row(row, read)
        except InputError as error:
            findings.append(Finding(row.line, "bad_row", error.message))
