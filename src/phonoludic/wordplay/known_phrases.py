"""The expressions, titles and names in which a theme's words may be planted."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cdist

from phonoludic.lexicon.entry import NAMES
from phonoludic.lexicon.word import is_coarse
from phonoludic.phonology.comparison import loosely
from phonoludic.phonology.distance import distance
from phonoludic.resources import resource_rows
from phonoludic.wordplay.stock import Stock
from phonoludic.wordplay.terms import Term

_WORD = re.compile(r"[^\W\d_]+")
_FAMOUS = 1.0  # uses in a million, for a name of one word
_PER_WORD = 6  # phrases that are tried for one word like the theme's
_ONLY_A_PART = 0.9  # the distance that it is worth when a word only holds the theme's sounds


class KnownPhrases:
    """The phrases, filed under each of their words."""

    def __init__(self, stock: Stock) -> None:
        entries = stock.spoken.entries
        titles = [title for (title,) in resource_rows("wordplay/titles.txt")]
        self._titles = frozenset(titles)
        listed = [
            entry.spelling
            for entry in entries
            if " " in entry.spelling
            or (entry.kind in NAMES and entry.syllables > 2 and entry.familiarity >= _FAMOUS)
        ]
        self._by_word: dict[str, list[str]] = defaultdict(list)
        coarse = {e.spelling for e in entries if not stock.allows(e)}
        for phrase in dict.fromkeys([*titles, *listed]):
            words = _WORD.findall(phrase.lower())
            if stock.coarse or not any(word in coarse or is_coarse(word) for word in words):
                for word in words:
                    self._by_word[word].append(phrase)
        self._words = [
            (entry.spelling.lower(), form)
            for entry, form in zip(entries, stock.spoken.forms, strict=True)
            if entry.spelling.lower() in self._by_word and len(entry.spelling) > 2
        ]
        self._keys = [loosely(form) for _, form in self._words]

    def likeliest(
        self, theme: Sequence[Term], *, is_quick: bool = False
    ) -> list[tuple[float, str]]:
        """Return the phrases with a word that is like one of some, or holds one, nearest first."""
        own = {term.text.lower() for term in theme}
        apart: dict[str, float] = {}
        for new, key in {term.sounds: term.key for term in theme}.items():
            radius = 1 if len(key) < 4 + 2 * is_quick else 2
            edits = cdist([key], self._keys, scorer=Levenshtein.distance, score_cutoff=radius)[0]
            holding = [at for at, other in enumerate(self._keys) if key in other]
            for at in [*np.flatnonzero(edits <= radius), *holding]:
                word, form = self._words[at]
                if word not in own:
                    far = distance(form, new) + 0.5 * (self._keys[at][-1:] != key[-1:])
                    far = min(far, _ONLY_A_PART) if key in self._keys[at] else far
                    apart[word] = min(far, apart.get(word, far))
        phrases: dict[str, float] = {}
        for word in sorted(apart, key=apart.__getitem__):
            for phrase in self._by_word[word][:_PER_WORD]:
                phrases.setdefault(phrase, apart[word])
        return [(far, phrase) for phrase, far in phrases.items()]

    def faintness(self, phrase: str) -> float:
        """Return how hard a phrase is to recognise once a word has changed: en vin, du cou."""
        long_words = sum(len(word) > 3 for word in _WORD.findall(phrase))
        return (phrase not in self._titles) / 2 + max(0, 2 - long_words)


@lru_cache(maxsize=4)
def known_phrases(stock: Stock) -> KnownPhrases:
    """Return the phrases that all calls with a stock share."""
    return KnownPhrases(stock)
