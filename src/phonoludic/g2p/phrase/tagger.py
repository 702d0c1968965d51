"""The tagger, run with NumPy. `build.train_tagger` describes and trains it."""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np

from phonoludic.g2p.network import Array, Layer, on_one_thread, unpacked
from phonoludic.g2p.phrase.features import grammar_features, spelling_features
from phonoludic.lexicon.packed import TAGGER_PATH, read_verified

_KEPT = 5_000  # words, and grammars


class Tagger:
    """Two bidirectional LSTM layers over the sum of each word's features."""

    def __init__(self, path: str) -> None:
        names, self._weights = unpacked(read_verified(path))
        self._numbers = {name: number for number, name in enumerate(names)}
        self._layers = Layer(self._weights, "l0"), Layer(self._weights, "l1")
        self._output = self._weights["output.weight"].T.copy()
        self._by_spelling = lru_cache(_KEPT)(lambda text: self._numbered(spelling_features(text)))
        self._by_grammar = lru_cache(_KEPT)(self._grammar_vector)

    def scores(self, words: Sequence[tuple[str, str]], gaps: Sequence[int]) -> Array:
        """Return, for each word with its grammar, each category's logarithm of odds."""
        weights = self._weights
        own = [self._by_spelling(text) for text, _ in words]
        states = weights["feature.weight"][own].sum(axis=1)
        states += np.array([self._by_grammar(grammar) for _, grammar in words])
        states += weights["before.weight"][gaps[:-1]] + weights["after.weight"][gaps[1:]]
        with on_one_thread():
            for layer in self._layers:
                states = layer.run((states @ layer.input + layer.bias)[:, np.newaxis])[:, 0]
            scores: Array = states @ self._output + weights["output.bias"]
        return scores

    def _numbered(self, features: list[str]) -> list[int]:
        return [self._numbers.get(name, 0) for name in features]  # 0 has no weight

    def _grammar_vector(self, grammar: str) -> Array:
        known = self._numbered(grammar_features(grammar))
        vector: Array = self._weights["feature.weight"][known].sum(axis=0)
        return vector


@cache
def shipped_tagger() -> Tagger:
    """Return the tagger that comes with the package."""
    return Tagger(TAGGER_PATH)
