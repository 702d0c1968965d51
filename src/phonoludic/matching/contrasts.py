"""The homophones that one accent has and another lacks."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, product
from math import comb

from phonoludic.lexicon.entry import Entry
from phonoludic.lexicon.store import SHIPPED, Vocabulary, vocabulary_of
from phonoludic.lexicon.word import Word, word_of
from phonoludic.messages import InputError
from phonoludic.phonology.accent import Accent, as_accent
from phonoludic.phonology.phonemes import SILENT
from phonoludic.results import Result

_MOST_PAIRS = 3_000_000


@dataclass(frozen=True)
class Contrast(Result):
    """Two words that sound alike in `accent` only, and the rule that merges them there."""

    first: Word
    second: Word
    accent: str
    rule: str


def compare_accents(
    first: str | Accent,
    second: str | Accent,
    *,
    vocabulary: str = "common",
    family: bool = False,
    by_lemma: bool = False,
) -> Iterator[Contrast]:
    """Yield the pairs of words that only one of two accents merges, commonest first.

    `by_lemma` keeps the commonest pair of each two lemmas.

    >>> pair = next(c for c in compare_accents("standard", "quebec") if c.rule == "long-e")
    >>> pair.first.spelling, pair.second.spelling, pair.accent
    ('mettre', 'maître', 'standard')
    """
    accents = as_accent(first), as_accent(second)
    found = contrasts(accents, vocabulary_of(vocabulary, None, family), by_lemma=by_lemma)
    return (contrast for _, contrast in found)


def contrasts(
    accents: tuple[Accent, Accent],
    vocabulary: Vocabulary,
    *,
    by_lemma: bool = False,
    most_pairs: int = _MOST_PAIRS,
) -> Iterator[tuple[int, Contrast]]:
    """Yield each contrast, with 0 or 1 for the accent that merges it."""
    entries, spellings, tier = words_of(vocabulary), _reading_counts(vocabulary), vocabulary.tier
    groups = [_groups(vocabulary, accent) for accent in accents]
    # Two words can come together or apart only in a group that one of the accents lacks.
    changed = frozenset[int]().union(*groups[0] ^ groups[1])
    merged = [_pairs_among(changed, own, most_pairs) for own in groups]
    pairs = [(*places, side) for side in (0, 1) for places in merged[side] - merged[1 - side]]
    pairs.sort(key=lambda pair: (-entries[pair[1]].frequency, *pair))
    deciders = _Decider(*accents), _Decider(*reversed(accents))
    seen: set[tuple[int, frozenset[str]]] = set()
    for commoner, rarer, side in pairs:
        one, other = entries[commoner], entries[rarer]
        lemmas = side, frozenset((one.lemma, other.lemma))
        has_one_reading = spellings[one.spelling] == spellings[other.spelling] == 1
        if lemmas in seen or not (has_one_reading or _differ(one, other, accents[1 - side], tier)):
            continue
        if by_lemma:
            seen.add(lemmas)
        rule = deciders[side].rule(one, other)
        yield side, Contrast(word_of(one), word_of(other), accents[side].name, rule)


@lru_cache(maxsize=1)
def words_of(vocabulary: Vocabulary) -> list[Entry]:
    """Return the words, commonest first. One comparison leaves them to the next."""
    return sorted(vocabulary, key=lambda entry: (-entry.frequency, entry.spelling))


@lru_cache(maxsize=1)
def _reading_counts(vocabulary: Vocabulary) -> Counter[str]:
    return Counter(entry.spelling for entry in words_of(vocabulary))


@lru_cache(maxsize=2)  # an editor compares one accent after another with the same base
def _groups(vocabulary: Vocabulary, accent: Accent) -> set[frozenset[int]]:
    """Return the places of the words that share a variant, for each that several have."""
    groups: dict[str, tuple[int, ...]] = {}
    for places, variant in accent.listener.all_variants(words_of(vocabulary)):
        groups[variant] = groups.get(variant, ()) + places
    return {frozenset(group) for group in groups.values() if len(group) > 1}


def _pairs_among(
    places: frozenset[int], groups: set[frozenset[int]], most: int
) -> set[tuple[int, int]]:
    parts = [sorted(group & places) for group in groups if not group.isdisjoint(places)]
    if sum(comb(len(part), 2) for part in parts) > most:
        raise InputError(
            "an accent merges more than {most:,} pairs of forms; narrow its rules", most=most
        )
    return {pair for part in parts for pair in combinations(part, 2)}


def _differ(one: Entry, other: Entry, accent: Accent, tier: int) -> bool:
    """Two spellings are homophones already if any of their readings are."""
    readings = (
        [own for own in SHIPPED.spelled(entry.spelling, tier) if own.spelling == entry.spelling]
        for entry in (one, other)
    )
    return not any(accent.listener.alike(*pair) for pair in product(*readings))


class _Decider:
    """Names the rule that merges two words in one accent, and not in another."""

    def __init__(self, accent: Accent, other: Accent) -> None:
        self._listener = accent.listener
        self._own = [rule for rule in accent.listener.rules if rule not in other.listener.rules]
        self._are_others_shared = [r for r in accent.listener.rules if r not in self._own] == [
            *other.listener.rules
        ]
        self._other = other.listener
        self._known: dict[tuple[object, ...], str] = {}

    def rule(self, first: Entry, second: Entry) -> str:
        """Prefer a rule that the other accent lacks, since that is why they differ."""
        if self._are_others_shared and len(self._own) == 1:
            return self._own[0].name
        case = (*self._as_heard(first), *self._as_heard(second))
        if case not in self._known:
            self._known[case] = self._merging_rule(first, second) or self._parting_rule(
                first, second
            )
        return self._known[case]

    def _as_heard(self, word: Entry) -> tuple[object, ...]:
        """Return all that the two accents can see of a word."""
        sees_silent = self._listener.sees_silent or self._other.sees_silent
        form = word.form if sees_silent else word.form.rstrip(SILENT)
        return self._listener.for_word(word), self._other.for_word(word), form

    def _merging_rule(self, first: Entry, second: Entry) -> str:
        needed = (rule.name for rule in self._own if self._listener.needs(rule, first, second))
        return next(needed, "") or "".join(self._listener.merging_rules(first, second)[:1])

    def _parting_rule(self, first: Entry, second: Entry) -> str:
        """No rule merges haut and eau. It takes one of the other accent to part them."""
        own = (rule for rule in self._other.rules if rule not in self._listener.rules)
        return next((r.name for r in own if not self._other.needs(r, first, second)), "")
