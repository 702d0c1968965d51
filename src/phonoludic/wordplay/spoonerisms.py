"""Two sounds or clusters that change places, and leave other words."""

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
from phonoludic.wordplay.changes import twins_of
from phonoludic.wordplay.costs import WEIGHTS, cost_of
from phonoludic.wordplay.original import Change, Original, Place
from phonoludic.wordplay.stock import Stock
from phonoludic.wordplay.terms import Term
from phonoludic.wordplay.weighing import sequence_cost

_LONGEST_PIECE = 3  # sounds
_FURTHEST = 12  # words between the two pieces
_MOST_READ = 1_500  # the cheapest exchanges, whose grammar is then weighed
_SPELLINGS = 4  # tried for each new word


class _Piece(NamedTuple):
    """Some sounds of one word. An empty piece is where a consonant could arrive."""

    word: int
    start: int
    end: int
    sounds: str
    vowels: int


_Wording = tuple[float, int, int, tuple[Term, ...]]  # its cost, its first and last place, its words


def spoonerisms(
    original: Original, stock: Stock, theme: Sequence[Term]
) -> list[tuple[float, tuple[Change, ...]]]:
    """Return the ways of exchanging two pieces of a phrase, cheapest first."""
    finder = _Finder(original, stock, theme)
    words = [place.term.sounds for place in original.places]
    planted = {term.entry.lemma for term in theme}
    found: list[tuple[float, tuple[_Wording, ...]]] = []
    for one, other in combinations(_pieces(words), 2):
        if not _may_exchange(one, other):
            continue
        if (one.end, other.start, other.word) == (len(words[one.word]), 0, one.word + 1) and not (
            one.sounds and other.sounds
        ):
            continue  # a sound that only crosses the edge of a word is heard where it was
        changed = {other.word: _with(words[other.word], other, one.sounds)}
        changed[one.word] = _with(changed.get(one.word, words[one.word]), one, other.sounds)
        ways = [*product(*(finder.wordings(at, changed[at]) for at in sorted(changed)))]
        if other.word == one.word + 1 and not original.places[other.word].after_pause:
            together = changed[one.word] + changed[other.word]  # the edge between may move too
            ways += zip(finder.worded(together, one.word, other.word))
        if ways:
            exchange = _exchange_cost(one, other, original.places)
            for picks in ways:
                cost = exchange + WEIGHTS["exchange in one place"] * (len(picks) == 1)
                found.append((cost + sum(pick[0] for pick in picks), picks))
    if theme:
        found = [f for f in found if any(t.entry.lemma in planted for p in f[1] for t in p[3])]
    likeliest = nsmallest(_MOST_READ, found, key=lambda one: one[0])
    paths = (path for cost, picks in likeliest if (path := finder.path(picks, cost)))
    return sorted(paths, key=lambda one: one[0])


def _pieces(words: list[str]) -> Iterator[_Piece]:
    for at, word in enumerate(words):
        for start in range(len(word) + 1):
            for end in range(start, min(start + _LONGEST_PIECE, len(word)) + 1):
                sounds = word[start:end]
                is_gap = start == end
                before_vowel = word[start : start + 1] in tuple(EVERY_VOWEL)
                if (not is_gap or before_vowel or start == len(word)) and MUTE_E not in sounds:
                    yield _Piece(at, start, end, sounds, syllable_count(sounds))


def _may_exchange(one: _Piece, other: _Piece) -> bool:
    is_apart = one.word < other.word <= one.word + _FURTHEST or (
        one.word == other.word and one.end < other.start
    )
    if not is_apart or one.vowels != other.vowels or one.vowels > 1:
        return False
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
            "inner exchange": not (one.start == other.start == 0),
            "uneven exchange": place(one) != place(other) and not one.vowels,
            "one-way exchange": not (one.sounds and other.sounds),
            "long exchange": bool(one.vowels) and len(one.sounds + other.sounds) > 2,
            "exchange with a small word": sum(places[p.word].term.is_small for p in (one, other)),
        }
    )


class _Finder:
    """Spells the new sounds of an original's words."""

    def __init__(self, original: Original, stock: Stock, theme: Sequence[Term]) -> None:
        self._original, self._stock = original, stock
        self._theme = [(loosely(term.sounds), term) for term in theme]
        self.wordings = cache(self._wordings)
        self.worded = cache(self._worded)
        self._spelled = cache(self._spellings)

    def _wordings(self, at: int, sounds: str) -> list[_Wording]:
        """A word with new sounds may become one word or two, or join a small neighbour."""
        places = self._original.places
        found = [*self.worded(sounds, at, at)]
        if at and not places[at].after_pause and places[at - 1].term.is_small:
            found += self.worded(places[at - 1].term.sounds + sounds, at - 1, at)
        if at + 1 < len(places) and not places[at + 1].after_pause and places[at].term.is_small:
            found += self.worded(sounds + places[at + 1].term.sounds, at, at + 1)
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
            for picks in product(
                *(self._spelled(part)[: _SPELLINGS if is_recut else None] for part in way)
            ):
                terms = tuple(term for _, term in picks)
                if is_recut and (terms[0].text == old[0].text or terms[-1].text == old[-1].text):
                    continue
                cost = sum(own for own, _ in picks) + WEIGHTS["recut exchange"] * is_recut
                cost += WEIGHTS["small word exchanged"] * all(term.is_small for term in terms)
                if not is_recut:
                    parts = {role.part for role in terms[0].roles}
                    was = min(old[0].roles, key=lambda role: role.doubt).part
                    cost += WEIGHTS["exchange to another part"] * (was not in parts)
                inner = [Change(-1, -1, (term,)) for term in terms]
                cost += sum(sequence_cost(original, *pair) for pair in pairwise(inner))
                found.append((cost, first, last, terms))
        return sorted(found, key=lambda wording: wording[0])[: 2 * _SPELLINGS]

    def _spellings(self, sounds: str) -> list[tuple[float, Term]]:
        key = loosely(sounds)
        terms = self._stock.terms(key) if self._stock.has(key) else []
        terms = terms + [term for own, term in self._theme if own == key]
        costs = [
            (
                WEIGHTS["word in an exchange"] * t.cost
                + WEIGHTS["inexact exchange"] * distance(sounds, t.sounds),
                t,
            )
            for t in terms
        ]
        return sorted(costs, key=lambda pair: pair[0])

    def path(
        self, picks: tuple[_Wording, ...], cost: float
    ) -> tuple[float, tuple[Change, ...]] | None:
        """Return the phrase with some wordings and its whole cost, if it is a new French phrase."""
        original = self._original
        new = [term for *_, terms in picks for term in terms if not term.is_small]
        overlap = len(picks) == 2 and picks[0][2] >= picks[1][1]
        old_sounds = {loosely(place.term.sounds) for place in original.places}
        if overlap or all(loosely(term.sounds) in old_sounds for term in new):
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
                for terms in twins_of(before.terms[0], self._stock):
                    twin = before._replace(terms=terms, is_kept=False)
                    other = WEIGHTS["twin in an exchange"] + sequence_cost(original, twin, after)
                    if (other := other + WEIGHTS["change"]) < in_a_row:
                        in_a_row, path[at - 1] = other, twin
            cost += in_a_row
        return cost
