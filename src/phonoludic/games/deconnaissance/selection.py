"""The riddles of a deck that a table wants."""

from collections.abc import Iterable
from functools import lru_cache

from phonoludic.games.deconnaissance.deck import DIFFICULTIES, MAX_RIDDLES, Riddle
from phonoludic.games.family import coarse_word_in
from phonoludic.messages import InputError, Message, printable, unknown_choice
from phonoludic.text.typed import first_of, fold

_THEMES_NAMED = 40


def selected(
    deck: tuple[Riddle, ...],
    themes: str | Iterable[str] | None,
    difficulty: int | Iterable[int] | None,
    family: bool,
) -> tuple[Riddle, ...]:
    """Keep the riddles of some themes and difficulties, and for a family those that are clean."""
    if themes is not None:
        known = {fold(riddle.theme): printable(riddle.theme) for riddle in deck}
        asked = _listed(themes)
        for theme in asked:
            if not isinstance(theme, str) or fold(theme) not in known:
                raise unknown_choice(
                    Message("theme"), theme, sorted(known.values())[:_THEMES_NAMED]
                )
        wanted = {fold(str(theme)) for theme in asked}
        deck = tuple(riddle for riddle in deck if fold(riddle.theme) in wanted)
    if difficulty is not None:
        levels = _listed(difficulty)
        if not all(type(level) is int and level in DIFFICULTIES for level in levels):
            raise InputError("the difficulty must be 1, 2 or 3, or a list of those")
        deck = tuple(riddle for riddle in deck if riddle.difficulty in levels)
    deck = tuple(filter(_is_clean, deck)) if family else deck
    if not deck:
        raise InputError("no riddle of the deck fits the themes, the difficulty and family")
    return deck


def _listed(value: object) -> list[object]:
    if isinstance(value, Iterable) and not isinstance(value, str):
        return list(first_of(value, MAX_RIDDLES))
    return [value]


@lru_cache(maxsize=MAX_RIDDLES)
def _is_clean(riddle: Riddle) -> bool:
    texts = riddle.theme, riddle.definition, riddle.clue, riddle.original, *riddle.wordplays
    return coarse_word_in(" ".join(texts)) is None
