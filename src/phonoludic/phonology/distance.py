"""How far apart two strings of sounds are. A unit is about one plain sound added or changed."""

from functools import cache, lru_cache

from rapidfuzz.distance import Postfix, Prefix

from phonoludic.phonology.comparison import comparison
from phonoludic.phonology.phonemes import FEATURES, MUTE_E

_DETAIL = 0.1  # what transcribers disagree on: a vowel's height, a glide for its vowel, a schwa
_ANY_CHANGE = 0.5
_EACH_FEATURE = 0.12
_PLACE = frozenset(["labial", "coronal", "dorsal", "anterior", "high", "back"])
_ANOTHER_PLACE = 2  # features: it takes up to five to tell p from k, and the ear hears less
_MOST_CHANGE = 1.1
_VOWEL_FOR_CONSONANT = 1.7
_GLIDE, _LIQUID, _CONSONANT, _VOWEL = 0.6, 0.75, 1.0, 1.2  # to add one, or to lose it


def distance(first: str, second: str) -> float:
    """Return the cost of the cheapest edits from some sounds to others."""
    start = Prefix.similarity(first, second)
    first, second = first[start:], second[start:]
    end = Postfix.similarity(first, second)
    return _edits(first[: len(first) - end], second[: len(second) - end])


@lru_cache(maxsize=100_000)
def _edits(first: str, second: str) -> float:
    added = [*map(_addition, second)]
    row = [0.0]
    for cost in added:
        row.append(row[-1] + cost)
    for sound in first:
        lost, changed = _addition(sound), _changes(sound)
        below = [row[0] + lost]
        for at, other in enumerate(second):
            below.append(min(row[at] + changed[other], row[at + 1] + lost, below[at] + added[at]))
        row = below
    return row[-1]


def _features(sound: str) -> frozenset[str]:
    return FEATURES["ə" if sound == MUTE_E else sound]


@cache
def _addition(sound: str) -> float:
    features = _features(sound)
    if "reduced" in features:
        return _DETAIL
    if "consonantal" not in features:
        return _VOWEL if "syllabic" in features else _GLIDE
    return _LIQUID if {"sonorant", "continuant"} <= features else _CONSONANT


@cache
def _changes(sound: str) -> dict[str, float]:
    return {other: _change(sound, other) for other in (*FEATURES, MUTE_E)}


def _change(first: str, second: str) -> float:
    if first == second:
        return 0
    for name in ("key", "letters"):
        if first.translate(comparison(name)) == second.translate(comparison(name)):
            return _DETAIL
    differing = _features(first) ^ _features(second)
    if "syllabic" in differing:
        return _VOWEL_FOR_CONSONANT
    count = len(differing)
    if "consonantal" in _features(first) and differing & _PLACE:
        count = len(differing - _PLACE) + _ANOTHER_PLACE
    return min(_ANY_CHANGE + _EACH_FEATURE * count, _MOST_CHANGE)
