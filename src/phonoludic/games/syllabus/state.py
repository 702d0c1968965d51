"""A game of Syllabus as its callers see it: legal moves, views and saves."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import Self

from phonoludic.errors import InputError
from phonoludic.games.engine import Event, chance, check_player, check_table, damaged
from phonoludic.games.syllabus.deck import MAX_TILES, checked_tile, shipped_deck
from phonoludic.games.syllabus.moves import Lay, Move, Pass
from phonoludic.games.syllabus.position import Position, dealt, replayed
from phonoludic.games.syllabus.saving import Setup, read, written
from phonoludic.games.syllabus.scout import Scout
from phonoludic.games.syllabus.view import FaceUp, View
from phonoludic.games.syllabus.words import any_word


@dataclass(frozen=True, repr=False)
class State:
    """A game at one moment. It holds the face-down tiles, so show players only a `view`."""

    _position: Position

    @property
    def players(self) -> int:
        """How many are playing."""
        return self._position.players

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self._position.over

    @property
    def winner(self) -> int | None:
        """Who won, or None during the game and in a draw."""
        return self._position.winner

    @property
    def opening(self) -> tuple[Event, ...]:
        """The events of the deal."""
        return self._position.opening

    @property
    def waiting(self) -> tuple[int, ...]:
        """The players who have not passed on this tile. Any player may still lay one."""
        return () if self.over else tuple(sorted(set(range(self.players)) - self._position.passed))

    @cached_property
    def scout(self) -> Scout:
        """For this package's bots and hints. It is no part of the documented interface."""
        return Scout(self._position)

    def view(self, player: int) -> View:
        """Return what a player may see."""
        check_player(player, self.players)
        position, tiles = self._position, self._position.setup.tiles
        return View(
            player,
            position.setup.rules,
            position.table,
            None if position.turned is None else FaceUp(position.turned, tiles[position.turned]),
            tuple(FaceUp(tile, tiles[tile]) for tile in position.unused),
            tuple(map(len, position.piles)),
            len(position.stock),
            position.words,
            tuple(sorted(position.passed)),
            position.over,
            position.winner,
        )

    def legal_moves(self, player: int) -> list[Move]:
        """List each way of laying a tile, with its best words, and a pass if the player may."""
        check_player(player, self.players)
        passes: list[Move] = [Pass(player)] if player in self.waiting else []
        return [*self.scout.lays(player, any_word), *passes]

    def lays_for(self, player: int, word: str) -> list[Lay]:
        """List the legal ways of laying a tile so that it makes a word that a player has named."""
        check_player(player, self.players)
        return list(self.scout.lays_making(player, word))

    def may_give(self, lay: Lay) -> bool:
        """Tell whether a move earns a gift: its tile is an unused one, or makes two words."""
        return self._position.may_give(lay)

    def apply(self, move: Move) -> tuple[Self, list[Event]]:
        """Return the next state and what happened, or raise an error that names the broken rule."""
        settled = self.scout.ruled(move) if isinstance(move, Lay) else move
        position, events = self._position.step(settled)
        return replace(self, _position=position), events

    def to_json(self) -> str:
        """Return the game as JSON: its deal, and the moves since."""
        return written(self._position.setup, self._position.log)

    @classmethod
    def from_json(cls, text: str) -> "State":
        """Return the game that `to_json` wrote."""
        return from_json(text)

    def __reduce__(self) -> tuple[object, ...]:
        return from_json, (self.to_json(),)


def new(
    players: int,
    *,
    seed: int,
    deck: Iterable[str | Iterable[str]] | None = None,
    rules: str = "standard",
    youngest: int = 0,
) -> State:
    """Shuffle and deal. `rules` is "standard", "forts-en-theme" or "by-ear"."""
    check_table(players, seed)
    if isinstance(deck, str) or not isinstance(deck, Iterable | None):
        raise InputError("a deck is a list of tiles; read_deck reads one from a file")
    tiles = list(shipped_deck() if deck is None else map(checked_tile, islice(deck, MAX_TILES + 1)))
    chance(seed, "deal").shuffle(tiles)
    return State(dealt(Setup(players, seed, rules, youngest, tuple(tiles))))


def from_json(text: str) -> State:
    """Return a saved game. Its words are not refereed again, so a newer lexicon can't break it."""
    setup, log = read(text)
    try:
        return State(replayed(setup, log))
    except InputError as error:
        raise damaged(str(error)) from None
