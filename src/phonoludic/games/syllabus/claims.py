"""A word that the referee refused: why, and how the table can have it laid all the same."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal, NamedTuple

from phonoludic.games.engine import IllegalMoveError
from phonoludic.games.syllabus.moves import Lay
from phonoludic.games.syllabus.state import State
from phonoludic.matching.match import match
from phonoludic.matching.result import Match
from phonoludic.text.typed import fold


class Refusal(NamedTuple):
    """Why no move makes a word.

    It has been `played`; or the `rules` of this game don't allow it; or its cards are there but
    the tile is `blocked` by another edge; or there is `no_fit`, since no two cards make it.
    """

    reason: Literal["played", "rules", "blocked", "no_fit"]
    cards: tuple[str, ...] = ()
    ruling: Match | None = None  # what the rules have against it


def why_refused(state: State, word: str) -> Refusal:
    """Explain a word for which `state.lays_for` has no move."""
    view = state.view(0)
    if state.scout.is_used_up(word) or fold(word) in map(fold, view.words):
        return Refusal("played")
    face_up = [card for tile in (view.turned, *view.unused) if tile for card in tile.cards]
    for edge in ((card, free) for card in dict.fromkeys(face_up) for free in view.free_cards):
        for cards in (edge, edge[::-1]):
            if match(*cards) and match(*cards, word=word):
                ruling = match(*cards, rules=view.rules, word=word)
                return Refusal("blocked", cards) if ruling else Refusal("rules", cards, ruling)
    return Refusal("no_fit")


def overruling_lay(state: State, player: int, word: str, cards: Iterable[str]) -> Lay | None:
    """Return a legal move that forces a word on two cards, typed in either order, if any does."""
    wanted = sorted(map(fold, cards))
    for lay, edges in state.scout.fits(player, any_cards=True):
        if any(sorted(map(fold, edge)) == wanted for edge in edges):
            forced = replace(lay, words=(word,), overrule=True)
            try:
                state.apply(forced)
            except IllegalMoveError:
                continue
            return forced
    return None
