"""The words that can be looked up: the index, under the user's own additions and bars."""

from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import chain

import marisa_trie

from phonoludic._errors import InputError
from phonoludic.lexicon.entry import Entry, Tier
from phonoludic.lexicon.index import catalogue, open_index, records
from phonoludic.lexicon.sieve import OPEN_SIEVE, SHIFT, Sieve
from phonoludic.phonology.keys import sound_keys
from phonoludic.text.typed import fold, lower, unknown_choice

_VOCABULARIES = {"common": Tier.COMMON, "dictionary": Tier.DICTIONARY, "all": Tier.ALL}


def widest_tier(vocabulary: str) -> str:
    """Return the last tier that a vocabulary holds."""
    if not isinstance(vocabulary, str) or vocabulary not in _VOCABULARIES:
        raise unknown_choice("vocabulary", vocabulary, _VOCABULARIES)
    return _VOCABULARIES[vocabulary]


def _shelves(tier: str) -> tuple[str, ...]:
    return ("dictionary", "wider") if tier == Tier.ALL else ("dictionary",)


class _AnyOf:
    def __init__(self, containers: Sequence[Container[str]]) -> None:
        self._containers = containers

    def __contains__(self, key: object) -> bool:
        return any(key in container for container in self._containers)


def any_of(containers: Sequence[Container[str]]) -> Container[str]:
    """Join containers for `in`, at no cost when there is only one."""
    return containers[0] if len(containers) == 1 else _AnyOf(containers)


class Store:
    """Entries by "spellings" or by "sounds". Its methods are private: users see a subclass."""

    def __init__(self, added: Iterable[Entry] = (), barred: Iterable[str] = ()) -> None:
        self._added = tuple(added)
        self._barred = frozenset(map(lower, barred))
        self._replaced = {entry.spelling for entry in self._added}
        self._own: dict[str, dict[str, list[Entry]]] = {"spellings": {}, "sounds": {}}
        for entry in self._added:
            self._own["spellings"].setdefault(fold(entry.spelling), []).append(entry)
            for key in dict.fromkeys(sound_keys(entry.form)):
                self._own["sounds"].setdefault(key, []).append(entry)

    def _spelled(self, text: str, tier: str) -> list[Entry]:
        """Return the entries that have the letters of `text`. A barred word can still be read."""
        return list(self._filed("spellings", fold(text), tier))

    def _find(self, by: str, key: str, tier: str) -> Iterator[Entry]:
        """Yield the words filed under a key."""
        found = self._filed(by, key, tier)
        return filter(self._counts, found) if self._barred else found

    def _words(self, tier: str) -> Iterator[Entry]:
        """Yield every word of a vocabulary."""
        packed = (entry for shelf in _shelves(tier) for entry in records(shelf))
        kept = (e for e in packed if e.tier <= tier and e.spelling not in self._replaced)
        return filter(self._counts, chain(self._added, kept))

    def _tries(self, by: str, tier: str) -> list[marisa_trie.Trie]:
        """Return tries that hold every key in use."""
        own = [marisa_trie.Trie(self._own[by])] if self._added else []
        return [catalogue(shelf, by).keys for shelf in _shelves(tier)] + own

    def _sieve(self, by: str, tier: str) -> Sieve:
        """Return a sieve that lets every key in use through."""
        if tier == Tier.ALL or self._added:
            return OPEN_SIEVE
        return open_index().section(f"dictionary.{by}.sieve"), SHIFT

    def _filed(self, by: str, key: str, tier: str) -> Iterator[Entry]:
        found = catalogue("dictionary", by).find(key)
        if tier == Tier.COMMON:
            found = (entry for entry in found if entry.tier == tier)
        elif tier == Tier.ALL:
            found = chain(found, catalogue("wider", by).find(key))
        if not self._added:
            return found
        kept = (entry for entry in found if entry.spelling not in self._replaced)
        return chain(self._own[by].get(key, ()), kept)

    def _counts(self, entry: Entry) -> bool:
        return not self._barred or self._barred.isdisjoint(
            map(lower, (entry.spelling, entry.headword))
        )


SHIPPED = Store()


def as_lexicon(lexicon: Store | None) -> Store:
    """Return the store that a `lexicon=` argument stands for."""
    if lexicon is None:
        return SHIPPED
    if not isinstance(lexicon, Store):
        raise InputError(f"lexicon must be a Lexicon, not {type(lexicon).__name__}")
    return lexicon


def fragments(text: str, kind: str) -> list[Entry]:
    """Return the syllables, acronyms or aspirated words that have the letters of `text`."""
    found = catalogue("fragments", "spellings").find(fold(text))
    return [entry for entry in found if entry.kind == kind]
