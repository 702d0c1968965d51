"""The words that could stand for each stretch of an original, and the best ways through them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cdist

from phonoludic.lexicon.grammar import Tag
from phonoludic.phonology.comparison import loosely
from phonoludic.phonology.phonemes import EVERY_VOWEL
from phonoludic.search.paths import cheapest_paths
from phonoludic.wordplay.costs import WEIGHTS, Factors, cost_of
from phonoludic.wordplay.original import Change, Original
from phonoludic.wordplay.portmanteaus import Portmanteau, portmanteaus
from phonoludic.wordplay.stock import Stock
from phonoludic.wordplay.terms import Term, small_words
from phonoludic.wordplay.weighing import (
    SAME_SOUND,
    meaning_factors,
    sequence_cost,
    sound_factors,
    swap_factors,
)

_LONGEST_WORD = 12  # sounds
_FOR_A_WORD, _FOR_WORDS, _FOR_A_PIECE = 150, 25, 7  # how many sounds are tried for a stretch
_EDITS_IN_A_UNIT = 1.7  # of distance, at most, for sounds that still bring each other to mind

_Node = tuple[int, bool]  # how many sounds are done, and whether the pun has its word


class Reach(NamedTuple):
    """Which changes are looked for."""

    inexact: bool = True
    inexact_filling: bool = True  # for other words than a theme's, which is most of the work
    recut: bool = True
    words: bool = True  # whether words of the lexicon may make the pun
    whole: bool = True  # whether a word for a word is enough to make the pun
    portmanteaus: bool = False
    spoonerisms: bool = False
    slack: float = 0.55  # a word to plant may be this far from a stretch, for each of its sounds
    tries: int = 25_000


def best_changes(
    original: Original, stock: Stock, theme: Sequence[Term], reach: Reach
) -> Iterator[tuple[float, tuple[Change, ...]]]:
    """Yield ways of saying an original in other words, cheapest first."""
    steps: dict[_Node, list[tuple[float, Change, _Node]]] = defaultdict(list)

    def offer(cost: float, change: Change, *, is_pun: bool = False) -> None:
        steps[change.start, False].append((cost, change, (change.end, is_pun)))
        steps[change.start, True].append((cost, change, (change.end, True)))

    for place in original.places:
        offer(0, original.kept(place))
    for twin in twins_in(original, stock):
        offer(WEIGHTS["twin"], twin)
    for place in original.places if reach.portmanteaus else ():
        for word in portmanteaus(place.term, theme or stock.guests, stock):
            if word.entry.lemma.lower() not in original.lemmas:
                change = Change(place.start, place.end, (word,))
                cost = cost_of(change_factors(original, change)) + word.guest.cost
                offer(max(cost, 0), change, is_pun=True)
    stretches = [*_stretches(original, reach)] if reach.words else []
    planted = {term.entry.lemma for term in theme}
    for (start, end), terms in _candidates(original, stock, stretches, reach).items():
        for cost, change in weighed(original, start, end, terms):
            if (term := change.terms[0]).entry.lemma not in planted:
                is_new = not term.is_small and term.entry.lemma.lower() not in original.lemmas
                is_pun = is_new and not theme and (reach.whole or not is_whole(original, change))
                offer(cost, change, is_pun=is_pun)
    for start, end, fitting in _fitting(original, stretches, theme, reach):
        for cost, change in weighed(original, start, end, fitting):
            if not _only_inflects(original, change):
                offer(cost, change, is_pun=reach.whole or not is_whole(original, change))
    goal = len(original.sounds), True
    between = partial(sequence_cost, original)
    return cheapest_paths((0, False), goal, steps.__getitem__, reach.tries, between)


def is_whole(original: Original, change: Change) -> bool:
    """Tell whether a change replaces exactly one word of the original."""
    return change.start in original.starting and original.starting[change.start].end == change.end


def _only_inflects(original: Original, change: Change) -> bool:
    new = change.terms[0]
    return any(
        place.start < change.end
        and place.end > change.start
        and (new.entry.lemma == place.term.entry.lemma or _stem(new) == _stem(place.term))
        for place in original.places
    )


def _stem(term: Term) -> str:
    return term.text.lower().rstrip("sx")


def weighed(
    original: Original, start: int, end: int, terms: Sequence[Term]
) -> Iterator[tuple[float, Change]]:
    """Yield each word as a change to a stretch, with its cost."""
    old = original.starting.get(start)
    by_sounds: dict[str, float] = {}
    for term in terms:
        if term.sounds not in by_sounds:
            by_sounds[term.sounds] = cost_of(sound_factors(original, start, end, term.sounds))
        cost = by_sounds[term.sounds] + term.cost
        cost += cost_of(meaning_factors(original, start, end, term))
        if old and old.end == end:
            if term.text.lower() == old.term.text.lower():
                continue
            cost += cost_of(swap_factors(original, old, term))
        yield max(cost, 0), Change(start, end, (term,))


def change_factors(original: Original, change: Change) -> Factors:
    """Return the faults and merits of a change in its place, without its word's own."""
    start, end, (term, *_), *_ = change
    factors = {**meaning_factors(original, start, end, term)}
    if isinstance(term, Portmanteau):
        return factors | term.factors | {"for an early word": end < len(original.sounds)}
    factors |= sound_factors(original, start, end, term.sounds)
    if is_whole(original, change):
        factors |= swap_factors(original, original.starting[start], term)
    return factors


