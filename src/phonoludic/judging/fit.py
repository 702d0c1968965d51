"""Aligning an answer's words with a phrase's, in letters and in sounds."""

from enum import Enum
from typing import NamedTuple

from rapidfuzz.distance import OSA, Indel, LCSseq

from phonoludic.judging.words import Stretch, TypedWord
from phonoludic.phonology.accent import Accent

_LONGEST_STRETCH = 5
_LEAD_IN = 0.4
_LARGE_GAP = 600  # words of one side times words of the other; beyond it, words go one to one


class Likeness(Enum):
    """How some words of the answer stand to some of the phrase. The value is the cost."""

    SAME = 0.0
    RESPACED = 0.1
    AGREEMENT = 0.12
    BY_EAR = 0.3
    ROUGHLY_BY_EAR = 0.45
    SLIP = 0.7
    NEAR_WORD = 1.1  # another real word, a slip away
    EXTRA = 1.2
    MISSING = 1.3
    OTHER = 2.0


class Link(NamedTuple):
    """A range of the answer's words, tied to a range of the phrase's."""

    answer: range
    phrase: range
    likeness: Likeness
    cost: float


class Fitter:
    """Aligns phrases under one accent."""

    def __init__(self, accent: Accent) -> None:
        self._accent = accent
        self._stretches: dict[tuple[TypedWord, ...], Stretch] = {}

    def stretch(self, words: list[TypedWord]) -> Stretch:
        """Return words as one stretch, whose sounds are worked out once."""
        key = tuple(words)
        if key not in self._stretches:
            self._stretches[key] = Stretch(words, self._accent)
        return self._stretches[key]

    def fit(self, answer: list[TypedWord], phrase: list[TypedWord]) -> list[Link]:
        """Return the cheapest links that cover both, in order."""
        if len(answer) * len(phrase) <= _LARGE_GAP:
            return self._fit_gap(answer, phrase, range(len(answer)), range(len(phrase)))
        # Long phrases are first pinned together at the words that they share.
        links = []
        gap_start = 0, 0
        blocks = LCSseq.editops([w.letters for w in answer], [w.letters for w in phrase])
        for a, p, size in blocks.as_matching_blocks():
            links += self._fit_gap(answer, phrase, range(gap_start[0], a), range(gap_start[1], p))
            links += [
                Link(range(a + k, a + k + 1), range(p + k, p + k + 1), Likeness.SAME, 0)
                for k in range(size)
            ]
            gap_start = a + size, p + size
        return links

    def _fit_gap(
        self, answer: list[TypedWord], phrase: list[TypedWord], rows: range, columns: range
    ) -> list[Link]:
        if len(rows) * len(columns) > _LARGE_GAP:
            return [Link(rows, columns, Likeness.OTHER, Likeness.OTHER.value * len(columns))]
        best: dict[tuple[int, int], tuple[float, Link | None]] = {
            (rows.start, columns.start): (0, None)
        }
        for a in range(rows.start, rows.stop + 1):
            for p in range(columns.start, columns.stop + 1):
                so_far = best[a, p][0]
                for link in self._links_from(
                    answer, phrase, range(a, rows.stop), range(p, columns.stop)
                ):
                    end = link.answer.stop, link.phrase.stop
                    if end not in best or so_far + link.cost < best[end][0]:
                        best[end] = so_far + link.cost, link
        links = []
        step = best[rows.stop, columns.stop][1]
        while step:
            links.append(step)
            step = best[step.answer.start, step.phrase.start][1]
        return links[::-1]

    def _links_from(
        self, answer: list[TypedWord], phrase: list[TypedWord], rows: range, columns: range
    ) -> list[Link]:
        links = []
        if rows:
            links.append(
                Link(
                    rows[:1],
                    range(columns.start, columns.start),
                    Likeness.EXTRA,
                    _gap_cost(answer[rows.start], Likeness.EXTRA, leading=not columns.start),
                )
            )
        if columns:
            links.append(
                Link(
                    range(rows.start, rows.start),
                    columns[:1],
                    Likeness.MISSING,
                    _gap_cost(phrase[columns.start], Likeness.MISSING, leading=not columns.start),
                )
            )
        for count in range(1, min(len(rows), _LONGEST_STRETCH) + 1):
            typed = self.stretch(answer[rows.start : rows.start + count])
            for other_count in range(1, min(len(columns), _LONGEST_STRETCH) + 1):
                expected = self.stretch(phrase[columns.start : columns.start + other_count])
                if found := compare(typed, expected):
                    links.append(Link(rows[:count], columns[:other_count], *found))
        return links


def _gap_cost(word: TypedWord, likeness: Likeness, *, leading: bool) -> float:
    if leading and (word.is_filler if likeness is Likeness.EXTRA else word.is_article):
        return _LEAD_IN
    return likeness.value * (0.7 if word.is_grammar else 1)


def compare(typed: Stretch, expected: Stretch) -> tuple[Likeness, float] | None:
    """Return how two stretches are alike, and the cost. None if longer ones have no likeness."""
    single = len(typed.words) == len(expected.words) == 1
    letters, wanted = typed.letters, expected.letters
    if not single:
        # A word that both start or end with is linked apart, which keeps each link short.
        for edge in (0, -1):
            if typed.words[edge].letters == expected.words[edge].letters:
                return None
        if abs(len(letters) - len(wanted)) > 3 + min(len(letters), len(wanted)) // 2:
            return None
    if letters == wanted:
        likeness = Likeness.SAME if single else Likeness.RESPACED
        return likeness, likeness.value
    distance = OSA.distance(letters, wanted)
    found = _likeness(typed, expected, distance)
    if found is Likeness.OTHER:
        return (
            (found, found.value - Indel.normalized_similarity(letters, wanted) / 2)
            if single
            else None
        )
    recut = 0.2 * (len(typed.words) != len(expected.words))
    slips = 0.3 * (distance - 1) if found is Likeness.SLIP else 0
    return found, found.value + 0.02 * distance + recut + slips + 0.001 * len(typed.words)


def _likeness(typed: Stretch, expected: Stretch, distance: int) -> Likeness:
    letters, wanted = typed.letters, expected.letters
    single = len(typed.words) == len(expected.words) == 1
    if single and agree(typed.words[0], expected.words[0]):
        return Likeness.AGREEMENT
    if not typed.sounds.isdisjoint(expected.sounds):
        return Likeness.BY_EAR
    spelled_right = {word.letters for word in expected.words}
    changed = [word for word in typed.words if word.letters not in spelled_right]
    invented = not all(word.is_familiar for word in changed)
    if not all(word.is_common for word in changed) and not typed.rough_sounds.isdisjoint(
        expected.rough_sounds
    ):
        return Likeness.ROUGHLY_BY_EAR
    if distance <= (2 if single and min(len(letters), len(wanted)) >= 7 else 1):
        if invented and (single or len(wanted) > 4):
            return Likeness.SLIP
        if single:
            return Likeness.NEAR_WORD
    return Likeness.OTHER


def agree(typed: TypedWord, expected: TypedWord) -> bool:
    """Tell whether two words are forms of one lemma."""
    if not typed.lemmas.isdisjoint(expected.lemmas):
        return True
    shorter, longer = sorted((typed.letters, expected.letters), key=len)
    return len(shorter) > 2 and longer in (shorter + "s", shorter + "x") and not typed.is_familiar
