"""What a player can do. Turning up the next tile is no choice, so the engine does it."""

from dataclasses import dataclass

Place = tuple[int, int]  # column and row; the first tile is at (0, 0), and rows grow downwards


@dataclass(frozen=True)
class Lay:
    """Lay a face-up tile, turned clockwise by `rotation` quarters, and name a word that it makes.

    The referee finds the words of any other edges that touch. With `overrule`, the table accepts
    the words against the referee, and there must be one for each edge that makes none.
    """

    player: int
    tile: int
    place: Place
    rotation: int
    words: tuple[str, ...]
    give_to: int | None = None
    overrule: bool = False


@dataclass(frozen=True)
class Pass:
    """Find no word. When everyone has passed, another tile is turned up."""

    player: int


@dataclass(frozen=True)
class Veto:
    """For the table: refuse the words of the tile just laid, which is taken back."""

    player: int


Move = Lay | Pass | Veto
