"""The riddles of a deck that a table wants."""

from functools import lru_cache

from phonoludic.games.deconnaissance.deck import MAX_RIDDLES, Riddle
from phonoludic.games.deconnaissance.options import Options
from phonoludic.games.family import coarse_word_in
from phonoludic.messages import InputError, Message, printable, unknown_choice
from phonoludic.text.typed import fold

_THEMES_NAMED = 40


def selected(deck: tuple[Riddle, ...], options: Options) -> tuple[Riddle, ...]:
    """Keep the riddles of some themes and difficulties, and for a family those that are clean."""
    themes, difficulty = options.themes, options.difficulty
    if themes is not None:
        known = {fold(riddle.theme): printable(riddle.theme) for riddle in deck}
        asked = (themes,) if isinstance(themes, str) else themes
        for theme in asked:
            if fold(theme) not in known:
                raise unknown_choice(
                    Message("theme"), theme, sorted(known.values())[:_THEMES_NAMED]
                )
        wanted = {fold(theme) for theme in asked}
        deck = tuple(riddle for riddle in deck if fold(riddle.theme) in wanted)
    if difficulty is not None:
        levels = (difficulty,) if isinstance(difficulty, int) else difficulty
        deck = tuple(riddle for riddle in deck if riddle.difficulty in levels)
    deck = tuple(filter(_is_clean, deck)) if options.family else deck
    if not deck:
        raise InputError("no riddle of the deck fits the themes, the difficulty and family")
    return deck


@lru_cache(maxsize=MAX_RIDDLES)
def _is_clean(riddle: Riddle) -> bool:
    texts = riddle.theme, riddle.definition, riddle.clue, riddle.original, *riddle.wordplays
    return coarse_word_in(" ".join(texts)) is None
