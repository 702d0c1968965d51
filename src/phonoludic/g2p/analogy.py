"""What known words suggest for an unknown one: those that start like it, and one that ends it."""

from collections.abc import Callable, Iterator
from itertools import islice

from phonoludic.g2p.labels import letter_labels
from phonoludic.lexicon.entry import Entry, Origin
from phonoludic.lexicon.index import catalogue
from phonoludic.text.typed import fold

# Tuned on the held-out words.
_SHORTEST_STEM = 5
_STEM_MARGIN = 2  # the last shared letters depend on what follows
_STEM_BONUS = 2.0
_SHORTEST_ENDING = 5
_ENDING_BONUS = 1.5
_NEIGHBOURS = 3
_LONGEST_SHARED = 20
_SHELVES = ("dictionary", "wider")

Filter = Callable[[Entry], bool]


def is_attested(entry: Entry) -> bool:
    """Tell whether a reading comes from people."""
    return entry.origin != Origin.PREDICTED


def bonuses(letters: str, admits: Filter = is_attested) -> list[tuple[int, str, float]]:
    """Return position, label and bonus for each letter that a known word explains."""
    found = []
    stems = _stem_labels(letters, admits)
    for labels in stems:
        found += [(at, label, _STEM_BONUS / len(stems)) for at, label in enumerate(labels)]
    for start in range(max(1, len(letters) - _LONGEST_SHARED), len(letters) - _SHORTEST_ENDING + 1):
        ending = letters[start:]
        for entry in _entries(fold(ending), admits):
            if entry.spelling.lower() == ending and (known := letter_labels(ending, entry.form)):
                # Its first letter may be read with the one before.
                return found + [
                    (start + at, label, _ENDING_BONUS) for at, label in enumerate(known) if at
                ]
    return found


def _stem_labels(letters: str, admits: Filter) -> list[list[str]]:
    for length in range(min(len(letters), _LONGEST_SHARED), _SHORTEST_STEM - 1, -1):
        stem = letters[:length]
        keys = [
            key
            for shelf in _SHELVES
            for key in islice(
                catalogue(shelf, "spellings").keys.iterkeys(fold(stem)), 2 * _NEIGHBOURS
            )
        ]
        neighbours = (
            letter_labels(entry.spelling, entry.form)
            for key in keys
            for entry in _entries(key, admits)
            if entry.spelling.lower().startswith(stem)
        )
        if found := list(islice(filter(None, neighbours), _NEIGHBOURS)):
            return [labels[: length - _STEM_MARGIN] for labels in found]
    return []


def _entries(key: str, admits: Filter) -> Iterator[Entry]:
    for shelf in _SHELVES:
        yield from filter(admits, catalogue(shelf, "spellings").find(key))
