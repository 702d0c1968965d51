"""The riddles that a game draws from a deck, in the order in which they come."""

from functools import lru_cache
from itertools import islice

from phonoludic.games.deconnaissance.deck import DIFFICULTIES, MAX_RIDDLES, Riddle
from phonoludic.games.deconnaissance.luck import shuffled
from phonoludic.games.deconnaissance.options import Options
from phonoludic.games.deconnaissance.round import MAX_ROUNDS
from phonoludic.games.family import coarse_word_in
from phonoludic.messages import InputError, Message, unknown_choice
from phonoludic.text.typed import fold

_THEMES_NAMED = 40


def drawn(deck: tuple[Riddle, ...], options: Options, seed: int) -> tuple[Riddle, ...]:
    """Return as many riddles as a game can last, so that no move depends on the deck's size.

    Those of the chosen themes come first. Among them, and among the others, the nearest to the
    chosen difficulty do.
    """
    themes, levels = _themes(deck, options.themes), _levels(deck, options.difficulty)

    def remoteness(riddle: Riddle) -> tuple[bool, int]:
        own = riddle.difficulty
        gaps = (len(DIFFICULTIES) if own is None else abs(own - level) for level in levels)
        return riddle.theme not in themes, min(gaps, default=0)

    riddles = sorted((deck[place] for place in shuffled(seed, 0, len(deck))), key=remoteness)
    kept = tuple(islice(filter(is_clean, riddles) if options.family else riddles, MAX_ROUNDS))
    if not kept:
        raise InputError("no riddle of the deck suits a family game")
    return kept


def _themes(deck: tuple[Riddle, ...], chosen: str | tuple[str, ...] | None) -> set[str]:
    """Return the chosen themes as the deck spells them."""
    known = {theme: fold(theme) for theme in sorted({riddle.theme for riddle in deck})}
    asked = {fold(one): one for one in ((chosen,) if isinstance(chosen, str) else chosen or ())}
    if unknown := asked.keys() - known.values():
        raise unknown_choice(Message("theme"), asked[min(unknown)], [*known][:_THEMES_NAMED])
    return {theme for theme, letters in known.items() if letters in asked}


def _levels(deck: tuple[Riddle, ...], chosen: int | tuple[int, ...] | None) -> set[int]:
    levels = {chosen} if isinstance(chosen, int) else set(chosen or ())
    if levels and not any(riddle.difficulty for riddle in deck):
        raise InputError("no riddle of the deck has a difficulty")
    return levels


@lru_cache(maxsize=MAX_RIDDLES)
def is_clean(riddle: Riddle) -> bool:
    """Tell whether a riddle suits a family game."""
    texts = riddle.theme, riddle.definition, riddle.clue, riddle.original, *riddle.wordplays
    return coarse_word_in(" ".join(texts)) is None
