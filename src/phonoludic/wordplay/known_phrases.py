"""The expressions, titles and names in which a theme's words may be planted."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from phonoludic.lexicon.entry import NAMES
from phonoludic.lexicon.word import is_coarse
from phonoludic.phonology.comparison import loosely
from phonoludic.phonology.distance import distance
from phonoludic.resources import resource_rows
from phonoludic.wordplay.stock import Stock
from phonoludic.wordplay.terms import Term

_WORD = re.compile(r"[^\W\d_]+")
_FAMOUS = 1.0  # uses in a million, for a name of one word
_NEAR_SOUNDS = 400
_PER_WORD = 6  # phrases that are tried for one word like the theme's
_ONLY_A_PART = 0.9  # the distance that it is worth when a word only holds the theme's sounds


class KnownPhrases:
    """The phrases, filed under each of their words."""

    def __init__(self, stock: Stock) -> None:
        self._stock = stock
        entries = stock.spoken.entries
        titles = [title for (title,) in resource_rows("wordplay/titles.txt")]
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
            (entry.spelling.lower(), form, loosely(form))
            for entry, form in zip(entries, stock.spoken.forms, strict=True)
            if entry.spelling.lower() in self._by_word
        ]

    def likeliest(self, theme: Sequence[Term], count: int) -> list[str]:
        """Return the phrases with a word that is most like one of some words, or that holds one."""
        own = {term.text.lower() for term in theme}
        sounds = list(dict.fromkeys(term.sounds for term in theme))
        keys = [*map(loosely, sounds)]
        wanted = [(key, 1 if len(key) < 4 else 2, _NEAR_SOUNDS) for key in keys]
        apart: dict[str, float] = {}
        for new, key, near in zip(sounds, keys, map(set, self._stock.near(wanted)), strict=True):
            for word, form, loose in self._words:
                if word not in own and len(word) > 2 and (loose in near or key in loose):
                    far = distance(form, new) + 0.5 * (loose[-1:] != key[-1:])
                    far = min(far, _ONLY_A_PART) if key in loose else far
                    apart[word] = min(far, apart.get(word, far))
        phrases = (
            phrase
            for word in sorted(apart, key=apart.__getitem__)
            for phrase in self._by_word[word][:_PER_WORD]
        )
        return list(dict.fromkeys(phrases))[:count]


@lru_cache(maxsize=4)
def known_phrases(stock: Stock) -> KnownPhrases:
    """Return the phrases that all calls with a stock share."""
    return KnownPhrases(stock)
