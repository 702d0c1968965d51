"""How surprising two words are in a row, by how often their classes meet in treebanks."""

from collections import Counter
from functools import cache
from math import log
from typing import NamedTuple

from phonoludic.g2p.phrase.categories import CATEGORIES, categories_of
from phonoludic.resources import resource_rows

EDGE = "."  # the class of a pause, and of either end of a phrase
CLOSED = ("determiner", "pronoun", "preposition", "conjunction", "adverb")
_BEST_ODDS = 3.0  # two classes this much likelier together than apart read perfectly
_MOST_SURPRISE = 6.0
_PRIOR = 0.5  # pairs, for what was never seen
_RARER_ANALYSIS, _AGAINST_THE_TAGGER = 1.0, 2.0


class Role(NamedTuple):
    """One thing that a word can be in a phrase. `doubt` is more for its rarer uses."""

    word_class: str  # its category, or the word itself for a small and frequent one
    part: str
    gender: str
    number: str
    doubt: float


Roles = tuple[Role, ...]
AT_EDGE: Roles = (Role(EDGE, EDGE, "", "", 0),)


def roles_of(word: str, grammar: str, likeliest: int | None = None) -> Roles:
    """Return a word's roles. `likeliest` is the category that the tagger gives it in its place."""
    roles: dict[Role, float] = {}
    counted = word in _pairs()[0]
    analyses = grammar.split() or ["determiner" if counted else "noun"]
    rarer = _RARER_ANALYSIS if likeliest is None else _AGAINST_THE_TAGGER
    main = analyses[0].partition(".")[0]
    for analysis in analyses:
        part, *features = analysis.split(".")
        gender, number = (
            _one_of(features, "masculine feminine"),
            _one_of(features, "singular plural"),
        )
        for at in sorted(categories_of(analysis)):
            name = CATEGORIES[at].name
            is_participle = name == "verb.past-participle"
            word_class = word if counted and name in CLOSED else name
            role = Role(word_class, name if is_participle else part, gender, number, 0)
            is_usual = part == main if likeliest is None else at == likeliest
            roles[role] = min(roles.get(role, rarer), 0 if is_usual else rarer)
    least = min(roles.values())
    return tuple(role._replace(doubt=doubt - least) for role, doubt in roles.items())


def _one_of(features: list[str], choices: str) -> str:
    found = [choice for choice in choices.split() if choice in features]
    return found[0] if len(found) == 1 else ""


@cache
def oddness(first: Roles, second: Roles) -> float:
    """Return how surprising two words are in a row."""
    return min(
        _surprise(one.word_class, other.word_class) + one.doubt + other.doubt
        for one in first
        for other in second
    )


def differ(first: str, second: str) -> bool:
    """Tell whether two genders, or two numbers, are both known and not the same."""
    return bool(first and second) and first != second


@cache
def _surprise(first: str, second: str) -> float:
    followers, before, total = _pairs()
    own = followers.get(first, Counter())
    expected = own.total() * before[second] / total
    odds = (own[second] + _PRIOR * _PRIOR) / (expected + _PRIOR)
    return min(max(log(_BEST_ODDS / odds), 0), _MOST_SURPRISE)


@cache
def _pairs() -> tuple[dict[str, Counter[str]], Counter[str], int]:
    """Return how often each class follows each other, how often it follows any, and the total."""
    followers = {
        first: Counter({name: int(count) for name, count in map(str.split, cells)})
        for first, *cells in resource_rows("wordplay/class_pairs.tsv")
    }
    before = sum(followers.values(), Counter[str]())
    return followers, before, before.total()
