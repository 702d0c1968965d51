"""The tagger's categories, and those that the lexicon allows a word."""

from functools import cache
from typing import NamedTuple

from phonoludic.lexicon.grammar import tags_of
from phonoludic.resources import resource_rows


class Category(NamedTuple):
    """A part of speech, with its number or person: a line of `categories.tsv`."""

    name: str
    parts: str
    feature: str
    universal_tags: str
    universal_features: str
    description: str

    @property
    def tags(self) -> frozenset[str]:
        """Its part of speech, alone and with each feature."""
        return tags_of(self.name)


CATEGORIES = [Category(*row) for row in resource_rows("g2p/phrase/categories.tsv")]
ANY_CATEGORY = frozenset(range(len(CATEGORIES)))
_TENSES = frozenset(
    ["present", "imperfect", "past", "future", "conditional", "subjunctive", "past-subjunctive"]
) | {"imperative"}


@cache
def categories_of(grammar: str) -> frozenset[int]:
    """Return the numbers of the categories that a grammar allows. With no grammar, it is any."""
    found = frozenset[int]().union(*map(_of_analysis, grammar.split()))
    return found or ANY_CATEGORY


@cache
def _of_analysis(analysis: str) -> set[int]:
    part, *features = analysis.split(".")
    own = {at: one for at, one in enumerate(CATEGORIES) if part in one.parts.split()}
    fitting = {at for at, one in own.items() if one.feature in features}
    if _TENSES.isdisjoint(features):  # a participle has a person only for "aimé-je"
        fitting = {at for at in fitting if "verb.finite" not in own[at].tags} or fitting
    return fitting or set(own)


def categories_with(tags: frozenset[str]) -> frozenset[int]:
    """Return the numbers of the categories that have one of some tags."""
    return frozenset(at for at, one in enumerate(CATEGORIES) if not tags.isdisjoint(one.tags))
