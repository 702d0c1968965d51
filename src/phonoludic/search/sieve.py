"""The few words of a vocabulary that a speaker may say in some way, found by their keys.

Nothing here says yes: the caller looks at what the speaker makes of each word.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import chain, compress, repeat
from typing import NamedTuple

from phonoludic.lexicon.entry import Entry
from phonoludic.lexicon.store import Vocabulary
from phonoludic.phonology.comparison import undoubled
from phonoludic.phonology.keys import key_mergers_of, key_symbols
from phonoludic.phonology.speaker import Speaker
from phonoludic.search.keys import key_finder
from phonoludic.search.spoken_words import SpokenWords, commonest_first

_ENDINGS_KEPT = 512


class _Keys(NamedTuple):
    """Some keys, and beside each what the speaker's rules leave of it."""

    filed: list[str]
    merged: list[str]


class Sieve:
    """Rules out most words of one vocabulary for one speaker, without reading them."""

    def __init__(self, vocabulary: Vocabulary, speaker: Speaker) -> None:
        self._vocabulary, self._speaker = vocabulary, speaker
        self._finder = key_finder(vocabulary, key_mergers_of(speaker.rules))
        self._keys_ending = lru_cache(_ENDINGS_KEPT)(self._narrowed)
        self._words_ending = lru_cache(_ENDINGS_KEPT)(self._spoken)

    def said_as(self, forms: Iterable[str]) -> Iterator[Entry]:
        """Yield the words that may be said as one of some forms."""
        wanted = set(self._key("\n".join(forms)).split("\n"))
        return self._filed_under(chain.from_iterable(map(self._finder.unmerged, wanted)))

    def ending_in(self, sounds: str, syllables: int | None) -> SpokenWords:
        """Return the words that may end in some sounds, if they have so many syllables."""
        return self._words_ending(self._key(sounds), syllables)

    def _key(self, sounds: str) -> str:
        """A word that has a schwa is filed both with it and without."""
        return self._finder.merged(undoubled(key_symbols(sounds.replace("ə", "ø"))))

    def _filed_under(self, keys: Iterable[str]) -> Iterator[Entry]:
        words = self._vocabulary
        return chain.from_iterable(map(words.allowed, map(words.by_key, keys)))

    def _spoken(self, end: str, syllables: int | None) -> SpokenWords:
        entries = self._filed_under(self._keys_ending(end).filed)
        fitting = (entry for entry in entries if syllables in (None, entry.syllables))
        return SpokenWords(commonest_first(fitting), self._speaker)

    def _narrowed(self, end: str) -> _Keys:
        if not end:
            return self._keys
        filed, merged = self._keys_ending(end[1:])
        fits = list(map(str.endswith, merged, repeat(end)))
        return _Keys(list(compress(filed, fits)), list(compress(merged, fits)))

    @cached_property
    def _keys(self) -> _Keys:
        keys = list(chain.from_iterable(shelf.sounds.keys() for shelf in self._vocabulary.shelves))
        text = "\n".join(keys)
        merged = self._finder.merged(text)
        return _Keys(keys, keys if merged == text else merged.split("\n"))


@lru_cache(maxsize=8)
def sieve_for(vocabulary: Vocabulary, speaker: Speaker) -> Sieve:
    """Return the sieve that all calls with these words and this speaker share."""
    return Sieve(vocabulary, speaker)
