"""The well-known words that a misspelling may stand for."""

from string import ascii_lowercase

from phonoludic.judging.leniency import amount
from phonoludic.lexicon.entry import NAMES, Entry, Tier
from phonoludic.lexicon.store import Store

_WELL_KNOWN_USES = amount("well-known-uses")
_LONGEST_WORD = 30  # letters: no word is longer, and the spellings to try grow with the length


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
        or (entry.kind in NAMES and entry.familiarity >= _WELL_KNOWN_USES)
    ]


def _slips(letters: str) -> set[str]:
    spellings = set()
    for cut in range(len(letters) + 1):
        start, end = letters[:cut], letters[cut:]
        spellings |= {start + end[1:], start + end[1::-1] + end[2:]}
        spellings |= {start + new + rest for new in ascii_lowercase for rest in (end, end[1:])}
    return spellings
