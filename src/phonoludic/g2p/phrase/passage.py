"""A passage: a text that is being read aloud, and what is known so far of each word in it."""

from bisect import bisect_right
from functools import cached_property
from itertools import accumulate
from math import exp
from typing import TYPE_CHECKING

from phonoludic.g2p.phrase.categories import categories_of
from phonoludic.g2p.phrase.features import gaps, grammar_of, sentences
from phonoludic.g2p.pronouncer import Readings
from phonoludic.g2p.tokens import Joint, Token
from phonoludic.lexicon.store import Store

if TYPE_CHECKING:
    from phonoludic.g2p.network import Array


class Passage:
    """The tagger is asked about a sentence only when the lexicon leaves a question open."""

    def __init__(
        self, text: str, tokens: list[Token], readings: list[Readings], store: Store
    ) -> None:
        self.text, self.store = text, store
        self.tokens, self.readings = tokens, readings
        self.words = [token.text.lower() for token in self.tokens]
        self.entries = [options[0] for options in self.readings]  # as they are said so far
        pause = Joint.PAUSE
        self.clauses = [
            *accumulate([token.joint is pause for token in self.tokens])
        ]  # between pauses
        self._is_all_capitals = text.isupper()  # so they mark no name
        self._scores: dict[range, Array] = {}

    @cached_property
    def _sentences(self) -> list[range]:
        return list(sentences(self.text, self.tokens))

    def sentence_of(self, at: int) -> range:
        """Return the places of the words in the same sentence as one."""
        return self._sentences[bisect_right(self._sentences, at, key=lambda s: s.start) - 1]

    def is_a(self, at: int, wanted: frozenset[int]) -> bool:
        """Tell whether a word is, in its place, of one of some categories."""
        possible = self.possible(at)
        if possible <= wanted or possible.isdisjoint(wanted):
            return possible <= wanted
        odds = self.odds(at)
        return sum(odds[one] for one in possible & wanted) > sum(odds[o] for o in possible - wanted)

    def possible(self, at: int) -> frozenset[int]:
        """Return the categories that the lexicon allows a word."""
        return categories_of(self._grammar(at))

    def odds(self, at: int) -> list[float]:
        """Return how likely the tagger finds each category for a word, up to a common factor."""
        span = self.sentence_of(at)
        if span not in self._scores:
            from phonoludic.g2p.phrase.tagger import shipped_tagger  # it loads NumPy

            words = [(self._typed(place), self._grammar(place)) for place in span]
            around = gaps(self.text, self.tokens[span.start : span.stop])
            self._scores[span] = shipped_tagger().scores(words, around)
        return [*map(exp, self._scores[span][at - span.start].tolist())]

    def _grammar(self, at: int) -> str:
        return grammar_of(self._typed(at), self.readings[at])

    def _typed(self, at: int) -> str:
        return self.words[at] if self._is_all_capitals else self.tokens[at].text
