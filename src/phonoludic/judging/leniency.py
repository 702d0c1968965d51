"""The values of `leniency.tsv`, which gives the reason for each."""

from functools import cache
from typing import NamedTuple

from phonoludic.resources import resource_rows

_LINES = {name: rest for name, *rest in resource_rows("judging/leniency.tsv")}
_FORGIVEN = {"yes": True, "no": False}


class Likeness(NamedTuple):
    """How some words of the answer stand to some of a phrase. Not an enum: those are slow."""

    name: str
    cost: float
    forgiven_typed: bool = False
    forgiven_spoken: bool = False
    forgiven_outside: bool = False


@cache
def amount(name: str) -> float:
    """Return the cost or the threshold on a line."""
    return float(_LINES[name][0])


def _likeness(name: str) -> Likeness:
    _, typed, spoken, outside, _ = _LINES[name]
    return Likeness(name, amount(name), _FORGIVEN[typed], _FORGIVEN[spoken], _FORGIVEN[outside])


SAME = _likeness("same")
RESPACED = _likeness("respaced")
AGREEMENT = _likeness("agreement")
BY_EAR = _likeness("by-ear")
ROUGHLY_BY_EAR = _likeness("roughly-by-ear")
SLIP = _likeness("slip")
NEAR_WORD = _likeness("near-word")
RIVAL_WORD = _likeness("rival-word")
OTHER = _likeness("other")
EXTRA = Likeness("extra-word", amount("extra-word"))
MISSING = Likeness("missing-word", amount("missing-word"))

SPELLED_ALIKE = (SAME, RESPACED)
HEARD_ALIKE = (BY_EAR, ROUGHLY_BY_EAR)
