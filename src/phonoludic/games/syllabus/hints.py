"""A nudge towards a word, for a player who is stuck."""

from functools import partial
from typing import NamedTuple

from phonoludic.games.syllabus.bot import is_familiar
from phonoludic.games.syllabus.state import State

# In uses per million: an everyday word if there is one, else any that a hard bot knows.
_LEAST_FREQUENCIES = (5, 0.1)


class Hint(NamedTuple):
    """A card of a face-up tile, and the first letter of a word that it can make."""

    card: str
    letter: str


def hint(state: State) -> Hint | None:
    """Return a hint that holds for every player, or None if no familiar word can be made."""
    for least in _LEAST_FREQUENCIES:
        if lay := next(state.scout.lays(0, partial(is_familiar, least_frequency=least)), None):
            card, _ = state.scout.edges(lay)[0]
            return Hint(card, lay.words[0][0].upper())
    return None
