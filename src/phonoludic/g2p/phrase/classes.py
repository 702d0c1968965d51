"""The word lists that the phrase rules consult."""

from functools import cache

from phonoludic._resources import resource_rows


@cache
def word_class(*names: str) -> frozenset[str]:
    """Return the words of one or more closed classes."""
    rows = resource_rows("g2p/phrase/word_classes.tsv")
    return frozenset(word for name, words in rows if name in names for word in words.split())
