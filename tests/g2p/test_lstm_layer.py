import numpy as np
import pytest

from phonoludic.g2p.network import Layer

SIZE = 5


def plain_lstm(inputs, weights, name):
    """One direction, as a textbook writes it, with the gates in PyTorch's order."""
    state = cell = np.zeros((inputs.shape[1], SIZE))
    for step in inputs:
        gates = step @ weights[f"lstm.weight_ih_{name}"].T + weights[f"lstm.bias_ih_{name}"]
        gates += state @ weights[f"lstm.weight_hh_{name}"].T + weights[f"lstm.bias_hh_{name}"]
        entering, forgetting, _, leaving = np.split(1 / (1 + np.exp(-gates)), 4, axis=1)
        cell = forgetting * cell + entering * np.tanh(np.split(gates, 4, axis=1)[2])
        state = leaving * np.tanh(cell)
        yield state


@pytest.mark.parametrize(("length", "rows"), [(1, 1), (7, 1), (6, 3), (4, 9)])
def test_a_layer_gives_what_a_plain_lstm_does(length, rows):
    chance = np.random.default_rng(0)
    shapes = {"weight_ih": (3,), "weight_hh": (SIZE,), "bias_ih": (), "bias_hh": ()}
    weights = {
        f"lstm.{kind}_l0{way}": chance.standard_normal((4 * SIZE, *shape), np.float32)
        for kind, shape in shapes.items()
        for way in ("", "_reverse")
    }
    inputs = chance.standard_normal((length, rows, 3), np.float32)
    forward = list(plain_lstm(inputs, weights, "l0"))
    backward = list(plain_lstm(inputs[::-1], weights, "l0_reverse"))[::-1]
    layer = Layer(weights, "l0")
    found = layer.run(inputs @ layer.input + layer.bias)
    assert found == pytest.approx(np.concatenate([forward, backward], axis=-1), abs=1e-5)
