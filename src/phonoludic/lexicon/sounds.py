"""Finding words by their sound key."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain

import marisa_trie

from phonoludic._errors import InputError
from phonoludic.lexicon.entry import Entry
from phonoludic.lexicon.sieve import OPEN_SIEVE
from phonoludic.lexicon.store import Store, any_of
from phonoludic.phonology.accent import Accent
from phonoludic.phonology.keys import Merges, coarsened, sound_keys

_LARGEST_GROUP = 50_000  # keys, each of which a query would have to verify


class SoundIndex:
    """The words of a vocabulary by key. Candidates still have to be verified against an accent."""

    def __init__(self, lexicon: Store, tier: str) -> None:
        self._lexicon = lexicon
        self._tier = tier
        self.tries = lexicon._tries("sounds", tier)
        self.keys = any_of(self.tries)
        self.sieve = lexicon._sieve("sounds", tier)

    def keys_of(self, form: str) -> list[str]:
        """Return the keys under which words that sound like `form` are found."""
        return sound_keys(form)

    def find(self, key: str) -> Iterator[Entry]:
        """Yield the entries filed under a key."""
        return self._lexicon._find("sounds", key, self._tier)

    def starts_a_key(self, prefix: str) -> bool:
        """Tell whether any key starts with `prefix`."""
        return any(next(trie.iterkeys(prefix), None) is not None for trie in self.tries)


class _CoarserIndex(SoundIndex):
    """For an accent that merges more than the packed keys do: those keys, grouped in memory."""

    def __init__(self, lexicon: Store, tier: str, merges: Merges) -> None:
        super().__init__(lexicon, tier)
        self._merges = merges
        packed = list(dict.fromkeys(chain.from_iterable(trie.keys() for trie in self.tries)))
        self._groups: dict[str, list[str]] = {}
        for key, coarse in zip(packed, coarsened(packed, merges), strict=True):
            self._groups.setdefault(coarse, []).append(key)
        if max(map(len, self._groups.values())) > _LARGEST_GROUP:
            raise InputError("this accent merges so many sounds that most words are alike")
        self.tries = [marisa_trie.Trie(self._groups)]
        self.keys = self._groups
        self.sieve = OPEN_SIEVE

    def keys_of(self, form: str) -> list[str]:
        return list(dict.fromkeys(coarsened(sound_keys(form), self._merges)))

    def find(self, key: str) -> Iterator[Entry]:
        return chain.from_iterable(map(super().find, self._groups.get(key, ())))


def sound_index(lexicon: Store, tier: str, accent: Accent) -> SoundIndex:
    """Return an index in which any two forms that the accent merges share a key."""
    return _built(lexicon, tier, accent._merges)


@lru_cache(maxsize=4)
def _built(lexicon: Store, tier: str, merges: Merges) -> SoundIndex:
    return _CoarserIndex(lexicon, tier, merges) if merges else SoundIndex(lexicon, tier)
