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

_HALF = np.float32(0.5)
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
        self._recurrent = both("weight_hh")

    def run(self, inputs: Array) -> Array:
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
