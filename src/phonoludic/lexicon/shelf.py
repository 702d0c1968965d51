"""Shelves: sets of entries that can be found by their letters or their sound."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Protocol

import marisa_trie

from phonoludic.lexicon.entry import Entry
from phonoludic.lexicon.index import Blocks, Index, Numbers
from phonoludic.lexicon.records import Traits, read_records, read_traits
from phonoludic.memo import Memo
from phonoludic.phonology.keys import sound_keys
from phonoludic.text.typed import fold

_TRAITS_KEPT = 50_000  # more than any shelf has
_BLOCKS_AT_ONCE = 10_000
_LINES_AT_ONCE = 100


class Shelf(Protocol):
    """Entries, with tries of their folded spellings and of their keys."""

    @property
    def spellings(self) -> marisa_trie.Trie: ...
    @property
    def sounds(self) -> marisa_trie.Trie: ...
    def by_letters(self, letters: str) -> Sequence[Entry]: ...
    def by_key(self, key: str) -> Sequence[Entry]: ...
    def familiar(self) -> Iterable[Entry]: ...
    def __iter__(self) -> Iterator[Entry]: ...


class PackedShelf:
    """A shelf of the index. Its records are in blocks, one for each folded spelling."""

    def __init__(self, index: Index, name: str) -> None:
        self._index = index
        self._name = name
        self._records = Blocks(index, f"{name}.records")
        lines = Blocks(index, f"{name}.traits")
        self._traits: Memo[str, Traits] = Memo(
            lambda number: read_traits(lines.text(int(number))), _TRAITS_KEPT
        )

    @cached_property
    def spellings(self) -> marisa_trie.Trie:
        """The folded spellings. Each one's number is that of its block."""
        return self._index.trie(f"{self._name}.spellings")

    @cached_property
    def sounds(self) -> marisa_trie.Trie:
        """The keys."""
        return self._index.trie(f"{self._name}.sounds")

    @cached_property
    def anchors(self) -> dict[str, str]:
        """The words that may be in a name, each with the letters that would stand around it."""
        lines = str(self._index.section(f"{self._name}.anchors"), "utf-8").splitlines()
        return dict(zip(lines[::2], lines[1::2], strict=True))

    def by_letters(self, letters: str) -> Sequence[Entry]:
        """Return the entries with a folded spelling, the commonest reading of each word first."""
        number = self.spellings.get(letters)
        if number is None:
            return ()
        return read_records(self._records.text(number).splitlines(), self._traits)

    def by_key(self, key: str) -> Sequence[Entry]:
        """Return the entries filed under a key."""
        number = self.sounds.get(key)
        if number is None:
            return ()
        starts, offsets = self._filed
        first, stop = starts.pair(number)
        return read_records(self._records.lines_at(offsets.run(first, stop)), self._traits)

    def familiar(self) -> Iterator[Entry]:
        """Yield the entries of the vocabulary `common`, without reading the others."""
        offsets = Numbers(self._index, f"{self._name}.familiar")
        for start in range(0, len(offsets), _LINES_AT_ONCE):
            run = offsets.run(start, min(start + _LINES_AT_ONCE, len(offsets)))
            yield from read_records(self._records.lines_at(run), self._traits)

    def __iter__(self) -> Iterator[Entry]:
        count = len(self._records)
        for start in range(0, count, _BLOCKS_AT_ONCE):
            text = self._records.text_between(start, min(start + _BLOCKS_AT_ONCE, count))
            yield from read_records(text.splitlines(), self._traits)

    @cached_property
    def _filed(self) -> tuple[Numbers, Numbers]:
        """For each key, where its run of offsets starts; and the offsets of the records."""
        starts = Numbers(self._index, f"{self._name}.sounds.starts")
        return starts, Numbers(self._index, f"{self._name}.sounds.offsets")


class OwnShelf:
    """A user's words, in memory."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self._entries = entries
        self._by_letters: dict[str, list[Entry]] = {}
        self._by_key: dict[str, list[Entry]] = {}
        for entry in entries:
            self._by_letters.setdefault(fold(entry.spelling), []).append(entry)
            for key in sound_keys(entry.form):
                self._by_key.setdefault(key, []).append(entry)
        self.spellings = marisa_trie.Trie(self._by_letters)
        self.sounds = marisa_trie.Trie(self._by_key)

    def by_letters(self, letters: str) -> Sequence[Entry]:
        """Return the entries with a folded spelling."""
        return self._by_letters.get(letters, ())

    def by_key(self, key: str) -> Sequence[Entry]:
        """Return the entries filed under a key."""
        return self._by_key.get(key, ())

    def familiar(self) -> Sequence[Entry]:
        """Return the entries: a user's words are in every vocabulary."""
        return self._entries

    def __iter__(self) -> Iterator[Entry]:
        return iter(self._entries)
