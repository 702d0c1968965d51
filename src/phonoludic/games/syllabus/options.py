"""What a table of Syllabus may choose."""

from dataclasses import dataclass
from typing import Annotated, Literal

from phonoludic.games.options import AnyOptions
from phonoludic.lexicon.store import widest_tier
from phonoludic.matching.rules import Rules, as_rules
from phonoludic.messages import Message


@dataclass(frozen=True, kw_only=True, eq=False)
class Options(AnyOptions):
    """The options of `new`. Those that `match` has too mean the same."""

    deck: Literal["children"] | tuple[str | tuple[str, ...], ...] | None = None
    rules: str | Rules = "standard"
    youngest: Annotated[int, Message("who turns up the first tile, counted from 0")] = 0
    vocabulary: str = "dictionary"

    def __post_init__(self) -> None:
        super().__post_init__()
        as_rules(self.rules)
        widest_tier(self.vocabulary)
