"""The words that could stand for each stretch of an original, and the best ways through them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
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
from phonoludic.wordplay.costs import WEIGHTS, cost_of
from phonoludic.wordplay.original import Change, Original, Path
from phonoludic.wordplay.portmanteaus import portmanteaus
from phonoludic.wordplay.stock import Stock
from phonoludic.wordplay.terms import Term, small_words
from phonoludic.wordplay.weighing import (
    SAME_SOUND,
    SHORTEST_HELD,
    change_factors,
    sequence_cost,
    sound_factors,
)

_LONGEST_WORD = 12  # sounds
_RARE_WORD = 3  # sounds at least, and the very same, for a word that is not familiar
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


class Offer(NamedTuple):
    """A change, and whether it is enough to make a pun."""

    change: Change
    makes_a_pun: bool


def best_changes(
    original: Original, changes: Iterable[Offer], tries: int
) -> Iterator[tuple[float, Path]]:
    """Yield ways of saying an original in other words, cheapest first."""
    steps: dict[_Node, list[tuple[float, Change, _Node]]] = defaultdict(list)
    for change, is_pun in changes:
        cost = WEIGHTS["twin"] * change.is_twin
        if change.is_new:
            cost = max(cost_of(change_factors(original, change)) + change.terms[0].cost, 0)
        steps[change.start, False].append((cost, change, (change.end, is_pun)))
        steps[change.start, True].append((cost, change, (change.end, True)))
    goal = len(original.sounds), True
    between = partial(sequence_cost, original)
    return cheapest_paths((0, False), goal, steps.__getitem__, tries, between)


def offers(
    original: Original, stock: Stock, theme: Sequence[Term], reach: Reach
) -> Iterator[Offer]:
    """Yield all that may stand for each stretch of an original."""
    for change in (*map(original.kept, original.places), *twins_in(original, stock)):
        yield Offer(change, makes_a_pun=False)
    for place in original.places if reach.portmanteaus else ():
        for word in portmanteaus(place.term, theme or stock.guests, stock):
            if word.entry.lemma.lower() not in original.lemmas:
                yield Offer(Change(place.start, place.end, (word,)), makes_a_pun=True)
    stretches = [*_stretches(original, reach)] if reach.words else []
    planted = {term.entry.lemma for term in theme}
    for change in _candidates(original, stock, stretches, reach):
        term = change.terms[0]
        old = original.starting[change.start].term if original.is_whole(change) else None
        if term.entry.lemma not in planted and not (old and old.text.lower() == term.text.lower()):
            is_homophone = old is not None and not old.is_small and old.key == term.key
            has_meaning = not term.is_small or term.part == "numeral" or is_homophone  # un vers
            is_new = has_meaning and term.entry.lemma.lower() not in original.lemmas
            yield Offer(change, is_new and not theme and (reach.whole or not old))
    for change in _fitting(original, stretches, theme, reach):
        if not _only_inflects(original, change):
            yield Offer(change, reach.whole or not original.is_whole(change))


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
) -> Iterator[Change]:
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
    for place in original.places if is_loose and wanted else ():
        if not place.term.is_small and len(place.term.key) >= SHORTEST_HELD:
            keys[place.start, place.end].update(stock.holding(place.term.key, _FOR_WORDS))
    for span, own in keys.items():
        for key in filter(stock.has, sorted(own)):
            yield from (Change(*span, (term,)) for term in stock.terms(key))
    for start, end in stretches if is_loose else ():
        if end - start >= _RARE_WORD and (start in original.starting or end in original.ending):
            rare = stock.rare_terms(original.sounds[start:end].removesuffix("ə"))
            yield from (Change(start, end, (term,)) for term in rare)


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
) -> Iterator[Change]:
    """Yield the words to plant, wherever they sound near enough."""
    slacks = [reach.slack * (len(t.sounds) + 1) if reach.inexact else SAME_SOUND for t in theme]
    most_edits = np.maximum(np.array(slacks) * _EDITS_IN_A_UNIT, 1)
    keys = [loosely(original.sounds[start:end]) for start, end in stretches]
    rows = cdist(keys, [term.key for term in theme], scorer=Levenshtein.distance)
    for (start, end), edits in zip(stretches, rows, strict=True):
        for at in np.flatnonzero(edits <= most_edits).tolist():
            if sound_factors(original, start, end, theme[at].sounds)["distance"] <= slacks[at]:
                yield Change(start, end, (theme[at],))
