"""What an index holds."""

from functools import cache, cached_property

import marisa_trie

from phonoludic.lexicon.index_file import Blocks, IndexFile
from phonoludic.lexicon.inputs import check_fresh
from phonoludic.lexicon.packed import INDEX_PATH, mapped
from phonoludic.lexicon.shelf import FamiliarShelf, PackedShelf


class Index:
    """The three shelves of an index, and its cards. Each is opened when it is first needed."""

    def __init__(self, file: IndexFile) -> None:
        self._file = file

    @cached_property
    def dictionary(self) -> PackedShelf:
        """The words of the vocabularies `common` and `dictionary`."""
        return PackedShelf(self._file, "dictionary")

    @cached_property
    def familiar(self) -> PackedShelf:
        """The same shelf, for searches that want only the vocabulary `common`."""
        return FamiliarShelf(self._file, "dictionary")

    @cached_property
    def wider(self) -> PackedShelf:
        """The words that only the vocabulary `all` has."""
        return PackedShelf(self._file, "wider")

    @cached_property
    def fragments(self) -> PackedShelf:
        """What has a reading but is no word: syllables, acronyms and the model's guesses."""
        return PackedShelf(self._file, "fragments")

    def card(self, text: str) -> str:
        """Return the line of a card in lower case, or "" if it is not among the packed ones."""
        texts, lines = self._cards
        number = texts.get(text)
        return "" if number is None else lines.text(number)

    @cached_property
    def _cards(self) -> tuple[marisa_trie.Trie, Blocks]:
        return self._file.trie("cards.texts"), Blocks(self._file, "cards")


@cache
def shipped_index() -> Index:
    """Return the package's own index."""
    file = IndexFile(mapped(INDEX_PATH), INDEX_PATH)
    check_fresh(INDEX_PATH, file.digest)
    return Index(file)
