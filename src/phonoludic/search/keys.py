"""Where to look in the index. This may say no quickly, but every word found is still verified."""

from collections.abc import Container, Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import chain

import marisa_trie

from phonoludic.lexicon.store import Vocabulary
from phonoludic.messages import InputError
from phonoludic.phonology.keys import Groups, KeyMergers, sound_keys
from phonoludic.phonology.listener import Listener

_PREFIXES_KEPT = 100_000
_MOST_PREFIXES = 50_000  # of one form's possible keys, each of which would have to be verified


class _AnyOf:
    def __init__(self, tries: list[marisa_trie.Trie]) -> None:
        self._tries = tries

    def __contains__(self, string: object) -> bool:
        for trie in self._tries:  # noqa: SIM110 - a generator would take longer than the tries do
            if string in trie:
                return True
        return False


class _Anything:
    def __contains__(self, string: object) -> bool:
        return True


def any_of(tries: list[marisa_trie.Trie]) -> Container[str]:
    """Join tries for `in`, at no cost when there is only one."""
    joined: Container[str] = tries[0] if len(tries) == 1 else _AnyOf(tries)
    return joined


def completions(tries: Iterable[marisa_trie.Trie], start: str) -> list[str]:
    """Return what can be added to `start` to make a string of the tries."""
    cut = len(start)
    return [string[cut:] for trie in tries for string in trie.keys(start)]


class KeyFinder:
    """For an accent that keeps keys: the words that sound like a form are under its own keys."""

    def __init__(self, tries: list[marisa_trie.Trie]) -> None:
        self._tries = tries
        self._starts_a_key = lru_cache(_PREFIXES_KEPT)(self._is_prefix)
        self.possible = any_of(tries)  # the keys of the forms that may sound like a word

    def may_start_word(self, key: str) -> bool:
        """Tell whether a word may start with the sounds that have this key."""
        return self._starts_a_key(key)

    def of_words_like(self, heard: str, listener: Listener) -> Iterable[str]:
        """Return the keys of every word that may sound as a listener hears a form."""
        # Each schwa doubles a form's keys, and the accent may leave it fewer choices.
        return _variant_keys(heard, listener) if "ə" in heard else sound_keys(heard)

    def merged(self, key: str) -> str:
        """Return what a key has in common with those of all the words that may sound like it."""
        return key

    def unmerged(self, merged: str) -> list[str]:
        """Return the keys that have a merged key."""
        return [merged]

    def ends_after(self, key: str) -> list[str]:
        """Return the merged keys of the sounds that may complete a word which starts so."""
        start = self.merged(key)
        ends = completions(self._merged_tries, start)
        # A key says a doubled sound once, so the end may also begin with the start's last sound.
        return ends + [start[-1:] + end for end in ends]

    @cached_property
    def _merged_tries(self) -> list[marisa_trie.Trie]:
        return self._tries

    def _is_prefix(self, prefix: str) -> bool:
        return any(next(trie.iterkeys(prefix), None) is not None for trie in self._tries)


class MergingKeyFinder(KeyFinder):
    """For an accent that changes keys: the tries are walked along all that it may have changed."""

    def __init__(self, tries: list[marisa_trie.Trie], key_mergers: KeyMergers) -> None:
        super().__init__(tries)
        self._key_mergers = key_mergers
        self._is_key = self.possible.__contains__
        self.possible = _Anything()

    def may_start_word(self, key: str) -> bool:
        """Tell whether a word may start with the sounds that have this key."""
        groups = self._key_mergers.at_end
        return bool(self._walk({""}, "", groups.merged(key), groups))

    def of_words_like(self, heard: str, listener: Listener) -> Iterable[str]:
        """Return the keys of every word that may sound as a listener hears a form."""
        return {found for key in _variant_keys(heard, listener) for found in self._keys_behind(key)}

    def merged(self, key: str) -> str:
        """Return what a key has in common with those of all the words that may sound like it."""
        return self._key_mergers.at_end.merged(key)

    def unmerged(self, merged: str) -> list[str]:
        """Return the keys that have a merged key."""
        return sorted(filter(self._is_key, self._walk({""}, "", merged, self._key_mergers.at_end)))

    @cached_property
    def _merged_tries(self) -> list[marisa_trie.Trie]:
        """Only `pairs` asks for this: for thousands of cards, one pass beats a walk for each."""
        keys = "\n".join(chain.from_iterable(trie.keys() for trie in self._tries))
        return [marisa_trie.Trie(self.merged(keys).split("\n"))]

    def _keys_behind(self, key: str) -> Iterator[str]:
        """Yield the keys that the accent may have turned into this one."""
        anywhere, at_end, reach = self._key_mergers
        merged = anywhere.merged(key)
        head = merged[: max(0, len(merged) - reach)]
        prefixes = self._walk({""}, "", head, anywhere)
        start = at_end.merged(head)
        tail = at_end.merged(merged)[len(start) :]
        return filter(self._is_key, self._walk(prefixes, start[-1:], tail, at_end))

    def _walk(self, prefixes: set[str], last: str, merged: str, groups: Groups) -> set[str]:
        """Go on from prefixes whose merged key ends in `last`, along more of a merged key."""
        prefixes = self._repeated(prefixes, groups.members[last] + groups.ignored)
        for symbol in merged:
            members = groups.members[symbol]
            prefixes = self._repeated(self._extended(prefixes, members), members + groups.ignored)
        return prefixes

    def _repeated(self, prefixes: set[str], symbols: str) -> set[str]:
        """Return the prefixes, each followed by any number of some symbols."""
        reached, newest = set(prefixes), prefixes
        while newest := self._extended(newest, symbols) - reached:
            reached |= newest
            if len(reached) > _MOST_PREFIXES:
                raise InputError("this accent merges so many sounds that most words are alike")
        return reached

    def _extended(self, prefixes: set[str], symbols: str) -> set[str]:
        return {
            prefix + symbol
            for prefix in prefixes
            for symbol in symbols
            if not prefix.endswith(symbol) and self._starts_a_key(prefix + symbol)
        }


def _variant_keys(heard: str, listener: Listener) -> set[str]:
    return {key for variant in listener.finish(heard) for key in sound_keys(variant)}


def key_finder(vocabulary: Vocabulary, key_mergers: KeyMergers | None) -> KeyFinder:
    """Return the finder for a vocabulary and for what an accent does to keys."""
    tries = [shelf.sounds for shelf in vocabulary.shelves]
    return KeyFinder(tries) if key_mergers is None else MergingKeyFinder(tries, key_mergers)
