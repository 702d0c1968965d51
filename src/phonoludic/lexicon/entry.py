"""One reading of one spelling, finished: nothing in it is left to work out."""

from enum import StrEnum
from typing import NamedTuple

from phonoludic.lexicon.aspiration import is_aspirated
from phonoludic.lexicon.grammar import tags_of
from phonoludic.phonology.endings import Ending, liaison_endings
from phonoludic.phonology.phonemes import ASPIRATED_H, OPEN_SOUNDS, printed
from phonoludic.phonology.syllables import syllable_count


class Kind(StrEnum):
    """What sort of word it is. An infinitive is `common`, as is a form that is also a noun."""

    COMMON = "common"
    VERB_FORM = "verb_form"
    FIRST_NAME = "first_name"
    PLACE = "place"
    PROPER = "proper"


NAMES = (Kind.FIRST_NAME, Kind.PLACE, Kind.PROPER)


class Tier:
    """The narrowest vocabulary that holds an entry. Tiers compare in this order."""

    COMMON = 0
    DICTIONARY = 1
    ALL = 2
    NO_WORD = 3


class Source:
    """Where a reading comes from."""

    LEXIQUE = "lexique"
    WIKTIONNAIRE = "wiktionnaire"
    CORRECTION = "correction"
    DERIVED = "derived"
    PREDICTED = "predicted"
    SYLLABLE = "syllable"
    LETTERS = "letters"
    MODEL = "model"
    RULE = "rule"
    USER = "user"


class Draft(NamedTuple):
    """What a source or a pronouncer says of a word. An entry is worked out from it."""

    spelling: str
    form: str
    source: str
    tier: int = Tier.NO_WORD
    kind: Kind = Kind.COMMON
    lemma: str = ""  # empty when it is the spelling
    grammar: str = ""
    frequency: float = 0.0
    familiarity: float = 0.0


class Entry(NamedTuple):
    """A record of the index, or a reading made in its image."""

    spelling: str
    form: str
    ipa: str
    lemma: str
    frequency: float  # uses in a million words
    familiarity: float  # on the same scale: what words are ordered by
    # The rest are its traits, which many entries share.
    tier: int
    kind: Kind
    source: str
    grammar: str
    syllables: int
    takes_liaison: bool  # it starts with a vowel, and not with an aspirated h
    liaison_endings: tuple[Ending, ...]

    @property
    def tags(self) -> frozenset[str]:
        """Its parts of speech, alone and with each feature."""
        return tags_of(self.grammar)

    @property
    def liaison_forms(self) -> list[str]:
        """Its forms when it is linked to a following vowel."""
        return [ending.on(self.form) for ending in self.liaison_endings]

    @property
    def draft(self) -> Draft:
        """What it was worked out from."""
        return Draft._make(getattr(self, field) for field in Draft._fields)


def finished(draft: Draft, listed_as_aspirated: frozenset[str] = frozenset()) -> Entry:
    """Work an entry out. Packing does this for every word, and pronouncers for others."""
    spelling, form, source, tier, kind, lemma, grammar, frequency, familiarity = draft
    lemma = lemma or spelling
    takes_liaison = form[:1] in OPEN_SOUNDS
    if takes_liaison and is_aspirated(spelling, lemma, listed_as_aspirated):
        takes_liaison = False
        if spelling[:1] in ("h", "H"):  # onze and oui bar a liaison too
            form = ASPIRATED_H + form
    return Entry(
        spelling,
        form,
        printed(form, spelling),
        lemma,
        frequency,
        familiarity,
        tier,
        kind,
        source,
        grammar,
        syllable_count(form),
        takes_liaison,
        liaison_endings(spelling, form),
    )


def rank(entry: Entry) -> tuple[object, ...]:
    """The order of words: familiar before rare, then by familiarity, a lemma before its forms."""
    spelling = entry.spelling
    is_inflected = entry.lemma != spelling
    return entry.tier, -entry.familiarity, is_inflected, len(spelling), spelling, entry.form
