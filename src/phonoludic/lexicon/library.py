"""What an index holds."""

from functools import cache, cached_property

import marisa_trie

from phonoludic.lexicon.index import Blocks, Index, shipped_index
from phonoludic.lexicon.shelf import PackedShelf


class Library:
    """The three shelves of an index, and its cards. Each is opened when it is first needed."""

    def __init__(self, index: Index) -> None:
        self.index = index

    @cached_property
    def dictionary(self) -> PackedShelf:
        """The words of the vocabularies `common` and `dictionary`."""
        return PackedShelf(self.index, "dictionary")

    @cached_property
    def wider(self) -> PackedShelf:
        """The words that only the vocabulary `all` has."""
        return PackedShelf(self.index, "wider")

    @cached_property
    def fragments(self) -> PackedShelf:
        """What has a reading but is no word: syllables, acronyms and the model's guesses."""
        return PackedShelf(self.index, "fragments")

    def card(self, text: str) -> str:
        """Return the line of a card in lower case, or "" if it is not among the packed ones."""
        texts, lines = self._cards
        number = texts.get(text)
        return "" if number is None else lines.text(number)

    @cached_property
    def _cards(self) -> tuple[marisa_trie.Trie, Blocks]:
        return self.index.trie("cards.texts"), Blocks(self.index, "cards")


@cache
def shipped_library() -> Library:
    """Return the contents of the package's own index."""
    return Library(shipped_index())
