"""The order in which puns are offered: sound and varied ones first, and the rest by their cost."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import chain, islice

from phonoludic.wordplay.changes import is_whole
from phonoludic.wordplay.costs import WEIGHTS, cost_of
from phonoludic.wordplay.doubts import doubts_about, reads_as_french
from phonoludic.wordplay.mechanism import Mechanism
from phonoludic.wordplay.original import Change, Original

_FIRST_LINES = 10
_CHOICE = 60  # sound puns, among which those lines are chosen
_MOST_READ = 1_500  # puns, in search of them
_USES_OF_A_WORD = 2  # among the puns on one phrase, unless it is planted or exchanged


class Found:
    """A pun that is not yet scored."""

    def __init__(
        self, cost: float, original: Original, path: tuple[Change, ...], mechanism: Mechanism
    ) -> None:
        self.cost, self.original, self.path, self.mechanism = cost, original, path, mechanism
        self.changes = [change for change in path if not (change.is_kept or change.is_twin)]
        new = [term for change in self.changes for term in change.terms]
        self.lemmas = tuple(term.entry.lemma.lower() for term in new if not term.is_small)
        self.sounds = original.text, *(term.key for term in new)
        self.is_sound = reads_as_french(original, path)

    @cached_property
    def wordplay(self) -> str:
        """Its text."""
        return self.original.written(self.path)

    @cached_property
    def doubt(self) -> float:
        """What it costs more on the first lines."""
        if self.mechanism is Mechanism.SPOONERISM:
            return WEIGHTS["chance exchange"]
        return cost_of(doubts_about(self.original, self.path))

    @cached_property
    def way(self) -> tuple[object, ...]:
        """Which word it changes, and how."""
        is_swap = is_whole(self.original, self.changes[0])
        return self.original.text, self.changes[0].start, is_swap


def in_order(found: Iterator[Found], *, may_repeat: bool) -> Iterator[tuple[float, Found]]:
    """Yield puns with costs that never fall. One that only inflects a better one is left out."""
    seen: set[object] = set()
    uses: Counter[str] = Counter()
    highest = 0.0
    given: list[Found] = []
    read = _until_enough_are_sound(found)
    for one in chain(_first_lines(read, given), read, found):
        keys = (one.original.text, one.lemmas), one.wordplay.lower()
        is_worn = not may_repeat and any(uses[lemma] >= _USES_OF_A_WORD for lemma in one.lemmas)
        if seen.isdisjoint(keys) and not is_worn and one.wordplay != one.original.text:
            seen.update(keys)
            uses.update(one.lemmas)
            given.append(one)
            highest = max(highest, one.cost)
            yield highest, one


def _until_enough_are_sound(found: Iterator[Found]) -> list[Found]:
    read, sound = [], set()
    for one in islice(found, _MOST_READ):
        read.append(one)
        if one.is_sound:
            sound.add((one.original.text, one.lemmas))
        if len(sound) == _CHOICE:
            break
    return read


def _first_lines(read: list[Found], given: list[Found]) -> Iterator[Found]:
    """Yield the best sound pun beside those that were given, until the lines are full."""
    left = [one for one in read if one.is_sound]
    while left and len(given) < _FIRST_LINES:
        best = min(left, key=lambda one: one.cost + one.doubt + _repetition(one, given))
        left.remove(best)
        yield best


def _repetition(one: Found, given: list[Found]) -> float:
    is_heard = any(o.sounds == one.sounds or set(o.lemmas) & set(one.lemmas) for o in given)
    alike = [other for other in given if other.mechanism is one.mechanism]
    if one.mechanism is Mechanism.SPOONERISM:  # an author looks through them for a meaning
        return 0
    return (
        WEIGHTS["heard before"] * is_heard
        + WEIGHTS["same again"] * sum(other.way == one.way for other in alike)
        + WEIGHTS["portmanteau again"] * len(alike) * (one.mechanism is Mechanism.PORTMANTEAU)
    )
