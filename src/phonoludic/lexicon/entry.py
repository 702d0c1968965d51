"""One reading of one spelling, as the index stores it."""

from typing import NamedTuple


class Tag:
    """Parts of speech and other marks, one letter each."""

    NOUN = "n"
    ADJECTIVE = "a"
    ADVERB = "d"
    INTERJECTION = "o"
    GRAMMATICAL = "g"
    INFINITIVE = "i"
    CONJUGATED = "v"
    THIRD_PLURAL = "3"
    FIRST_NAME = "f"
    SURNAME = "s"
    PROPER = "p"
    PLACE = "l"
    FEMININE = "e"
    INNER = "x"  # a syllable that never ends a word


class Tier:
    """The narrowest vocabulary that holds an entry. Tiers compare in this order."""

    COMMON = "0"
    DICTIONARY = "1"
    ALL = "2"
    NO_WORD = "3"


class Code:
    """The kinds of entry. The last three are never words."""

    COMMON = "c"
    VERB_FORM = "v"
    FIRST_NAME = "f"
    PLACE = "l"
    PROPER = "p"
    SYLLABLE = "s"
    ACRONYM = "a"
    ASPIRATED = "h"


class Origin:
    """Where a reading comes from."""

    LEXIQUE = "l"
    WIKTIONNAIRE = "w"
    CORRECTION = "c"
    DERIVED = "d"
    PREDICTED = "p"
    SYLLABLE = "s"
    LETTERS = "a"
    MODEL = "m"
    RULE = "r"
    USER = "u"


class Entry(NamedTuple):
    """A record of the index. Every field stays text, since most are never read."""

    spelling: str
    form: str
    tier: str
    kind: str
    origin: str
    lemma: str = ""  # empty when it is the spelling
    frequency: str = ""  # empty when unknown
    tags: str = ""

    @property
    def uses(self) -> float:
        """Uses in a million words."""
        return float(self.frequency or 0)

    @property
    def headword(self) -> str:
        """The lemma."""
        return self.lemma or self.spelling
