"""Aligning an answer's words with a phrase's, at the least cost."""

from collections.abc import Iterator
from functools import cache, partial
from heapq import heappop, heappush
from typing import NamedTuple

from rapidfuzz.distance import LCSseq

from phonoludic.judging.leniency import EXTRA, MISSING, OTHER, SAME, Likeness, amount
from phonoludic.judging.likeness import compare
from phonoludic.judging.stretch import Stretch
from phonoludic.judging.words import Phrase, TypedWord
from phonoludic.phonology.listener import Listener

_LONGEST_STRETCH = int(amount("longest-stretch"))
# Words of one side times words of the other. It bounds the time: riddles are far below 25 by 25.
_LARGE_GAP = 600

_Place = tuple[int, int]  # how many words of the answer, and of the phrase, come before it


class Link(NamedTuple):
    """A range of the answer's words, tied to a range of the phrase's."""

    answer: range
    phrase: range
    likeness: Likeness
    cost: float


class Fitter:
    """Aligns the phrases of one call, and keeps their stretches so that each is heard once."""

    def __init__(self, listener: Listener) -> None:
        self.listener = listener
        self.stretch = cache(partial(Stretch, listener=listener))

    def fit(self, answer: Phrase, phrase: Phrase) -> list[Link]:
        """Return the cheapest links that cover both, in order."""
        links = []
        row = column = 0
        for pin_row, pin_column in _pins(answer, phrase):
            links += self._fit_gap(answer, phrase, range(row, pin_row), range(column, pin_column))
            row, column = pin_row + 1, pin_column + 1
            links.append(Link(range(pin_row, row), range(pin_column, column), SAME, SAME.cost))
        rest = range(row, len(answer)), range(column, len(phrase))
        return links + self._fit_gap(answer, phrase, *rest)

    def _fit_gap(self, answer: Phrase, phrase: Phrase, rows: range, columns: range) -> list[Link]:
        if not rows and not columns:
            return []
        if len(rows) * len(columns) > _LARGE_GAP:
            return [Link(rows, columns, OTHER, OTHER.cost * len(columns))]
        # Dijkstra's search: what costs more than the best alignment is never looked at.
        start, goal = (rows.start, columns.start), (rows.stop, columns.stop)
        arrivals: dict[_Place, Link | None] = {}
        queue: list[tuple[float, _Place, _Place, Link | None]] = [(0, start, start, None)]
        while goal not in arrivals:
            so_far, place, _, arrival = heappop(queue)
            if place in arrivals:
                continue
            arrivals[place] = arrival
            typed = self._opening(answer[place[0] : rows.stop])
            expected = self._opening(phrase[place[1] : columns.stop])
            for link in _links_from(*place, typed, expected, len(phrase)):
                end = link.answer.stop, link.phrase.stop
                heappush(queue, (so_far + link.cost, end, place, link))
        links = []
        step = arrivals[goal]
        while step:
            links += self._word_by_word(step, answer, phrase)[::-1]
            step = arrivals[step.answer.start, step.phrase.start]
        return links[::-1]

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

    def _opening(self, words: Phrase) -> list[Stretch]:
        """Return the stretches that some words start with, shortest first."""
        return [self.stretch(words[: last + 1]) for last in range(len(words[:_LONGEST_STRETCH]))]


def _pins(answer: Phrase, phrase: Phrase) -> list[_Place]:
    """Return the places of shared words that are linked before any search, in order."""
    typed, expected = [word.letters for word in answer], [word.letters for word in phrase]
    if len(typed) * len(expected) > _LARGE_GAP:
        blocks = LCSseq.editops(typed, expected).as_matching_blocks()
        return [(row + k, column + k) for row, column, size in blocks for k in range(size)]

    def is_pinned(place: int) -> bool:
        # A repeated word may belong with either of its twins: "la réponse est la mer".
        word = typed[place]
        return word == expected[place] and typed.count(word) == expected.count(word) == 1

    shortest = min(len(typed), len(expected))
    leading = trailing = 0
    while leading < shortest and is_pinned(leading):
        leading += 1
    while leading + trailing < shortest and is_pinned(-1 - trailing):
        trailing += 1
    return [(place, place) for place in range(leading)] + [
        (len(typed) - back, len(expected) - back) for back in range(trailing, 0, -1)
    ]


def _links_from(
    row: int, column: int, typed: list[Stretch], expected: list[Stretch], length: int
) -> Iterator[Link]:
    """Yield the links that start at a place, given the stretches that start there."""
    if typed:
        word = typed[0].words[0]
        cost = amount("lead-in") if word.is_filler and not column else _lone_cost(word, EXTRA)
        if column in (0, length):
            cost -= amount("edge-refund")
        yield Link(range(row, row + 1), range(column, column), EXTRA, cost)
    if expected:
        word = expected[0].words[0]
        cost = amount("lead-in") if word.is_article and not column else _lone_cost(word, MISSING)
        yield Link(range(row, row), range(column, column + 1), MISSING, cost)
    for one in typed:
        for other in expected:
            if found := compare(one, other):
                rows = range(row, row + len(one.words))
                yield Link(rows, range(column, column + len(other.words)), *found)


def _lone_cost(word: TypedWord, likeness: Likeness) -> float:
    return likeness.cost * amount("small-word-share") if word.is_small else likeness.cost
