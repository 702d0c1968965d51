"""A word, as callers see it."""

from functools import cache
from typing import Any

from phonoludic.lexicon.entry import Entry, Kind, Tier
from phonoludic.lexicon.grammar import part_of_speech_of
from phonoludic.resources import resource_words
from phonoludic.values import Record


class Word(Record):
    """A spelling with one of its readings. `frequency` is in uses per million words."""

    spelling: str
    ipa: str
    lemma: str
    kind: Kind
    frequency: float
    rare: bool
    source: str
    part_of_speech: str = "other"
    syllables: int = 0

    def to_dict(self) -> dict[str, Any]:
        """Return plain JSON data whose keys are the attribute names."""
        return _DEFAULTS | self.__dict__ | {"kind": str(self.kind)}


# In the order of the fields. A program may still make a Word without the last two.
_DEFAULTS = {name: getattr(Word, name, None) for name in Word.__annotations__}


def word_of(entry: Entry) -> Word:
    """Return the public view of an entry."""
    word = object.__new__(Word)  # its __init__ would take a third of a whole match
    fields = {
        "spelling": entry.spelling,
        "ipa": entry.ipa,
        "lemma": entry.lemma,
        "kind": entry.kind,
        "frequency": entry.frequency,
        "rare": entry.tier != Tier.COMMON,
        "source": entry.source,
        "part_of_speech": part_of_speech_of(entry.grammar),
        "syllables": entry.syllables,
    }
    object.__setattr__(word, "__dict__", fields)
    return word


@cache
def _coarse_lemmas() -> frozenset[str]:
    return resource_words("lexicon/coarse_words.txt")


def is_coarse_word(word: Word | Entry) -> bool:
    """Tell whether a word is coarse, by its lemma or by its own spelling."""
    return is_coarse(word.lemma) or is_coarse(word.spelling)


def is_coarse(lemma: str) -> bool:
    """Tell whether a word is obscene or a slur. It still counts, but is never proposed."""
    return lemma in _coarse_lemmas()
