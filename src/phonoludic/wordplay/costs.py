"""The factors of a pun: its faults and its merits, each with a weight in `costs.tsv`."""

from collections.abc import Mapping
from functools import cache

from phonoludic.resources import resource_rows, resource_words

Factors = Mapping[str, float]  # how much of each fault or merit something has
_ROWS = resource_rows("wordplay/costs.tsv")
WEIGHTS = {name: float(weight) for name, weight, _, _ in _ROWS}
FIRST_LINE_WEIGHTS = {name: float(weight) for name, _, weight, _ in _ROWS}


def cost_of(factors: Factors, weights: Factors = WEIGHTS) -> float:
    """Return what some factors add up to."""
    return sum([weights[name] * amount for name, amount in factors.items() if amount])


@cache
def vivid_words() -> frozenset[str]:
    """Return the lemmas that make a comic picture."""
    return resource_words("wordplay/vivid_words.txt")


@cache
def picturable_nouns() -> frozenset[str]:
    """Return the nouns that one can draw, or define at once."""
    return resource_words("wordplay/picturable.txt")
