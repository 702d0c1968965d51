"""The well-known words that a misspelling may stand for."""

from string import ascii_lowercase

from phonoludic.g2p.pronouncer import Readings
from phonoludic.judging.leniency import amount
from phonoludic.lexicon.entry import NAMES, Entry, Source, Tier
from phonoludic.lexicon.store import Store
from phonoludic.phonology.keys import sound_keys

_LONGEST_WORD = 26  # letters or sounds: no word is longer, and what is tried grows with the length


def well_known_neighbours(letters: str, store: Store) -> list[Entry]:
    """Return the common words and known names that are at most one slip from some letters."""
    if len(letters) > _LONGEST_WORD:
        return []
    vocabulary = store.vocabularies[Tier.DICTIONARY]
    tries = [shelf.spellings for shelf in vocabulary.shelves]
    return [
        entry
        for spelling in _slips(letters)
        if any(spelling in trie for trie in tries)
        for entry in vocabulary.by_letters(spelling)
        if entry.tier == Tier.COMMON
        or (entry.kind in NAMES and entry.familiarity >= amount("well-known-uses"))
    ]


def homophones(readings: Readings, store: Store) -> list[Entry]:
    """Return the common words and the names that a misspelling is by ear: bovarie, Bovary.

    Chance seldom gives a whole name's sound, so any name with an attested reading counts.
    """
    if not readings or len(readings[0].form) > _LONGEST_WORD:
        return []
    return [
        entry
        for key in sound_keys(readings[0].form, limited=False)
        for entry in store.vocabularies[Tier.ALL].by_key(key)
        if entry.tier == Tier.COMMON or (entry.kind in NAMES and entry.source != Source.PREDICTED)
    ]


def _slips(letters: str) -> set[str]:
    spellings = set()
    for cut in range(len(letters) + 1):
        start, end = letters[:cut], letters[cut:]
        spellings |= {start + end[1:], start + end[1::-1] + end[2:]}
        spellings |= {start + new + rest for new in ascii_lowercase for rest in (end, end[1:])}
    return spellings
