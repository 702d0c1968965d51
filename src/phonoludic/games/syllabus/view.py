"""What a player may see."""

from dataclasses import dataclass, field
from typing import Any

from phonoludic.declared import plain
from phonoludic.games.syllabus.deck import Tile
from phonoludic.games.syllabus.moves import Place
from phonoludic.games.syllabus.position import Play, Position
from phonoludic.games.syllabus.table import Laid, free_places
from phonoludic.matching.rules import Rules
from phonoludic.phonology.accent import as_accent
from phonoludic.results import Result
from phonoludic.text.typed import unaccented


@dataclass(frozen=True)
class FaceUp:
    """A tile that can be laid. `cards` are clockwise from the top."""

    tile: int
    cards: Tile


@dataclass(frozen=True)
class FreePlace:
    """An empty place beside the table, and the card beyond each side, clockwise from the top."""

    place: Place
    cards: tuple[str | None, ...]


@dataclass(frozen=True)
class View(Result):
    """The table and the face-up tiles. Of the piles and the stock, only the counts."""

    player: int | None
    rules: str | Rules
    table: tuple[Laid, ...]
    turned: FaceUp | None
    unused: tuple[FaceUp, ...]
    piles: tuple[int, ...]
    stock: int
    words: tuple[str, ...]
    passed: tuple[int, ...]
    over: bool
    winner: int | None
    plays: tuple[Play, ...] = ()  # the words again, with who made each and from which cards
    vetoable: tuple[str, ...] = ()  # the words that the table may still refuse
    names: tuple[str, ...] | None = None
    resigned: tuple[int, ...] = ()
    waiting: tuple[int, ...] = ()
    vocabulary: str = "dictionary"
    accent: str = "standard"
    family: bool = False
    ending: str | None = None  # why the game is over
    step: int = field(default=0, compare=False)  # after a veto, the table is as it was

    @property
    def free_places(self) -> list[FreePlace]:
        """Where a tile could go."""
        places = sorted(free_places(self.table).items())
        return [FreePlace(place, tuple(map(dict(sides).get, range(4)))) for place, sides in places]

    @property
    def free_cards(self) -> list[str]:
        """The cards on the table that another could touch, in alphabetical order."""
        cards = {card for sides in free_places(self.table).values() for _, card in sides}
        return sorted(cards, key=lambda card: (unaccented(card), card))

    def to_dict(self) -> dict[str, Any]:
        """Return plain JSON data whose keys are the attribute names."""
        own = {
            "table": [laid._asdict() for laid in self.table],
            "plays": [play._asdict() for play in self.plays],
            "free_cards": self.free_cards,
            "free_places": self.free_places,
        }
        return super().to_dict() | dict(plain(own))


def view_of(position: Position) -> View:
    """Return what anyone may see of a position."""
    setup = position.setup
    turned = position.turned
    return View(
        None,
        setup.options.rules,
        position.table,
        None if turned is None else FaceUp(turned, setup.tiles[turned]),
        tuple(FaceUp(tile, setup.tiles[tile]) for tile in position.unused),
        tuple(map(len, position.piles)),
        len(position.stock),
        position.words,
        tuple(sorted(position.passed)),
        position.over,
        position.winner,
        position.plays,
        position.vetoable,
        setup.options.names,
        position.resigned,
        position.waiting,
        setup.options.vocabulary,
        as_accent(setup.options.accent).name,
        setup.options.family,
        _ending(position),
        position.step,
    )


def _ending(position: Position) -> str | None:
    if position.winner is None:
        return "no_move" if position.over else None
    if len(position.playing) == 1:
        return "resignations"
    is_own = position.table[-1].tile == position.last_own[position.winner]
    return "own_last_tile" if is_own else "rivals_tile"
