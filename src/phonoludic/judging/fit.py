"""Aligning an answer's words with a phrase's, at the least cost."""

from bisect import bisect
from functools import lru_cache, partial
from heapq import heappop, heappush
from itertools import accumulate
from typing import NamedTuple

from rapidfuzz.distance import LCSseq
from rapidfuzz.fuzz import partial_ratio_alignment

from phonoludic.judging.leniency import EXTRA, MISSING, OTHER, SAME, Likeness, amount
from phonoludic.judging.likeness import compare
from phonoludic.judging.stretch import Stretch, unsteady_sounds
from phonoludic.judging.words import Phrase, TypedWord, letters_of
from phonoludic.phonology.listener import Listener

_LONGEST_STRETCH = int(amount("longest-stretch"))
# Words of one side times words of the other. It bounds the time: riddles are far below 25 by 25.
_LARGE_GAP = 600
_STRETCHES_KEPT = 2_000  # those of the riddles in play, and of their last answers
_LISTENERS_KEPT = 8
_LEAD_IN, _EDGE_REFUND = amount("lead-in"), amount("edge-refund")
# What a lone word costs, by whether it is small.
_EXTRA, _MISSING = ((k.cost, k.cost * amount("small-word-share")) for k in (EXTRA, MISSING))

_Step = tuple[int, int, Likeness, float]  # words of the answer and of the phrase, and a cost
_Place = tuple[int, int]  # how many words of the answer, and of the phrase, come before it


class Link(NamedTuple):
    """A range of the answer's words, tied to a range of the phrase's."""

    answer: range
    phrase: range
    likeness: Likeness
    cost: float


class Fitter:
    """Aligns phrases, and keeps their stretches, since a riddle gets several answers."""

    def __init__(self, listener: Listener) -> None:
        self.listener = listener
        unsteady = unsteady_sounds(listener)
        self.stretch = lru_cache(_STRETCHES_KEPT)(partial(Stretch, listener, unsteady))
        self._opening = lru_cache(_STRETCHES_KEPT)(self._stretches_opening)

    def fit(self, answer: Phrase, phrase: Phrase) -> list[Link]:
        """Return the cheapest links that cover both, in order."""
        window = _window(answer, phrase)
        links = _talk(answer, range(window.start), 0, phrase)
        row, column = window.start, 0
        for pin_row, pin_column in [*_pins(answer, window, phrase), (window.stop, len(phrase))]:
            rows, columns = range(row, pin_row), range(column, pin_column)
            if columns:
                links += self._fit_gap(answer, phrase, rows, columns)
            elif rows:
                links += _talk(answer, rows, column, phrase)
            row, column = pin_row + 1, pin_column + 1
            links.append(Link(range(pin_row, row), range(pin_column, column), SAME, SAME.cost))
        # The last pin only stands for the end.
        return links[:-1] + _talk(answer, range(window.stop, len(answer)), len(phrase), phrase)

    def _fit_gap(self, answer: Phrase, phrase: Phrase, rows: range, columns: range) -> list[Link]:
        if len(rows) * len(columns) > _LARGE_GAP:
            return [Link(rows, columns, OTHER, OTHER.cost * len(columns))]
        # Dijkstra's search: what costs more than the best alignment is never looked at.
        start, goal = (rows.start, columns.start), (rows.stop, columns.stop)
        arrivals: dict[_Place, tuple[_Place, Likeness, float]] = {}
        queue = [(0.0, start, start, SAME, 0.0)]
        while True:
            so_far, place, origin, likeness, cost = heappop(queue)
            if place in arrivals:
                continue
            arrivals[place] = origin, likeness, cost
            if place == goal:
                break
            row, column = place
            typed = answer[row : rows.stop][:_LONGEST_STRETCH]
            expected = phrase[column : columns.stop][:_LONGEST_STRETCH]
            steps = self._steps(typed, expected) if typed and expected else []
            if typed:
                steps.append((1, 0, EXTRA, _extra_cost(typed[0], column, phrase)))
            if expected:
                is_optional = not column and expected[0].is_article
                cost = _LEAD_IN if is_optional else _MISSING[expected[0].is_small]
                steps.append((0, 1, MISSING, cost))
            for down, across, likeness, cost in steps:
                end = row + down, column + across
                heappush(queue, (so_far + cost, end, place, likeness, cost))
        links: list[Link] = []
        while goal != start:
            origin, likeness, cost = arrivals[goal]
            link = Link(range(origin[0], goal[0]), range(origin[1], goal[1]), likeness, cost)
            links[:0], goal = self._word_by_word(link, answer, phrase), origin
        return links

    def _steps(self, typed: Phrase, expected: Phrase) -> list[_Step]:
        """Return the links between stretches that some words of each side start with."""
        # A word that both start with is linked apart, which keeps each link short.
        if typed[0].letters == expected[0].letters:
            return [(1, 1, SAME, SAME.cost)]
        steps, others = [], self._opening(expected)
        for down, one in enumerate(self._opening(typed), 1):
            shortest, longest = one.comparable_lengths
            for across, other in enumerate(others, 1):
                may_compare = shortest <= other.length <= longest or down == across == 1
                if may_compare and (found := compare(one, other)):
                    steps.append((down, across, *found))
        return steps

    def _word_by_word(self, link: Link, answer: Phrase, phrase: Phrase) -> list[Link]:
        """Split a link by ear whose words sound alike one to one. They share its cost."""
        if len(link.answer) != len(link.phrase) or len(link.answer) == 1:
            return [link]
        links, cost = [], link.cost / len(link.answer)
        for row, column in zip(link.answer, link.phrase, strict=True):
            found = compare(self.stretch((answer[row],)), self.stretch((phrase[column],)))
            if not found or not found[0].forgiven_spoken:
                return [link]
            links.append(Link(range(row, row + 1), range(column, column + 1), found[0], cost))
        return links

    def _stretches_opening(self, words: Phrase) -> list[Stretch]:
        """Return the stretches that some words start with, shortest first."""
        return [*self._opening(words[:-1]), self.stretch(words)] if words else []


