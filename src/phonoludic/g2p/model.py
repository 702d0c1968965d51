"""The model for unknown words, run with NumPy. `build.train` describes and trains it."""

import io
import math
import os
import threading
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from phonoludic.g2p.labels import LETTERS, Hint
from phonoludic.g2p.model_file import MODEL_PATH, read_model

_BEAM = 4
_HOPELESS = 3.0  # a way that is twenty times less likely than the best hardly ever catches up
_BATCH = 256
_HALF = np.float32(0.5)
_RUNNING = threading.Lock()  # the limit on BLAS threads is process-wide, and must be put back
_Array = NDArray[Any]

if hasattr(os, "register_at_fork"):  # a child must not inherit the lock while it is held
    os.register_at_fork(
        before=_RUNNING.acquire, after_in_parent=_RUNNING.release, after_in_child=_RUNNING.release
    )


class Question(NamedTuple):
    """Lower-case letters, and what is known of the word besides."""

    letters: str
    hint: Hint


class Guess(NamedTuple):
    """A word's sounds, and the logarithm of their probability."""

    sounds: str
    score: float


class _Layer:
    """Both directions of an LSTM layer, with the weights laid out for few calls to NumPy.

    A sigmoid is a half plus half the tanh of a half, so one tanh serves all four gates once the
    weights of three are halved.
    """

    def __init__(self, weights: dict[str, _Array], name: str) -> None:
        self._size = weights[f"lstm.weight_hh_{name}"].shape[1]
        entering, forgetting, candidate, leaving = np.arange(4 * self._size).reshape(4, -1)
        order = np.concatenate([entering, forgetting, leaving, candidate])
        halves = np.repeat(np.array([0.5, 0.5, 0.5, 1], np.float32), self._size)

        def both(kind: str) -> list[_Array]:
            stored = (weights[f"lstm.{kind}_{name}{way}"] for way in ("", "_reverse"))
            return [np.multiply(array[order].T, halves, order="C") for array in stored]

        self.bias = np.hstack(both("bias_ih")) + np.hstack(both("bias_hh"))
        self.input = np.hstack(both("weight_ih"))
        self._recurrent = both("weight_hh")

    def run(self, inputs: _Array) -> _Array:
        """Return the states by letter, word and feature, for inputs times `input`, plus `bias`."""
        size, (length, words, _) = self._size, inputs.shape
        steps = np.stack([inputs[..., : 4 * size], inputs[::-1, :, 4 * size :]], axis=1)
        states = np.zeros((length, 2, words, size), np.float32)
        cell, carried = np.zeros_like(states[0]), np.empty_like(steps[0])
        for position, gates in enumerate(steps):
            if position:
                for way, recurrent in enumerate(self._recurrent):
                    np.dot(states[position - 1, way], recurrent, out=carried[way])
                gates += carried
            np.tanh(gates, out=gates)
            opened = gates * _HALF + _HALF
            cell *= opened[..., size : 2 * size]
            cell += opened[..., :size] * gates[..., 3 * size :]
            np.multiply(opened[..., 2 * size : 3 * size], np.tanh(cell), out=states[position])
        return np.concatenate([states[:, 0], states[::-1, 1]], axis=-1)


class _Model:
    def __init__(self, path: str) -> None:
        with np.load(io.BytesIO(read_model(path))) as stored:
            self._labels: list[str] = stored["labels"].tolist()
            weights = {
                name: stored[name] * stored.get(f"{name}.scale", np.float32(1))
                for name in stored
                if name != "labels" and not name.endswith(".scale")
            }
        self._first, self._second = _Layer(weights, "l0"), _Layer(weights, "l1")
        # The first layer sees only a letter and a hint, so its inputs can be looked up.
        self._letters = weights["letter.weight"] @ self._first.input
        self._hints = weights["hint.weight"] @ self._first.input + self._first.bias
        self._context = weights["context.weight"].T.copy()
        self._weights = {name: w for name, w in weights.items() if not name.startswith("lstm")}

    def guess(self, questions: Sequence[Question]) -> list[list[Guess]]:
        """Answer questions whose words have the same length."""
        letters = np.array([[LETTERS.index(c) for c in q.letters] for q in questions]).T
        states = self._first.run(self._letters[letters] + self._hints[[q.hint for q in questions]])
        states = self._second.run(states @ self._second.input + self._second.bias)
        context = states @ self._context + self._weights["context.bias"]
        return [self._beam_search(context[:, word]) for word in range(len(questions))]

    def _beam_search(self, context: _Array) -> list[Guess]:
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


@cache
def _blas() -> Any:
    # Importing threadpoolctl sets this variable, which would hide a clash of OpenMP runtimes from
    # the host and from every program that it starts. We load no such runtime.
    variable = "KMP_DUPLICATE_LIB_OK"
    was_set = variable in os.environ
    from threadpoolctl import ThreadpoolController

    if not was_set:
        os.environ.pop(variable, None)
    return ThreadpoolController().select(user_api="blas")


def guesses(questions: Sequence[Question]) -> list[list[Guess]]:
    """Return the likeliest sounds for each question, best first."""
    by_length: dict[int, list[int]] = {}
    for position, question in enumerate(questions):
        by_length.setdefault(len(question.letters), []).append(position)
    answers: dict[int, list[Guess]] = {}
    # Threads don't help such small matrices, and on a busy machine they wait for one another.
    with _RUNNING, _blas().limit(limits=1):
        for positions in by_length.values():
            for start in range(0, len(positions), _BATCH):
                batch = positions[start : start + _BATCH]
                found = _model().guess([questions[position] for position in batch])
                answers.update(zip(batch, found, strict=True))
    return [answers[position] for position in range(len(questions))]
