"""The homophones that one accent has and another lacks."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations, product

from phonoludic.errors import InputError
from phonoludic.lexicon.entry import Entry
from phonoludic.lexicon.store import SHIPPED, widest_tier
from phonoludic.lexicon.word import Word, word_of
from phonoludic.phonology.accent import Accent, as_accent
from phonoludic.phonology.ear import Ear
from phonoludic.values import Record

_MOST_PAIRS = 1_000_000


class Contrast(Record):
    """Two words that sound alike in `accent` only, and the rule that merges them there."""

    first: Word
    second: Word
    accent: str
    rule: str


def compare_accents(
    first: str | Accent, second: str | Accent, *, vocabulary: str = "common"
) -> Iterator[Contrast]:
    """Yield the pairs of words that only one of two accents merges, commonest first.

    >>> pair = next(c for c in compare_accents("standard", "quebec") if c.rule == "long-e")
    >>> pair.first.spelling, pair.second.spelling, pair.accent
    ('mettre', 'maître', 'standard')
    """
    accents = as_accent(first), as_accent(second)
    return (contrast for _, contrast in contrasts(accents, widest_tier(vocabulary)))


def contrasts(accents: tuple[Accent, Accent], tier: int) -> Iterator[tuple[int, Contrast]]:
    """Yield each contrast, with 0 or 1 for the accent that merges it."""
    sees_silent = any(accent.ear.sees_silent for accent in accents)
    plain = Ear(()).first_pass
    by_form: dict[str, list[Entry]] = defaultdict(list)
    forms_of: dict[str, list[str]] = defaultdict(list)
    for entry in SHIPPED.vocabularies[tier]:
        form = entry.form if sees_silent else entry.form.translate(plain)
        by_form[form].append(entry)
        forms_of[entry.spelling].append(form)
    heard = [{form: accent.ear.variants(form) for form in by_form} for accent in accents]

    def alike(side: int, one: str, other: str) -> bool:
        return not set(heard[side][one]).isdisjoint(heard[side][other])

    pairs = []
    for side in (0, 1):
        for forms in _merged_forms(heard[side]):
            if alike(1 - side, *forms):
                continue
            for words in product(by_form[forms[0]], by_form[forms[1]]):
                one, other = sorted(words, key=lambda entry: -entry.frequency)
                readings = [*product(forms_of[one.spelling], forms_of[other.spelling])]
                if len(readings) == 1 or not any(alike(1 - side, *pair) for pair in readings):
                    pairs.append((-other.frequency, -one.frequency, one, other, side, forms))
    pairs.sort(key=lambda pair: (*pair[:2], pair[2].spelling, pair[3].spelling))
    rules: dict[tuple[str, str], str] = {}
    for _, _, one, other, side, forms in pairs:
        if forms not in rules:
            rules[forms] = _deciding_rule(accents[side], accents[1 - side], *forms)
        yield side, Contrast(word_of(one), word_of(other), accents[side].name, rules[forms])


def _merged_forms(heard: dict[str, list[str]]) -> set[tuple[str, str]]:
    by_variant = defaultdict(list)
    for form, variants in heard.items():
        for variant in variants:
            by_variant[variant].append(form)
    groups = [forms for forms in by_variant.values() if len(forms) > 1]
    if sum(len(forms) ** 2 for forms in groups) > 2 * _MOST_PAIRS:
        raise InputError(f"an accent merges more than {_MOST_PAIRS:,} pairs of forms")
    return {pair for forms in groups for pair in combinations(forms, 2)}


def _deciding_rule(accent: Accent, other: Accent, first: str, second: str) -> str:
    """Prefer a rule that the other accent lacks, since that is why they differ."""
    for rule in accent.ear.rules:
        if rule not in other.ear.rules and accent.ear.needs(rule, first, second):
            return rule.name
    return next(iter(accent.ear.merging_rules(first, second)), "")
