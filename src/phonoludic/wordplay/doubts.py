"""Puns that are close by ear, and yet seldom any use. They stay off the first lines."""

from itertools import pairwise

from rapidfuzz.distance import Indel

from phonoludic.text.typed import fold
from phonoludic.wordplay.changes import is_whole
from phonoludic.wordplay.original import Change, Original
from phonoludic.wordplay.weighing import sequence_factors, swap_factors

_RESPELLED = 0.26  # the share of letters that differ, at most: lieues, lieux
_ODD = 1.7  # the surprise past which two words don't read as French


def is_doubtful(original: Original, path: tuple[Change, ...]) -> bool:
    """Tell whether a pun reads badly, or only respells a word."""
    for before, after in pairwise([None, *path, None]):
        factors = sequence_factors(original, before, after) or {}
        is_recut = any(one and not is_whole(original, one) for one in (before, after))
        surprise = max(factors.get("surprise", 0), factors.get("surprise at an end", 0))
        if factors.get("disagreement") or (is_recut and surprise > _ODD):
            return True
    changes = [change for change in path if not change.is_kept]
    if fold(original.written(path)) == fold(original.text):
        return True
    return any(_is_poor_swap(original, change) for change in changes if is_whole(original, change))


def _is_poor_swap(original: Original, change: Change) -> bool:
    old, new = original.starting[change.start], change.terms[0]
    if not new.factors.get("abstract"):  # a thing that one can draw makes a pun of almost anything
        return False
    factors = swap_factors(original, old, new)
    is_respelled = Indel.normalized_distance(fold(old.term.text), fold(new.text)) < _RESPELLED
    return is_respelled or not new.text.islower() or bool(factors["another part"])
