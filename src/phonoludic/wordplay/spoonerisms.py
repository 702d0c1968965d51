"""Two sounds or clusters that change places, and leave other words."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from heapq import nsmallest
from itertools import combinations, pairwise, product
from math import inf
from typing import NamedTuple

from phonoludic.phonology.comparison import loosely
from phonoludic.phonology.distance import distance
from phonoludic.phonology.phonemes import EVERY_VOWEL, MUTE_E
from phonoludic.phonology.syllables import syllable_count
from phonoludic.wordplay.changes import twins_in
from phonoludic.wordplay.costs import WEIGHTS, cost_of
from phonoludic.wordplay.original import Change, Original, Place
from phonoludic.wordplay.stock import Stock
from phonoludic.wordplay.terms import Term
from phonoludic.wordplay.weighing import sequence_cost

_LONGEST_PIECE = 3  # sounds
_FURTHEST = 12  # words between the two pieces
_MOST_READ = 1_500  # the cheapest exchanges, whose grammar is then weighed
_MOST_READ_AMONG_OTHERS = 60  # when other mechanisms are asked for too
_MOST_DOUBLED = 60  # the exchanges that are tried two at a time
_FURTHEST_DOUBLE = 5
_SHARE_OF_THE_CHEAPER = 0.05
_SPELLINGS = 4  # tried for each new word


class _Piece(NamedTuple):
    """Some sounds of one word. An empty piece is where a consonant could arrive."""

    word: int
    start: int
    end: int
    sounds: str
    vowels: int


_Wording = tuple[float, int, int, tuple[Term, ...]]  # its cost, its first and last place, its words
_Way = tuple[float, tuple[_Wording, ...]]
_Pair = tuple[_Piece, _Piece]


def spoonerisms(
    original: Original, stock: Stock, theme: Sequence[Term], *, is_thorough: bool
) -> list[tuple[float, tuple[Change, ...]]]:
    """Return the ways of exchanging pieces of a phrase, cheapest first.

    A thorough search also tries rare words, and two exchanges at once.
    """
    finder = _Finder(original, stock, theme, with_rare_words=is_thorough)
    words = [place.term.sounds for place in original.places]
    pairs = [pair for pair in combinations(_pieces(words), 2) if _may_exchange(*pair, words)]
    found = [way for pair in pairs for way in finder.ways([pair])]
    if is_thorough:
        found += (way for double in _in_the_same_words(pairs) for way in finder.ways(double))
        found += [*_in_other_words(finder.cheapest(found, _MOST_READ)[:_MOST_DOUBLED])]
    if planted := {term.entry.lemma for term in theme}:
        found = [f for f in found if any(t.entry.lemma in planted for p in f[1] for t in p[3])]
    count = _MOST_READ if is_thorough or theme else _MOST_READ_AMONG_OTHERS
    return [(cost, path) for cost, path, _ in finder.cheapest(found, count)]


def _in_the_same_words(pairs: list[_Pair]) -> Iterator[tuple[_Pair, _Pair]]:
    """Yield two exchanges of single sounds between the same two words."""
    by_words: dict[tuple[int, int], list[_Pair]] = defaultdict(list)
    for one, other in pairs:
        is_near = 0 < other.word - one.word <= _FURTHEST_DOUBLE
        if is_near and len(one.sounds) == len(other.sounds) == 1:
            by_words[one.word, other.word].append((one, other))
    for own in by_words.values():
        for first, second in combinations(own[:_MOST_DOUBLED], 2):
            if all(one.end < other.start for one, other in zip(first, second, strict=True)):
                yield first, second


def _in_other_words(singles: list[tuple[float, tuple[Change, ...], _Way]]) -> Iterator[_Way]:
    """Yield two exchanges that share no word. Together they cost little more than the dearer."""
    for (cost, _, (own, picks)), (_, _, (other_own, others)) in combinations(singles, 2):
        both = sorted([*picks, *others], key=lambda pick: pick[1])
        if len(both) == 4 and all(one[2] < other[1] for one, other in pairwise(both)):
            refund = (1 - _SHARE_OF_THE_CHEAPER) * cost
            yield own + other_own - refund + WEIGHTS["double exchange"], tuple(both)


def _pieces(words: list[str]) -> Iterator[_Piece]:
    for at, word in enumerate(words):
        for start in range(len(word) + 1):
            for end in range(start, min(start + _LONGEST_PIECE, len(word)) + 1):
                sounds = word[start:end]
                is_gap = start == end
                before_vowel = word[start : start + 1] in tuple(EVERY_VOWEL)
                if (not is_gap or before_vowel or start == len(word)) and MUTE_E not in sounds:
                    yield _Piece(at, start, end, sounds, syllable_count(sounds))


def _may_exchange(one: _Piece, other: _Piece, words: list[str]) -> bool:
    is_apart = one.word < other.word <= one.word + _FURTHEST or (
        one.word == other.word and one.end < other.start
    )
    if not is_apart or one.vowels != other.vowels or one.vowels > 1:
        return False
    meet = (one.end, other.start, other.word) == (len(words[one.word]), 0, one.word + 1)
    if meet and not (one.sounds and other.sounds):
        return False  # a sound that only crosses the edge of a word is heard where it was
    # What two pieces share stays where it is, so a shorter exchange does the same.
    first, second = loosely(one.sounds), loosely(other.sounds)
    return first[:1] != second[:1] and first[-1:] != second[-1:]


def _with(word: str, piece: _Piece, sounds: str) -> str:
    return word[: piece.start] + sounds + word[piece.end :]


def _exchange_cost(one: _Piece, other: _Piece, places: list[Place]) -> float:
    def place(piece: _Piece) -> tuple[bool, bool]:
        return piece.start == 0, piece.end == len(places[piece.word].term.sounds)

    return cost_of(
        {
            "exchange": 1,
            "uneven exchange": place(one) != place(other) and not one.vowels,
            "one-way exchange": not (one.sounds and other.sounds),
            "long exchange": bool(one.vowels) and len(one.sounds + other.sounds) > 2,
            "exchange with a small word": sum(places[p.word].term.is_small for p in (one, other)),
        }
    )


class _Finder:
    """Spells the new sounds of an original's words."""

    def __init__(
        self, original: Original, stock: Stock, theme: Sequence[Term], *, with_rare_words: bool
    ) -> None:
        self._with_rare_words = with_rare_words
        self._original, self._stock = original, stock
        self._theme = theme
        self._twins = [*twins_in(original, stock)]
        self._wordings_of = cache(self._wordings)
        self._worded_as = cache(self._worded)
        self._spelled = cache(self._spellings)
        self._path_of = cache(self._path)  # a thorough search ranks the same ways twice

    def ways(self, pairs: Sequence[_Pair]) -> Iterator[_Way]:
        """Yield the wordings that some exchanges leave, which all lie between the same words."""
        places = self._original.places
        first, last = pairs[0][0].word, pairs[0][1].word
        changed = {at: places[at].term.sounds for at in (first, last)}
        for one, other in reversed(pairs):
            changed[last] = _with(changed[last], other, one.sounds)
            changed[first] = _with(changed[first], one, other.sounds)
        ways = [*product(*(self._wordings_of(at, sounds) for at, sounds in changed.items()))]
        if last == first + 1 and not places[last].after_pause:  # the edge between may move too
            ways += zip(self._worded_as(changed[first] + changed[last], first, last))
        if not ways:
            return
        cost = max(_exchange_cost(*pair, places) for pair in pairs)
        cost += WEIGHTS["double exchange"] * (len(pairs) > 1)
        for picks in ways:
            alone = WEIGHTS["exchange in one place"] * (len(picks) == 1)
            yield cost + alone + sum(pick[0] for pick in picks), picks

    def cheapest(
        self, ways: list[_Way], count: int
    ) -> list[tuple[float, tuple[Change, ...], _Way]]:
        """Return the whole cost and the phrase of the likeliest ways, cheapest first."""
        likeliest = nsmallest(count, ways, key=lambda way: way[0])
        paths = ((*path, way) for way in likeliest if (path := self._path_of(way[1], way[0])))
        return sorted(paths, key=lambda one: one[0])

    def _wordings(self, at: int, sounds: str) -> list[_Wording]:
        """A word with new sounds may become one word or two, or join a small neighbour."""
        places = self._original.places
        found = [*self._worded_as(sounds, at, at)]
        if at and not places[at].after_pause and places[at - 1].term.is_small:
            found += self._worded_as(places[at - 1].term.sounds + sounds, at - 1, at)
        if at + 1 < len(places) and not places[at + 1].after_pause and places[at].term.is_small:
            found += self._worded_as(sounds + places[at + 1].term.sounds, at, at + 1)
        return sorted(found, key=lambda wording: wording[0])[: 2 * _SPELLINGS]

    def _worded(self, sounds: str, first: int, last: int) -> list[_Wording]:
        """Return the words that make some sounds, in the place of some of the original's."""
        original = self._original
        old = [place.term for place in original.places[first : last + 1]]
        cuts = [
            cut
            for cut in range(1, len(sounds))
            if self._spelled(sounds[:cut]) and self._spelled(sounds[cut:])
        ]
        ways = [[sounds], *([sounds[:cut], sounds[cut:]] for cut in cuts)]
        found = []
        for way in ways:
            is_recut = len(way) > 1 or len(old) > 1
            spellings = [self._spelled(part)[: _SPELLINGS if is_recut else None] for part in way]
            if self._with_rare_words and not is_recut:
                spellings = [self._spelled(sounds, with_rare_words=True)]
            for picks in product(*spellings):
                terms = tuple(term for _, term in picks)
                if is_recut and (terms[0].key == old[0].key or terms[-1].key == old[-1].key):
                    continue
                cost = sum(own for own, _ in picks) + WEIGHTS["recut exchange"] * is_recut
                cost += WEIGHTS["small word exchanged"] * all(term.is_small for term in terms)
                if not is_recut:
                    slots = {use.slot for use in terms[0].every_use}
                    is_other = slots.isdisjoint(use.slot for use in old[0].uses)
                    cost += WEIGHTS["exchange to another part"] * is_other
                inner = [Change(-1, -1, (term,)) for term in terms]
                cost += sum(sequence_cost(original, *pair) for pair in pairwise(inner))
                found.append((cost, first, last, terms))
        return sorted(found, key=lambda wording: wording[0])[: 2 * _SPELLINGS]

    def _spellings(self, sounds: str, with_rare_words: bool = False) -> list[tuple[float, Term]]:
        key = loosely(sounds)
        terms = self._stock.terms(key) if self._stock.has(key) else []
        terms = terms + [term for term in self._theme if term.key == key]
        rare = self._stock.rare_terms(sounds)[:_SPELLINGS] if with_rare_words else []
        costs = [
            (
                WEIGHTS["word in an exchange"] * t.cost
                + WEIGHTS["rare word in an exchange"] * (t in rare)
                + WEIGHTS["inexact exchange"] * distance(sounds, t.sounds),
                t,
            )
            for t in terms + rare
        ]
        return sorted(costs, key=lambda pair: pair[0])

    def _path(
        self, picks: tuple[_Wording, ...], cost: float
    ) -> tuple[float, tuple[Change, ...]] | None:
        """Return the phrase with some wordings and its whole cost, if it is a new French phrase."""
        original = self._original
        new = [term for *_, terms in picks for term in terms if not term.is_small]
        overlap = any(one[2] >= other[1] for one, other in pairwise(picks))
        old_sounds = {place.term.key for place in original.places}
        if overlap or all(term.key in old_sounds for term in new):
            return None
        path = [*map(original.kept, original.places)]
        for _, first, last, terms in reversed(picks):
            path[first : last + 1] = [Change(path[first].start, path[last].end, terms)]
        cost += self._suited(path)
        return (cost, tuple(path)) if cost < inf else None

    def _suited(self, path: list[Change]) -> float:
        """Make each article suit its new word, and return the cost of all the parts in a row."""
        original, cost = self._original, 0.0
        for at, (before, after) in enumerate(pairwise([None, *path, None])):
            in_a_row = sequence_cost(original, before, after)
            if before and before.is_kept and after and not after.is_kept:
                for twin in (one for one in self._twins if one[:2] == before[:2]):
                    other = WEIGHTS["twin in an exchange"] + sequence_cost(original, twin, after)
                    if (other := other + WEIGHTS["change"]) < in_a_row:
                        in_a_row, path[at - 1] = other, twin
            cost += in_a_row
        return cost
