"""What a player may see."""

import json
from dataclasses import asdict, dataclass
from typing import Any

from phonoludic.games.syllabus.deck import Tile
from phonoludic.games.syllabus.table import Laid, free_places
from phonoludic.text.typed import unaccented


@dataclass(frozen=True)
class FaceUp:
    """A tile that can be laid. `cards` are clockwise from the top."""

    tile: int
    cards: Tile


@dataclass(frozen=True)
class View:
    """The table and the face-up tiles. Of the piles and the stock, only the counts."""

    player: int
    rules: str
    table: tuple[Laid, ...]
    turned: FaceUp | None
    unused: tuple[FaceUp, ...]
    piles: tuple[int, ...]
    stock: int
    words: tuple[str, ...]
    passed: tuple[int, ...]
    over: bool
    winner: int | None

    @property
    def free_cards(self) -> list[str]:
        """The cards on the table that another could touch, in alphabetical order."""
        return sorted(
            {card for sides in free_places(self.table).values() for _, card in sides},
            key=unaccented,
        )

    def to_dict(self) -> dict[str, Any]:
        """Return plain JSON data whose keys are the attribute names."""
        table = [laid._asdict() for laid in self.table]
        data: dict[str, Any] = json.loads(
            json.dumps(asdict(self) | {"table": table, "free_cards": self.free_cards})
        )
        return data
