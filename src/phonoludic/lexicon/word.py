"""A word, as callers see it."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from phonoludic.lexicon.entry import Entry, Kind, Tier
from phonoludic.lexicon.grammar import part_of_speech_of
from phonoludic.resources import resource_words
from phonoludic.results import Result


@dataclass(frozen=True)
class Word(Result):
    """A spelling with one of its readings. `frequency` is in uses per million words."""

    spelling: str
    ipa: str
    lemma: str
    part_of_speech: str
    syllables: int
    kind: Kind
    frequency: float
    rare: bool
    source: str

    def to_dict(self) -> dict[str, Any]:
        """Return plain JSON data. A match gives many words, so they skip the general way."""
        return vars(self) | {"kind": str(self.kind)}


def word_of(entry: Entry) -> Word:
    """Return the public view of an entry."""
    is_rare = entry.tier != Tier.COMMON
    return Word(  # by position: keywords are slower, and a search builds thousands of words
        entry.spelling,
        entry.ipa,
        entry.lemma,
        part_of_speech_of(entry.grammar),
        entry.syllables,
        entry.kind,
        entry.frequency,
        is_rare,
        entry.source,
    )


def is_coarse_word(word: Word | Entry) -> bool:
    """Tell whether a word is coarse, by its lemma or by its own spelling."""
    return is_coarse(word.lemma) or is_coarse(word.spelling)


def is_coarse(lemma: str) -> bool:
    """Tell whether a word is obscene or a slur. It still counts, but is never proposed."""
    return lemma in _coarse_lemmas()


@cache
def _coarse_lemmas() -> frozenset[str]:
    return resource_words("lexicon/coarse_words.txt")