@lru_cache(maxsize=_LISTENERS_KEPT)
def fitter_for(listener: Listener) -> Fitter:
    """Return the fitter that all calls in an accent share."""
    return Fitter(listener)


def _window(answer: Phrase, phrase: Phrase) -> range:
    """Return the places where a phrase is looked for: in a long talk, around its likest letters."""
    size = len(phrase) + 2 * _LONGEST_STRETCH
    if len(answer) <= size or len(answer) * len(phrase) <= _LARGE_GAP:
        return range(len(answer))
    likest = partial_ratio_alignment(letters_of(phrase), letters_of(answer))
    ends = [*accumulate(len(word.letters) for word in answer)]
    start = max(bisect(ends, likest.dest_start if likest else 0) - _LONGEST_STRETCH, 0)
    return range(len(answer))[start : start + size]


def _pins(answer: Phrase, window: range, phrase: Phrase) -> list[_Place]:
    """Return the places of shared words that are linked before any search, in order."""
    typed = [word.letters for word in answer[window.start : window.stop]]
    expected = [word.letters for word in phrase]
    is_large = len(typed) * len(expected) > _LARGE_GAP
    pins = []
    for row, column, size in LCSseq.editops(typed, expected).as_matching_blocks():
        # A repeated word may belong with either of its twins: "la réponse est la mer".
        shared = [
            (window.start + row + at, column + at)
            for at, word in enumerate(typed[row : row + size])
            if is_large or typed.count(word) == expected.count(word) == 1
        ]
        # Small words are shared by chance, unless both texts open with them.
        if is_large or not row + column or not all(phrase[at].is_small for _, at in shared):
            pins += shared
    return pins


def _talk(answer: Phrase, rows: range, column: int, phrase: Phrase) -> list[Link]:
    """Return the links of words that only the answer has."""
    nothing = range(column, column)
    return [
        Link(range(row, row + 1), nothing, EXTRA, _extra_cost(answer[row], column, phrase))
        for row in rows
    ]


def _extra_cost(word: TypedWord, column: int, phrase: Phrase) -> float:
    if 0 < column < len(phrase):
        return _EXTRA[word.is_small]
    return (_LEAD_IN if word.is_filler else _EXTRA[word.is_small]) - _EDGE_REFUND
