"""Finding the lexicon's entries of several words, names and expressions alike, in running text."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from phonoludic.g2p.tokens import Joint, Token
from phonoludic.lexicon.entry import Tier
from phonoludic.lexicon.store import Store
from phonoludic.text.typed import fold

_REACH = 4  # words on either side
_folded = lru_cache(maxsize=5_000)(fold)  # a word is in several runs


def spans_around(tokens: Sequence[Token], held: range, store: Store) -> Iterator[tuple[range, str]]:
    """Yield each run of tokens that holds some and may be an entry, with its folded letters.

    A run has no pause in it, and grows only while some entry starts with its letters.
    """
    has_start = store.vocabularies[Tier.DICTIONARY].has_start
    for start in range(max(0, held.start - _REACH), held.start + 1):
        letters = ""
        for last in range(start, min(held.stop + _REACH, len(tokens))):
            if last > start and tokens[last].joint is Joint.PAUSE:
                break
            letters += _folded(tokens[last].text)
            if last + 1 >= held.stop:
                if not has_start(letters):
                    break
                yield range(start, last + 1), letters
