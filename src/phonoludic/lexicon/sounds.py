"""Finding words by their sound key."""

from collections.abc import Iterator

from phonoludic.lexicon.entry import Entry
from phonoludic.lexicon.index import catalogue
from phonoludic.lexicon.store import Lexicon, any_of, shelves
from phonoludic.phonology.keys import sound_keys


class SoundIndex:
    """The words of a vocabulary by key. Candidates still have to be verified against an accent."""

    def __init__(self, lexicon: Lexicon, tier: str) -> None:
        self._lexicon = lexicon
        self._tier = tier
        self._tries = [catalogue(shelf, "sounds").keys for shelf in shelves(tier)]
        self.keys = any_of(self._tries)
        self.sieve = lexicon._sieve("sounds", tier)

    def keys_of(self, form: str) -> list[str]:
        """Return the keys under which words that sound like `form` are found."""
        return sound_keys(form)

    def find(self, key: str) -> Iterator[Entry]:
        """Yield the entries filed under a key."""
        return self._lexicon._find("sounds", key, self._tier)

    def keys_from(self, prefix: str) -> Iterator[str]:
        """Yield the keys that start with `prefix`."""
        for trie in self._tries:
            yield from trie.iterkeys(prefix)
