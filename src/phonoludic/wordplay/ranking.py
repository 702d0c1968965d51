"""The order in which puns are offered: the most usable first, and then the likeliest."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import chain, islice, pairwise
from math import log1p, tanh

from phonoludic.wordplay.agreement import reads_as_french
from phonoludic.wordplay.costs import FIRST_LINE_WEIGHTS, WEIGHTS, Factors, cost_of
from phonoludic.wordplay.mechanism import Mechanism
from phonoludic.wordplay.original import Original, Path
from phonoludic.wordplay.weighing import SAME_SOUND, change_factors, sequence_factors, sound_factors

_RANKED = 400  # the cheapest puns, which are then weighed whole
_MOST_READ = 1_500  # if too few of those read as French
_EXCHANGE_SCALE = 0.4  # a spoonerism has no grades: its cost stands in for them


class Found:
    """A pun that is not yet ranked. `factors` are those that only the whole shows."""

    def __init__(self, cost: float, original: Original, path: Path, mechanism: Mechanism) -> None:
        self.original, self.path, self.mechanism = original, path, mechanism
        self._path_cost = cost
        self._changes = [change for change in path if change.is_new]
        new = [term for change in self._changes for term in change.terms]
        meaningful = [term for term in new if not term.is_small] or new
        self.lemmas = tuple(term.entry.lemma.lower() for term in meaningful)
        self.idea = original.text, self.lemmas  # shared by puns that only inflect each other
        self.sounds = original.text, *(term.key for term in new)
        self.way = original.text, self._changes[0].start, mechanism.replace("homophone", "near")
        self.wordplay = original.written(path)
        self.is_sound = reads_as_french(original, path)
        self.factors = {"broken": float(not self.is_sound)}
        if mechanism is not Mechanism.SPOONERISM:
            self.factors |= self._whole_factors()

    def _whole_factors(self) -> Factors:
        original = self.original
        apart = [
            sound_factors(original, start, end, term.sounds)["distance"]
            for start, end, (term,), *_ in self._changes
            if "portmanteau" not in term.factors
        ]
        is_inexact = max(apart, default=0) > SAME_SOUND
        keeps_a_word = any(one.is_kept and not one.terms[0].is_small for one in self.path)
        return {
            "same sound": len(apart) == len(self._changes) and not is_inexact,
            "nothing kept": is_inexact and not keeps_a_word,
        }

    @property
    def cost(self) -> float:
        """How unlikely it is that a person would make this pun."""
        return self._path_cost + cost_of(self.factors)

    def every_factor(self) -> Factors:
        """Return the factors of the whole, and of each part."""
        factors = Counter({"any pun": 1, "twin": sum(change.is_twin for change in self.path)})
        factors.update(self.factors)
        for before, after in pairwise([None, *self.path, None]):
            factors.update(sequence_factors(self.original, before, after))
        for change in self._changes:
            factors.update(change_factors(self.original, change))
            factors.update(change.terms[0].factors)
        return factors

    @cached_property
    def doubt(self) -> float:
        """The log-odds against its being usable as it stands."""
        if self.mechanism is Mechanism.SPOONERISM:
            return _EXCHANGE_SCALE * self.cost + FIRST_LINE_WEIGHTS["exchange"]
        return cost_of(self.every_factor(), FIRST_LINE_WEIGHTS)


def in_order(found: Iterator[Found], first_lines: int) -> Iterator[tuple[int, Found]]:
    """Yield puns with scores that never rise. So many first lines go to those that are sound."""
    found = _distinct(found)
    read = [*islice(found, _RANKED)]
    if len({one.idea for one in read if one.is_sound}) < first_lines:
        read += islice(found, _MOST_READ - _RANKED)
    sound = [one for one in read if one.is_sound]
    first = _varied(sound, lambda one: one.doubt, FIRST_LINE_WEIGHTS)[:first_lines]
    others = _varied(read, lambda one: one.cost, WEIGHTS)
    score = 100
    for one in _distinct(chain(first, others, found)):
        score = min(score, round(50 - 50 * tanh(one.doubt / 2)))
        yield score, one


def _distinct(found: Iterator[Found]) -> Iterator[Found]:
    seen: set[str] = set()
    for one in found:
        if (text := one.wordplay.lower()) not in seen and text != one.original.text.lower():
            seen.add(text)
            yield one


def _varied(found: list[Found], cost: Callable[[Found], float], weights: Factors) -> list[Found]:
    """Sort puns by a cost, to which each adds how much it repeats the better ones."""
    found = sorted(found, key=cost)
    again = dict(zip(found, repetitions(found), strict=True))
    return sorted(found, key=lambda one: cost(one) + cost_of(again[one], weights))


def repetitions(found: list[Found]) -> Iterator[Factors]:
    """Yield what each pun has in common with those before it."""
    seen: Counter[object] = Counter()
    firsts: dict[object, Factors] = {}
    for one in found:
        if one.idea not in firsts:
            firsts[one.idea] = {
                "heard before": one.sounds in seen,
                "word again": log1p(max([seen[lemma] for lemma in one.lemmas], default=0)),
                "way again": log1p(seen[one.way]),
            }
            if one.mechanism is not Mechanism.SPOONERISM:  # an author looks through them all
                seen.update([one.sounds, one.way, *one.lemmas])
        yield {**firsts[one.idea], "variant": log1p(seen[one.idea])}
        seen[one.idea] += 1
