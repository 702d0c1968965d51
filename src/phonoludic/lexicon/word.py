"""A word, as callers see it."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any

from phonoludic.lexicon.entry import Draft, Entry, Kind, Tier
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
    coarse: bool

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
        is_coarse_word(entry),
    )


def is_coarse_word(word: Word | Entry | Draft) -> bool:
    """Tell whether a word is coarse, by its lemma or by its own spelling."""
    _, innocent = _coarse_words()
    if word.spelling in innocent or word.lemma in innocent:
        return False
    return is_coarse(word.lemma) or is_coarse(word.spelling)


def is_coarse(text: str) -> bool:
    """Tell whether a lemma or a spelling is obscene or a slur, or holds a word that is."""
    coarse, innocent = _coarse_words()
    if text.isalpha():
        return text in coarse
    parts = text.replace("'", " ").replace("-", " ").split()
    return text not in innocent and not coarse.isdisjoint([text, *parts])


def without_innocent_compounds(text: str) -> str:
    """Leave out of a text the compounds that only hold a coarse word: pique-nique, pique nique."""
    _, innocent = _coarse_words()
    compounds = sorted((word for word in innocent if "-" in word), key=len, reverse=True)
    return re.sub("|".join(word.replace("-", "[- ]") for word in compounds), " ", text)


@cache
def _coarse_words() -> tuple[frozenset[str], frozenset[str]]:
    """Return the coarse words, and the innocent ones that would be taken for such."""
    listed = resource_words("lexicon/coarse_words.txt")
    innocent = frozenset(word[1:] for word in listed if word[0] == "!")
    return listed.union([word + "s" for word in listed]) - innocent, innocent
