"""How surprising two words are in a row, by how often their classes meet in treebanks."""

from collections import Counter
from functools import cache
from math import log

from phonoludic.g2p.phrase.categories import CATEGORIES, categories_of
from phonoludic.resources import resource_rows

EDGE = "."  # the class of a pause, and of either end of a phrase
CLOSED = ("determiner", "pronoun", "preposition", "conjunction", "adverb")
_BEST_ODDS = 3.0  # two classes this much likelier together than apart read perfectly
_MOST_SURPRISE = 6.0
_PRIOR = 0.5  # pairs, for what was never seen
_RARER_ANALYSIS, _AGAINST_THE_TAGGER = 1.0, 2.0


# Each class that a word can have, with how much rarer that use is. A small and frequent word is a
# class of its own.
Roles = tuple[tuple[str, float], ...]
AT_EDGE: Roles = ((EDGE, 0),)


def roles_of(word: str, grammar: str, likeliest: int | None = None) -> Roles:
    """Return a word's roles. `likeliest` is the category that the tagger gives it in its place."""
    return _roles(word if word in _pairs()[0] else "", grammar, likeliest)


@cache
def _roles(counted: str, grammar: str, likeliest: int | None) -> Roles:
    roles: dict[str, float] = {}
    analyses = grammar.split() or ["determiner" if counted else "noun"]
    rarer = _RARER_ANALYSIS if likeliest is None else _AGAINST_THE_TAGGER
    main = analyses[0].partition(".")[0]
    for analysis in analyses:
        for at in sorted(categories_of(analysis)):
            name = CATEGORIES[at].name
            word_class = counted if counted and name in CLOSED else name
            is_usual = analysis.startswith(main) if likeliest is None else at == likeliest
            roles[word_class] = 0 if is_usual else roles.get(word_class, rarer)
    least = min(roles.values())
    return tuple((word_class, doubt - least) for word_class, doubt in roles.items())


@cache
def oddness(first: Roles, second: Roles) -> float:
    """Return how surprising two words are in a row."""
    return min(
        _surprise(one, other) + doubt + other_doubt
        for one, doubt in first
        for other, other_doubt in second
    )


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
