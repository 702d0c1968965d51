"""The slips that fingers make, and the well-known words that a misspelling may stand for."""

from enum import IntEnum
from string import ascii_lowercase

from rapidfuzz.distance import LCSseq

from phonoludic.judging.leniency import amount
from phonoludic.judging.roles import KEY_LINES
from phonoludic.lexicon.entry import NAMES, Entry, Source, Tier
from phonoludic.lexicon.store import Store
from phonoludic.phonology.accent import named_accent
from phonoludic.phonology.comparison import undoubled
from phonoludic.search.walk import search_for

_LONGEST_WORD = 26  # letters or sounds: no word is longer, and what is tried grows with the length


class Slip(IntEnum):
    """How typed letters differ from those that were meant, likeliest first."""

    JUMBLED = 0  # swapped, or doubled or not
    LOST = 1
    NEXT_KEY = 2
    ADDED = 3
    OTHER = 4


def slip_between(typed: str, meant: str) -> Slip:
    """Name the slip that turns some letters into others."""
    if sorted(typed) == sorted(meant) or undoubled(typed) == undoubled(meant):
        return Slip.JUMBLED
    shared = LCSseq.similarity(typed, meant)
    if shared == len(typed):
        return Slip.LOST
    if len(typed) != len(meant):
        return Slip.ADDED if shared == len(meant) == len(typed) - 1 else Slip.OTHER
    keys, *others = [one + other for one, other in zip(typed, meant, strict=True) if one != other]
    is_next = any(keys in line or keys[::-1] in line for line in KEY_LINES)
    return Slip.NEXT_KEY if is_next and not others else Slip.OTHER


def neighbours(letters: str, store: Store) -> list[Entry]:
    """Return the common words and known names that are at most one slip from some letters."""
    spellings = set()
    for cut in range(len(letters) + 1 if len(letters) <= _LONGEST_WORD else 0):
        start, end = letters[:cut], letters[cut:]
        spellings |= {start + end[1:], start + end[1::-1] + end[2:]}
        spellings |= {start + new + rest for new in ascii_lowercase for rest in (end, end[1:])}
    vocabulary = store.vocabularies[Tier.DICTIONARY]
    known = {one for shelf in vocabulary.shelves for one in spellings if one in shelf.spellings}
    return [
        entry
        for spelling in sorted(known)
        for entry in vocabulary.by_letters(spelling)
        if entry.tier == Tier.COMMON
        or (entry.kind in NAMES and entry.familiarity >= amount("well-known-uses"))
    ]


def homophones(form: str, store: Store) -> list[Entry]:
    """Return the common words, the expressions and the names that sound like a form.

    Chance seldom gives a whole name's sound, so any name with an attested reading counts.
    """
    if len(form) > _LONGEST_WORD:
        return []
    search = search_for(store.vocabularies[Tier.ALL], named_accent("standard"))
    return [
        entry
        for entry in search.sounding_like(form)
        if entry.tier == Tier.COMMON
        or " " in entry.spelling
        or (entry.kind in NAMES and entry.source != Source.PREDICTED)
    ]
