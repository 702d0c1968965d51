"""The lists of words that the judge consults."""

from phonoludic.g2p.phrase.classes import word_class
from phonoludic.resources import resource_rows


def _role(name: str) -> frozenset[str]:
    words = frozenset[str]()
    items = (item for role, line, _ in _LINES if role == name for item in line.split())
    for item in items:
        named = item.removeprefix("-")
        listed = word_class(named[1:]) if named.startswith("@") else {named}
        words = words | listed if named == item else words - listed
    return words


_LINES = resource_rows("judging/roles.tsv")
ARTICLES = _role("article")
SMALL_WORDS = _role("small")
SLIGHT_WORDS = _role("slight")
DROPPABLE_WORDS = SLIGHT_WORDS | _role("droppable")
NEGATIONS = _role("negation")
NUMBERS = _role("number")
UNITS = _role("unit")
NUMBER_LINKS = _role("number-link")
PLURAL_MARKS = _role("plural-mark")
REGIONAL_TENS = dict(pair.split("=") for pair in _role("regional-ten"))
DIGITS = dict(pair.split("=") for pair in _role("digit"))
KEY_LINES = _role("key-line")
