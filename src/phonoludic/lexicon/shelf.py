"""Shelves: sets of entries that can be found by their letters or their sound."""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property

import marisa_trie

from phonoludic.lexicon.entry import Entry
from phonoludic.lexicon.index_file import Blocks, IndexFile
from phonoludic.lexicon.records import read_records, read_traits
from phonoludic.phonology.keys import sound_keys
from phonoludic.text.typed import fold

_BLOCKS_AT_ONCE = 10_000


class PackedShelf:
    """A shelf of the index. Its records are in blocks, one for each folded spelling."""

    def __init__(self, file: IndexFile, name: str, keys: str = "sounds") -> None:
        self._file = file
        self._keys = f"{name}.{keys}"
        self._name = name
        self._records = Blocks(file, f"{name}.records")
        traits = Blocks(file, f"{name}.traits")
        self._traits = cache(lambda number: read_traits(traits.text(int(number))))
        self._offsets = file.numbers(f"{self._keys}.offsets")  # of the records, key after key
        self._key_starts = file.numbers(f"{self._keys}.starts")  # in those offsets

    @cached_property
    def spellings(self) -> marisa_trie.Trie:
        """The folded spellings. Each one's number is that of its block."""
        return self._file.trie(f"{self._name}.spellings")

    @cached_property
    def sounds(self) -> marisa_trie.Trie:
        """The keys."""
        return self._file.trie(self._keys)

    @cached_property
    def anchors(self) -> dict[str, str]:
        """The words that may be in a name, each with the letters that would stand around it."""
        lines = str(self._file.section(f"{self._name}.anchors"), "utf-8").splitlines()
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
        offsets = self._offsets[self._key_starts[number] : self._key_starts[number + 1]]
        return read_records(map(self._records.line_at, offsets), self._traits)

    def __iter__(self) -> Iterator[Entry]:
        count = len(self._records)
        for start in range(0, count, _BLOCKS_AT_ONCE):
            text = self._records.text(start, min(_BLOCKS_AT_ONCE, count - start))
            yield from read_records(text.splitlines(), self._traits)


class FamiliarShelf(PackedShelf):
    """A shelf that by sound, or as a whole, gives only the entries of the vocabulary `common`."""

    def __init__(self, file: IndexFile, name: str) -> None:
        super().__init__(file, name, "familiar.sounds")

    def __iter__(self) -> Iterator[Entry]:
        offsets = self._file.numbers(f"{self._name}.familiar")
        return iter(read_records(map(self._records.line_at, offsets), self._traits))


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

    def __iter__(self) -> Iterator[Entry]:
        return iter(self._entries)


Shelf = PackedShelf | OwnShelf
