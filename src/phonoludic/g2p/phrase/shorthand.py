"""Words as messages write them: shortened (tkt), with digits for sounds (mer6), or stretched."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, product

from phonoludic.g2p.lookup import EVERYDAY, exact, words_typed_as
from phonoludic.g2p.phrase.shapes import compiled
from phonoludic.lexicon.entry import Tier
from phonoludic.lexicon.grammar import Tag
from phonoludic.lexicon.store import Store
from phonoludic.resources import resource_rows

_RESPELLINGS = [
    (old, new.split("|")) for old, new, _ in resource_rows("g2p/phrase/respellings.tsv")
]
_STRETCHED = r"(?P<letter>[^\W\d_])(?P=letter){2,}"
_ODD_PIECE = "|".join([*(f"({old})" for old, _ in _RESPELLINGS), _STRETCHED])
_ANY_RESPELLING = "|".join(old for old, _ in _RESPELLINGS)  # without groups, it is searched faster
_MOST_SPELLINGS = 64  # each odd piece multiplies them
_WORDS_KEPT = 5_000
_MAY_BE_FOREIGN = re.compile("k|ee|oo").search  # so only an everyday word is meant: troop, not boot
_SETTLED_SOUND = re.compile(r"=\S+")

LISTED = [
    (spelling, context, meant.split("|"))
    for spellings, context, meant in resource_rows("g2p/phrase/shorthand.tsv")
    for spelling in spellings.split("|")
]
_MEANINGS: dict[str, list[str]] = {}
for _spelling, _, _meant in LISTED:
    _MEANINGS.setdefault(_spelling, []).extend(
        _spelling if "(" in one else _SETTLED_SOUND.sub("", one) for one in _meant
    )


def meanings(word: str, store: Store) -> list[str]:
    """Return all that a word in lower case may stand for, likeliest first, whatever its context."""
    spellings = [word] if word in _MEANINGS else respelled(word, store)
    return [meant for one in spellings for meant in _MEANINGS.get(one, [one])]


def has_odd_piece(word: str) -> bool:
    """Tell whether a word has anything that `respelled` could change."""
    return bool(compiled(_ANY_RESPELLING).search(word) or compiled(_STRETCHED).search(word))


@lru_cache(maxsize=_WORDS_KEPT)
def respelled(word: str, store: Store) -> tuple[str, ...]:
    """Return the words and listed spellings that a word with odd pieces may be, likeliest first.

    A stretched word that is none of them still loses its extra letters.
    """
    typed = word.lower()
    is_stretched = len(set(typed)) > 1 and compiled(_STRETCHED).search(typed)
    # With capitals, a k or a digit is rather in a name or a code: Kant, R1.
    is_odd = is_stretched or (word.islower() and has_odd_piece(word))
    if not is_odd or word in _MEANINGS:
        return ()
    if exact(word, store.spelled(word, Tier.DICTIONARY) + store.fragments(word, Tag.FOREIGN)):
        return ()
    spellings = [*map("".join, islice(product(*_choices(typed)), _MOST_SPELLINGS))]
    uses = {one: _uses(one, store) for one in spellings if one != typed}
    least = EVERYDAY if not is_stretched and _MAY_BE_FOREIGN(word) else 0
    likely = (one for one in uses if uses[one] > least or one in _MEANINGS)
    found = sorted(likely, key=lambda one: -uses[one])
    if not found and is_stretched and word.isalpha() and not word.isupper():
        return (compiled(_STRETCHED).sub(r"\g<letter>", word),)
    return tuple(found)


def _choices(word: str) -> Iterator[list[str]]:
    end = 0
    for odd in compiled(_ODD_PIECE).finditer(word):
        yield [word[end : odd.start()]]
        letter, end = odd["letter"], odd.end()
        yield [letter, letter * 2] if letter else _RESPELLINGS[(odd.lastindex or 0) - 1][1]
    yield [word[end:]]


def _uses(spelling: str, store: Store) -> float:
    """Return how familiar a spelling is: 0 if it is no word, and 1 if only messages have it."""
    last = spelling.rpartition("'")[2]
    words = words_typed_as(last, store, Tier.COMMON) if len(last) > 1 else []
    known = [word.familiarity for word in words if word.spelling.islower()]
    return max([float(spelling in _MEANINGS), *known])
