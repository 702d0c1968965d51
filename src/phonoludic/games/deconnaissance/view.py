"""What a player may see."""

import json
from dataclasses import asdict, dataclass
from typing import Any


@dataclass(frozen=True)
class View:
    """All see the same, the reader included, since the judge checks the answers."""

    player: int
    positions: tuple[int, ...]
    finish: int
    challenges: tuple[int, ...]
    number: int  # of the riddle, from 0
    reader: int
    roll: int
    challenge: bool
    theme: str
    definition: str
    clue: str | None  # None until it is read
    turns: tuple[tuple[int, str], ...]  # each player who spoke, and the outcome
    waiting: tuple[int, ...]
    closed: bool
    over: bool
    winner: int | None

    def to_dict(self) -> dict[str, Any]:
        """Return plain JSON data."""
        data: dict[str, Any] = json.loads(json.dumps(asdict(self)))
        return data
