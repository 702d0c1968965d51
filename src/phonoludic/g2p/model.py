"""The model for unknown words, run with NumPy. `build.train` describes and trains it."""

import os
import threading
import zlib
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import ThreadpoolController

from phonoludic._errors import DataError
from phonoludic._resources import resource_path
from phonoludic.g2p.labels import LETTERS, Hint

MODEL_PATH = resource_path("_data/model.npz")
_BEAM = 4
_BATCH = 256
_RUNNING = threading.Lock()  # the limit on BLAS threads is process-wide, and must be put back
_Array = NDArray[Any]

if hasattr(os, "register_at_fork"):  # a child must not inherit the lock while it is held
    os.register_at_fork(
        before=_RUNNING.acquire, after_in_parent=_RUNNING.release, after_in_child=_RUNNING.release
    )


class Question(NamedTuple):
    """Lower-case letters, a hint, and bonuses for some letters' labels: position, label, bonus."""

    letters: str
    hint: Hint
    bonuses: Sequence[tuple[int, str, float]] = ()


class Guess(NamedTuple):
    """A word's sounds, and the logarithm of their probability."""

    sounds: str
    score: float


class _Model:
    def __init__(self, path: str) -> None:
        try:
            with np.load(path) as stored:
                self.labels: list[str] = stored["labels"].tolist()
                self.weights = {
                    name: stored[name] * stored.get(f"{name}.scale", np.float32(1))
                    for name in stored
                    if name != "labels" and not name.endswith(".scale")
                }
            self.numbers = {label: number for number, label in enumerate(self.labels)}
            self.guess([Question("ab", Hint.NONE)])  # finds missing arrays now
        except (OSError, ValueError, KeyError, EOFError, BadZipFile, zlib.error) as error:
            raise DataError(f"the model {path} can't be read; install phonoludic again") from error

    def guess(self, questions: Sequence[Question]) -> list[list[Guess]]:
        """Answer questions whose words have the same length."""
        weights = self.weights
        letters = np.array([[LETTERS.index(c) for c in q.letters] for q in questions]).T
        states = (
            weights["letter.weight"][letters] + weights["hint.weight"][[q.hint for q in questions]]
        )
        for layer in ("l0", "l1"):
            forward = self._lstm(states, layer)
            backward = self._lstm(states[::-1], f"{layer}_reverse")[::-1]
            states = np.concatenate([forward, backward], axis=-1)
        context = _linear(states, weights["context.weight"]) + weights["context.bias"]
        bonuses = np.zeros((*letters.shape, len(self.labels)), np.float32)
        for word, question in enumerate(questions):
            for position, label, bonus in question.bonuses:
                if label in self.numbers:
                    bonuses[position, word, self.numbers[label]] += bonus
        paths, scores = self._beam_search(context, bonuses)
        return [
            [
                Guess("".join([self.labels[number] for number in path]), score)
                for path, score in zip(word_paths, word_scores, strict=True)
            ]
            for word_paths, word_scores in zip(paths.tolist(), scores.tolist(), strict=True)
        ]

    def _lstm(self, inputs: _Array, name: str) -> _Array:
        weights = self.weights
        recurrent = weights[f"lstm.weight_hh_{name}"].T
        size = len(recurrent)
        steps = _linear(inputs, weights[f"lstm.weight_ih_{name}"])
        steps += weights[f"lstm.bias_ih_{name}"] + weights[f"lstm.bias_hh_{name}"]
        outputs = np.empty((*inputs.shape[:2], size), np.float32)
        hidden = cell = np.zeros((inputs.shape[1], size), np.float32)
        for position, step in enumerate(steps):
            gates = step + hidden @ recurrent if position else step
            opened = 0.5 + 0.5 * np.tanh(0.5 * gates)  # a sigmoid that can't overflow
            candidate = np.tanh(gates[:, 2 * size : 3 * size])
            cell = opened[:, size : 2 * size] * cell + opened[:, :size] * candidate
            hidden = outputs[position] = opened[:, 3 * size :] * np.tanh(cell)
        return outputs

    def _beam_search(self, context: _Array, bonuses: _Array) -> tuple[_Array, _Array]:
        weights = self.weights
        words = np.arange(context.shape[1])[:, None]
        paths = np.zeros((len(words), 1, 2), int)  # two silences stand before the word
        scores = np.zeros((len(words), 1), np.float32)
        for state, bonus in zip(context, bonuses, strict=True):
            history = (
                weights["last.weight"][paths[..., -1]]
                + weights["before_last.weight"][paths[..., -2]]
            )
            logits = _linear(np.maximum(state[:, None] + history, 0), weights["output.weight"])
            logits += weights["output.bias"] - logits.max(-1, keepdims=True)
            logits -= np.log(np.exp(logits).sum(-1, keepdims=True))
            totals = (scores[..., None] + logits + bonus[:, None]).reshape(len(words), -1)
            best = np.argpartition(-totals, _BEAM)[:, :_BEAM]
            best = best[words, np.argsort(-totals[words, best], kind="stable")]
            origin, label = np.divmod(best, len(self.labels))
            paths = np.concatenate([paths[words, origin], label[..., None]], axis=-1)
            scores = totals[words, best]
        return paths, scores


def _linear(inputs: _Array, weight: _Array) -> _Array:
    flat: _Array = inputs.reshape(-1, inputs.shape[-1]) @ weight.T
    return flat.reshape(*inputs.shape[:-1], -1)


@cache
def _model() -> _Model:
    return _Model(MODEL_PATH)


@cache
def _blas() -> ThreadpoolController:
    return ThreadpoolController()


def guesses(questions: Sequence[Question]) -> list[list[Guess]]:
    """Return the likeliest sounds for each question, best first."""
    by_length: dict[int, list[int]] = {}
    for position, question in enumerate(questions):
        by_length.setdefault(len(question.letters), []).append(position)
    answers: dict[int, list[Guess]] = {}
    # Threads don't help such small matrices, and on a busy machine they wait for one another.
    with _RUNNING, _blas().limit(limits=1, user_api="blas"):
        for positions in by_length.values():
            for start in range(0, len(positions), _BATCH):
                batch = positions[start : start + _BATCH]
                found = _model().guess([questions[position] for position in batch])
                answers.update(zip(batch, found, strict=True))
    return [answers[position] for position in range(len(questions))]
