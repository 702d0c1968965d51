"""The homophones that one accent has and another lacks."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations, product
from math import comb

from phonoludic.lexicon.entry import Entry
from phonoludic.lexicon.store import SHIPPED, Vocabulary, vocabulary_of
from phonoludic.lexicon.word import Word, word_of
from phonoludic.messages import InputError
from phonoludic.phonology.accent import Accent, as_accent
from phonoludic.phonology.deciding_rules import Pair, deciding_rules
from phonoludic.progress import followed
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
    kept: dict[object, tuple[int, int, int]] = {}
    for pair in followed(pairs, "pairs", len(pairs)):
        one, other, side = entries[pair[0]], entries[pair[1]], pair[2]
        key = (side, frozenset((one.lemma, other.lemma))) if by_lemma else pair
        has_one_reading = spellings[one.spelling] == spellings[other.spelling] == 1
        if key not in kept and (has_one_reading or _differ(one, other, accents[1 - side], tier)):
            kept[key] = pair
    rules: dict[Pair, str] = {}
    for side in (0, 1):
        own = {pair[:2] for pair in kept.values() if pair[2] == side}
        rules |= deciding_rules(own, entries, accents[side].listener, accents[1 - side].listener)
    word_at = cache(lambda place: word_of(entries[place]))
    for first, second, side in kept.values():
        rule = rules[first, second]
        yield side, Contrast(word_at(first), word_at(second), accents[side].name, rule)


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


def _pairs_among(places: frozenset[int], groups: set[frozenset[int]], most: int) -> set[Pair]:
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
