"""Train the model for unknown words. It needs PyTorch."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from torch import nn

from phonoludic.build.training_set import Example, training_split
from phonoludic.g2p.labels import LETTERS, Usage, letter_labels
from phonoludic.g2p.network import Array, unpacked

SEED = 1
_EPOCHS = 6
_BATCH = 192
_EMBEDDING = 64
_HIDDEN = 224
_DECODER = 256
_DROPOUT = 0.15
_PEAK_RATE = 4e-3
_FURTHER_EPOCHS = 3
_FURTHER_PEAK_RATE = 2e-3
_RAREST_LABEL = 12
_USAGE_WITHHELD = 0.6  # most callers can't say whether a word is a verb

_Row = tuple[list[int], int, list[int]]  # letters, usage, labels


class _Network(nn.Module):
    """Two bidirectional LSTM layers, then a decoder that also sees the last two labels."""

    def __init__(self, labels: int) -> None:
        super().__init__()
        self.letter = nn.Embedding(len(LETTERS), _EMBEDDING)
        self.hint = nn.Embedding(len(Usage), _EMBEDDING)
        self.lstm = nn.LSTM(_EMBEDDING, _HIDDEN, 2, bidirectional=True, dropout=_DROPOUT)
        self.dropout = nn.Dropout(_DROPOUT)
        self.context = nn.Linear(2 * _HIDDEN, _DECODER)
        self.last = nn.Embedding(labels, _DECODER)
        self.before_last = nn.Embedding(labels, _DECODER)
        self.output = nn.Linear(_DECODER, labels)
        for history in (self.last, self.before_last):
            nn.init.normal_(history.weight, std=0.05)

    def forward(
        self, letters: torch.Tensor, usages: torch.Tensor, labels: torch.Tensor
    ) -> torch.Tensor:
        states, _ = self.lstm(self.letter(letters) + self.hint(usages))
        past = nn.functional.pad(labels, (0, 0, 2, 0))  # label 0 is silence
        history = self.last(past[1:-1]) + self.before_last(past[:-2])
        return self.output(torch.relu(self.context(self.dropout(states)) + history))


def train(data: Path, *, further: bool = False) -> None:
    """Write `model.npz`. The same tables, seed and processor give the same model.

    With `further`, start from the model that is there, and take half the time.
    """
    torch.manual_seed(SEED)
    torch.set_flush_denormal(True)  # tiny gradients are slow, and teach nothing
    chance = random.Random(SEED)
    training, held_out = training_split(data, SEED)
    aligned = [(word, letter_labels(word.spelling, word.form)) for word in training]
    counts = Counter(label for _, labels in aligned for label in labels or ())
    labels = sorted(label for label, count in counts.items() if count >= _RAREST_LABEL)
    weights: dict[str, Array] = {}
    if further:
        labels, weights = unpacked((data / "model.npz").read_bytes())
    rows = list(_rows(aligned, labels))
    rows += [row for row in rows if row[1] == Usage.NAME]  # names are the hard part, so twice
    checks = list(_rows([(w, letter_labels(w.spelling, w.form)) for w in held_out], labels))
    print(f"{len(rows):,} examples, {len(labels)} labels", flush=True)

    network = _Network(len(labels))
    if further:
        network.load_state_dict({name: torch.from_numpy(one) for name, one in weights.items()})
        print(f"at first: {_error(network, checks):.1%} of held-out words wrong", flush=True)
    # Where the processor has no such instructions, they are emulated many times slower.
    has_bfloat16 = torch.backends.cpu.get_cpu_capability() == "AVX512"
    epochs = [_batches(rows, chance) for _ in range(_FURTHER_EPOCHS if further else _EPOCHS)]
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimizer,
        _FURTHER_PEAK_RATE if further else _PEAK_RATE,
        total_steps=sum(map(len, epochs)),
        pct_start=0.08,
    )
    for epoch, batches in enumerate(epochs, start=1):
        network.train()
        for letters, usages, targets in batches:
            with torch.autocast("cpu", dtype=torch.bfloat16, enabled=has_bfloat16):
                scores = network(letters, usages, targets)
            loss = nn.functional.cross_entropy(
                scores.float().flatten(0, 1),
                targets.flatten(),
                label_smoothing=0.02,
                reduction="sum",
            )
            optimizer.zero_grad()
            (loss / _BATCH).backward()
            nn.utils.clip_grad_norm_(network.parameters(), 2.0)
            optimizer.step()
            schedule.step()
        print(f"epoch {epoch}: {_error(network, checks):.1%} of held-out words wrong", flush=True)
        save_weights(network, labels, data / "model.npz")
    if further:
        average_with(weights, data / "model.npz")


def average_with(earlier: dict[str, Array], path: Path) -> None:
    """Move a model halfway back to its start: on held-out words, that beats either end."""
    labels, later = unpacked(path.read_bytes())
    network = _Network(len(labels))
    network.load_state_dict(
        {name: torch.from_numpy((earlier[name] + later[name]) / 2) for name in later}
    )
    save_weights(network, labels, path)


def _rows(aligned: list[tuple[Example, list[str] | None]], labels: list[str]) -> Iterator[_Row]:
    numbers = {label: number for number, label in enumerate(labels)}
    for word, found in aligned:
        if found and all(label in numbers for label in found):
            letters = [LETTERS.index(letter) for letter in word.spelling.lower()]
            yield letters, word.usage, [numbers[label] for label in found]


def _batches(rows: list[_Row], chance: random.Random) -> list[tuple[torch.Tensor, ...]]:
    """Group words of one length, so that nothing is padded."""
    by_length = defaultdict(list)
    for letters, usage, labels in chance.sample(rows, len(rows)):
        withheld = usage != Usage.NAME and chance.random() < _USAGE_WITHHELD
        by_length[len(letters)].append((letters, Usage.NONE if withheld else usage, labels))
    batches = [
        tuple(
            torch.from_numpy(np.array(column).T.copy())
            for column in zip(*group[start : start + _BATCH], strict=True)
        )
        for group in by_length.values()
        for start in range(0, len(group), _BATCH)
    ]
    chance.shuffle(batches)
    return batches


def _error(network: _Network, rows: list[_Row]) -> float:
    network.eval()
    with torch.no_grad():
        wrong = sum(
            int((network(letters, usages, targets).argmax(-1) != targets).any(0).sum())
            for letters, usages, targets in _batches(rows, random.Random(SEED))
        )
    return wrong / len(rows)


def save_weights(network: nn.Module, labels: list[str], path: Path) -> None:
    """Store each matrix as bytes with a scale a row, a quarter of the size for no loss."""
    arrays = {"labels": np.array(labels)}
    for name, tensor in network.state_dict().items():
        weights = tensor.numpy()
        if weights.ndim == 2:
            scale = np.abs(weights).max(axis=1, keepdims=True).clip(min=1e-9) / 127
            arrays[f"{name}.scale"], weights = scale, np.round(weights / scale).astype(np.int8)
        arrays[name] = weights
    np.savez_compressed(path, allow_pickle=False, **arrays)
