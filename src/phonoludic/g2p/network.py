"""What the two networks share: their layers, their files and their one thread."""

import io
import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

_HALF = np.array(0.5, np.float32)  # NumPy takes an array faster than a number
_FEW_ROWS = 4
_RUNNING = threading.Lock()  # the limit on BLAS threads is process-wide, and must be put back
Array = NDArray[Any]

if hasattr(os, "register_at_fork"):  # a child must not inherit the lock while it is held
    os.register_at_fork(
        before=_RUNNING.acquire, after_in_parent=_RUNNING.release, after_in_child=_RUNNING.release
    )


class Layer:
    """Both directions of an LSTM layer, with the weights laid out for few calls to NumPy.

    A sigmoid is a half plus half the tanh of a half, so one tanh serves all four gates once the
    weights of three are halved.
    """

    def __init__(self, weights: dict[str, Array], name: str) -> None:
        self._size = weights[f"lstm.weight_hh_{name}"].shape[1]
        entering, forgetting, candidate, leaving = np.arange(4 * self._size).reshape(4, -1)
        order = np.concatenate([entering, forgetting, leaving, candidate])
        halves = np.repeat(np.array([0.5, 0.5, 0.5, 1], np.float32), self._size)

        def both(kind: str) -> list[Array]:
            stored = (weights[f"lstm.{kind}_{name}{way}"] for way in ("", "_reverse"))
            return [np.multiply(array[order].T, halves, order="C") for array in stored]

        self.bias = np.hstack(both("bias_ih")) + np.hstack(both("bias_hh"))
        self.input = np.hstack(both("weight_ih"))
        self._recurrent = np.stack(both("weight_hh"))

    def run(self, inputs: Array) -> Array:
        """Return the states by letter, word and feature, for inputs times `input`, plus `bias`."""
        size, (length, words, _) = self._size, inputs.shape
        steps = np.empty((length, 2, words, 4 * size), np.float32)
        steps[:, 0], steps[:, 1] = inputs[..., : 4 * size], inputs[::-1, :, 4 * size :]
        states = np.empty((length, 2, words, size), np.float32)
        gates, opened = np.zeros_like(steps[0]), np.empty_like(steps[0])
        entering, forgetting, leaving, _ = (opened[..., at * size :][..., :size] for at in range(4))
        candidate, cell = gates[..., 3 * size :], np.zeros_like(states[0])
        # BLAS copies a matrix to multiply it by another, which a few rows don't repay.
        apart = words <= _FEW_ROWS
        rows, product = (states[..., None, :], gates[..., None, :]) if apart else (states, gates)
        recurrent = self._recurrent[:, None] if apart else self._recurrent
        for position, (step, state) in enumerate(zip(steps, states, strict=True)):
            if position:
                np.matmul(rows[position - 1], recurrent, product)
            gates += step
            np.tanh(gates, gates)
            np.multiply(gates, _HALF, opened)
            opened += _HALF
            cell *= forgetting
            np.multiply(entering, candidate, state)
            cell += state
            np.tanh(cell, state)
            state *= leaving
        return np.concatenate([states[:, 0], states[::-1, 1]], axis=-1)


def times(states: Array, weights: Array) -> Array:
    """Return `states @ weights` in one product. NumPy would read the weights for each letter."""
    product: Array = states.reshape(-1, len(weights)) @ weights
    return product.reshape(*states.shape[:-1], -1)


def unpacked(archive: bytes) -> tuple[list[str], dict[str, Array]]:
    """Return the names that a network numbers, and its weights."""
    with np.load(io.BytesIO(archive)) as stored:
        return stored["labels"].tolist(), {
            name: stored[name] * stored.get(f"{name}.scale", np.float32(1))
            for name in stored
            if name != "labels" and not name.endswith(".scale")
        }


@contextmanager
def on_one_thread() -> Iterator[None]:
    """Threads don't help such small matrices, and on a busy machine they wait for one another."""
    with _RUNNING, _blas().limit(limits=1):
        yield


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
