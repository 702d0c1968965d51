"""The factors of a pun: its faults and its merits, each with a weight in `costs.tsv`."""

from collections.abc import Mapping
from functools import cache

from phonoludic.resources import resource_rows, resource_words

Factors = Mapping[str, float]  # how much of each fault or merit something has
WEIGHTS = {name: float(weight) for name, weight, _ in resource_rows("wordplay/costs.tsv")}


def cost_of(factors: Factors) -> float:
    """Return what some factors add up to."""
    return sum([WEIGHTS[name] * amount for name, amount in factors.items() if amount])


@cache
def tried_words() -> frozenset[str]:
    """Return the lemmas of which riddles have been made."""
    return resource_words("wordplay/tried_words.txt")


@cache
def picturable_nouns() -> frozenset[str]:
    """Return the nouns that one can draw, or define at once."""
    return resource_words("wordplay/picturable.txt")