def twins_in(original: Original, stock: Stock) -> Iterator[Change]:
    """Yield what words may become to agree with a new neighbour: la for le, du for de la."""
    places = original.places
    for some in (*zip(places), *pairwise(places)):
        start, end = some[0].start, some[-1].end
        words = " ".join(place.term.text.lower() for place in some)
        for twins in (cell.split(", ") for cell in small_words("twins")):
            for twin in twins if words in twins else ():
                if twin != words:
                    terms = tuple(map(stock.small_word, twin.split()))
                    yield Change(start, end, terms, is_twin=True)
    for place in filter(lambda place: _is_adjective(place.term), places):
        for form in filter(_is_adjective, stock.forms_of(place.term.entry.lemma)):
            if form.text != place.term.text.lower():
                yield Change(place.start, place.end, (form,), is_twin=True)


def _is_adjective(term: Term) -> bool:
    return any(use.slot == Tag.ADJECTIVE for use in term.uses)


def _stretches(original: Original, reach: Reach) -> Iterator[tuple[int, int]]:
    if not reach.recut:
        yield from ((place.start, place.end) for place in original.places)
        return
    for start in range(len(original.sounds)):
        longest = max(start + _LONGEST_WORD, getattr(original.starting.get(start), "end", 0))
        for end in range(start + 1, min(longest, len(original.sounds)) + 1):
            yield start, end
            if end in original.pauses:
                break


def _candidates(
    original: Original, stock: Stock, stretches: list[tuple[int, int]], reach: Reach
) -> dict[tuple[int, int], list[Term]]:
    keys = {span: {*map(loosely, original.said_between(*span))} for span in stretches}
    for start, end in stretches:
        # Two words that meet may share a consonant: Anne Nonyme.
        if start and reach.recut and original.sounds[start - 1] not in EVERY_VOWEL:
            keys[start, end].add(loosely(original.sounds[start - 1 : end]))
    is_loose = reach.inexact and reach.inexact_filling
    wanted = {span: _wanted(original, *span) for span in stretches if is_loose}
    wanted = {span: one for span, one in wanted.items() if one[1]}
    for span, found in zip(wanted, stock.near(list(wanted.values())), strict=True):
        keys[span].update(found)
    return {
        span: [term for key in sorted(own) if stock.has(key) for term in stock.terms(key)]
        for span, own in keys.items()
    }


def _wanted(original: Original, start: int, end: int) -> tuple[str, int, int]:
    """Return a stretch's loose sound, how many edits from it to look, and how many to keep."""
    key = loosely(original.sounds[start:end])
    first, last = original.starting.get(start), original.ending.get(end)
    if first and first is last:
        radius = 1 if first.term.is_small or len(key) < 2 else 2 if len(key) < 5 else 3
        return key, radius, _FOR_WORDS if first.term.is_small else _FOR_A_WORD
    if first and last:
        return key, 1 if len(key) < 5 else 2, _FOR_WORDS
    return key, int(len(key) > 1), _FOR_A_PIECE


def _fitting(
    original: Original, stretches: list[tuple[int, int]], theme: Sequence[Term], reach: Reach
) -> Iterator[tuple[int, int, list[Term]]]:
    """Yield each stretch with the words to plant that sound near enough."""
    slacks = [reach.slack * (len(t.sounds) + 1) if reach.inexact else SAME_SOUND for t in theme]
    most_edits = np.maximum(np.array(slacks) * _EDITS_IN_A_UNIT, 1)
    keys = [loosely(original.sounds[start:end]) for start, end in stretches]
    rows = cdist(keys, [term.key for term in theme], scorer=Levenshtein.distance)
    for (start, end), edits in zip(stretches, rows, strict=True):
        near = [
            theme[at]
            for at in np.flatnonzero(edits <= most_edits)
            if sound_factors(original, start, end, theme[at].sounds)["distance"] <= slacks[at]
        ]
        yield start, end, near
