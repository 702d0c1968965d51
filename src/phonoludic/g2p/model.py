"""The model for unknown words, run with NumPy. `build.train` describes and trains it."""

import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from phonoludic.g2p.labels import LETTERS, Usage
from phonoludic.g2p.network import Array, Layer, on_one_thread, times, unpacked
from phonoludic.lexicon.packed import MODEL_PATH, read_verified

_BEAM = 4
_HOPELESS = 3.0  # a way that is twenty times less likely than the best hardly ever catches up
_BATCH = 256


class Question(NamedTuple):
    """Lower-case letters, and what is known of the word besides."""

    letters: str
    usage: Usage


class Guess(NamedTuple):
    """A word's sounds, and the logarithm of their probability."""

    sounds: str
    score: float


class _Model:
    def __init__(self, path: str) -> None:
        self._labels, weights = unpacked(read_verified(path))
        self._first, self._second = Layer(weights, "l0"), Layer(weights, "l1")
        # The first layer sees only a letter and a usage, so its inputs can be looked up.
        self._letters = weights["letter.weight"] @ self._first.input
        self._usages = weights["hint.weight"] @ self._first.input + self._first.bias
        self._context = weights["context.weight"].T.copy()
        self._weights = {name: w for name, w in weights.items() if not name.startswith("lstm")}

    def guess(self, questions: Sequence[Question]) -> list[list[Guess]]:
        """Answer questions whose words have the same length."""
        letters = np.array([[LETTERS.index(c) for c in q.letters] for q in questions]).T
        states = self._first.run(
            self._letters[letters] + self._usages[[q.usage for q in questions]]
        )
        states = self._second.run(times(states, self._second.input) + self._second.bias)
        context = times(states, self._context) + self._weights["context.bias"]
        return [self._beam_search(context[:, word]) for word in range(len(questions))]

    def _beam_search(self, context: Array) -> list[Guess]:
        """Label a word's letters from left to right, keeping the few likeliest ways so far."""
        weights = self._weights
        last, before_last = weights["last.weight"], weights["before_last.weight"]
        output, bias = weights["output.weight"], weights["output.bias"]
        beam = [(0.0, "", 0, 0)]  # score, sounds, last two labels: silences stand before the word
        for state in context:
            longer = []
            for score, sounds, previous, earlier in beam:
                hidden = np.maximum(state + last[previous] + before_last[earlier], 0)
                logits = np.dot(output, hidden) + bias
                logits -= logits[logits.argmax()]
                score -= math.log(np.exp(logits).sum())
                longer += [
                    (score + float(logits[label]), sounds + self._labels[label], label, previous)
                    for label in (logits > -_HOPELESS).nonzero()[0].tolist()
                ]
            longer.sort(reverse=True)
            beam = [way for way in longer[:_BEAM] if way[0] > longer[0][0] - _HOPELESS]
        return [Guess(sounds, score) for score, sounds, _, _ in beam]


@cache
def _model() -> _Model:
    return _Model(MODEL_PATH)


def guesses(questions: Sequence[Question]) -> list[list[Guess]]:
    """Return the likeliest sounds for each question, best first."""
    by_length: dict[int, list[int]] = {}
    for position, question in enumerate(questions):
        by_length.setdefault(len(question.letters), []).append(position)
    answers: dict[int, list[Guess]] = {}
    with on_one_thread():
        for positions in by_length.values():
            for start in range(0, len(positions), _BATCH):
                batch = positions[start : start + _BATCH]
                found = _model().guess([questions[position] for position in batch])
                answers.update(zip(batch, found, strict=True))
    return [answers[position] for position in range(len(questions))]
