"""The word lists that the phrase rules consult."""

from functools import cache

from phonoludic.resources import resource_rows

_CLASSES: dict[str, set[str]] = {}
for _name, _words in resource_rows("g2p/phrase/word_classes.tsv"):
    _CLASSES.setdefault(_name, set()).update(_words.split())


@cache
def word_class(*names: str) -> frozenset[str]:
    """Return the words of one or more closed classes."""
    return frozenset[str]().union(*(_CLASSES[name] for name in names))
