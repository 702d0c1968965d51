"""The search for tiles that are each likely to have a move."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from phonoludic.g2p.network import on_one_thread
from phonoludic.games.engine import chance
from phonoludic.games.syllabus.deck import Tile
from phonoludic.progress import followed

Partners = dict[str, dict[str, float]]  # for two cards, the chance that a player finds their word
SIDES = 4
# For each rule set: its weight, and the free sides that a tile meets early in a game.
GOALS = {"standard": (1.0, 5), "forts-en-theme": (1.5, 12)}
# A tile that always has a move is worth its goals' weights. These were set by bots' games.
_COPY_COST, _ORPHAN_COST = 0.03, 1.0
_ROUNDS, _FIRST_TEMPERATURE = 24, 0.02

_Numbers = NDArray[Any]


class _Goal(NamedTuple):
    partners: _Numbers
    weight: float
    free_sides: int

    def worth(self, share: _Numbers) -> _Numbers:
        """Return what a tile is worth if it fits some share of the deck's sides."""
        worth: _Numbers = self.weight * (1 - (1 - share) ** self.free_sides)
        return worth


def annealed(cards: list[str], partners: dict[str, Partners], tiles: int, seed: int) -> list[Tile]:
    """Draw each side again and again, ever more surely the best card for it."""
    luck = np.random.default_rng(chance(seed, "deck").getrandbits(64))
    count = len(cards)
    goals = [_Goal(_matrix(cards, partners[rules]), *own) for rules, own in GOALS.items()]
    deck = np.array([luck.choice(count, SIDES, replace=False) for _ in range(tiles)])
    fits = [np.array([_fits(goal, tile) for tile in deck]) for goal in goals]
    temperatures = [*np.linspace(_FIRST_TEMPERATURE, 0, _ROUNDS), 0, 0]
    for temperature in followed(temperatures, "rounds", len(temperatures)):
        with on_one_thread():
            for tile, side in np.ndindex(deck.shape):
                merits = _merits(goals, fits, deck, tile, np.delete(deck[tile], side))
                deck[tile, side] = np.argmax(merits + temperature * luck.gumbel(size=count))
                for goal, own in zip(goals, fits, strict=True):
                    own[tile] = _fits(goal, deck[tile])
    return [tuple(cards[number] for number in tile) for tile in deck]


def _matrix(cards: list[str], partners: Partners) -> _Numbers:
    return np.array([[partners[card].get(other, 0.0) for other in cards] for card in cards])


def _fits(goal: _Goal, cards: _Numbers) -> _Numbers:
    """Return the chance that a tile with some cards can be laid against each card."""
    missed: _Numbers = (1 - goal.partners[cards]).prod(axis=0)
    return 1 - missed


def _merits(
    goals: list[_Goal], fits: list[_Numbers], deck: _Numbers, tile: int, rest: _Numbers
) -> _Numbers:
    """Return what each card would add to the deck, on a tile whose other cards are `rest`."""
    others = np.arange(len(deck)) != tile
    copies = np.bincount(deck[others].ravel(), minlength=len(goals[0].partners))
    present = np.flatnonzero(copies)
    merits: _Numbers = -_COPY_COST * copies**2.0
    merits -= _ORPHAN_COST * ~goals[0].partners[present].any(axis=0)
    for goal, own in zip(goals, fits, strict=True):
        shares = own[others] @ copies / deck.size
        merits += (goal.worth(shares + 1 / deck.size) - goal.worth(shares)) @ own[others]
        fitted = _fits(goal, rest)
        gained = (copies * (1 - fitted))[present] @ goal.partners[present]
        merits += goal.worth((fitted @ copies + gained) / deck.size)
    merits[rest] = -np.inf
    return merits
