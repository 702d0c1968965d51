"""A word, as callers see it."""

from enum import StrEnum
from functools import cache

from phonoludic._record import Record
from phonoludic._resources import resource_words
from phonoludic.lexicon.entry import Code, Entry, Origin, Tier
from phonoludic.phonology.phonemes import printed


class Kind(StrEnum):
    """What sort of word it is. An infinitive is `common`, as is a form that is also a noun."""

    COMMON = "common"
    VERB_FORM = "verb_form"
    FIRST_NAME = "first_name"
    PLACE = "place"
    PROPER = "proper"


_KINDS = {
    Code.COMMON: Kind.COMMON,
    Code.VERB_FORM: Kind.VERB_FORM,
    Code.FIRST_NAME: Kind.FIRST_NAME,
    Code.PLACE: Kind.PLACE,
    Code.PROPER: Kind.PROPER,
}
SOURCES = {
    Origin.LEXIQUE: "lexique",
    Origin.WIKTIONNAIRE: "wiktionnaire",
    Origin.CORRECTION: "correction",
    Origin.DERIVED: "derived",
    Origin.PREDICTED: "predicted",
    Origin.SYLLABLE: "syllable",
    Origin.LETTERS: "letters",
    Origin.MODEL: "model",
    Origin.RULE: "rule",
    Origin.USER: "user",
}


class Word(Record):
    """A spelling with one of its readings. `frequency` is in uses per million words."""

    spelling: str
    ipa: str
    lemma: str
    kind: Kind
    frequency: float
    rare: bool
    source: str


def word_of(entry: Entry) -> Word:
    """Return the public view of an entry."""
    return Word(
        entry.spelling,
        printed(entry.form, entry.spelling),
        entry.headword,
        _KINDS[entry.kind],
        entry.uses,
        entry.tier != Tier.COMMON,
        SOURCES[entry.origin],
    )


def ranked(entries: list[Entry]) -> list[Entry]:
    """Order entries: familiar before rare, then by frequency, a lemma ahead of its own forms."""
    best_of_lemma: dict[str, float] = {}
    for entry in entries:
        best_of_lemma[entry.headword] = max(entry.uses, best_of_lemma.get(entry.headword, 0))

    def rank(entry: Entry) -> tuple[object, ...]:
        uses = max(entry.uses, best_of_lemma.get(entry.spelling, 0))
        return entry.tier, -uses, bool(entry.lemma), len(entry.spelling), entry.spelling, entry.form

    return sorted(entries, key=rank)


@cache
def _coarse_lemmas() -> frozenset[str]:
    return resource_words("lexicon/coarse_words.txt")


def is_coarse(lemma: str) -> bool:
    """Tell whether a word is obscene or a slur. It still counts, but is never proposed."""
    return lemma in _coarse_lemmas()
