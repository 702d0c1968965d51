"""Train the tagger. Like `train`, this needs PyTorch."""

import random
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from zlib import crc32

import numpy as np
import torch
from torch import nn

from phonoludic.build.packages import DEFINITIONS, read_member
from phonoludic.build.tagged_text import (
    Sentence,
    as_headlines,
    definitions,
    facing_east,
    labelled,
    treebank,
    with_lexicon_labels,
    written,
)
from phonoludic.build.tagger_lessons import LIKE_ARTICLES, Batch, Lessons
from phonoludic.build.train import SEED, save_weights
from phonoludic.g2p.network import unpacked
from phonoludic.g2p.phrase.categories import CATEGORIES, categories_with
from phonoludic.g2p.phrase.features import GAP_KINDS
from phonoludic.text.typed import tidy

_EPOCHS = 32
_EMBEDDING = 64
_HIDDEN = 96
_DROPOUT = 0.3
_PEAK_RATE = 5e-3
_FURTHER_EPOCHS, _FURTHER_PEAK_RATE = 8, 2e-3
_HELD_OUT_PERCENT = 12  # of the project's own sentences, to tune on
_ORDINARY_DEFINITIONS = 20_000
_DEFINITIONS_AN_EPOCH = 9_000
_LENGTHS = range(50, 200)  # of a definition, in characters: the shorter are mostly formulas
_MAY_BE_SCARCE = re.compile(r"[^m](?:ent|ont|ons)\b|\b(?:l[’']|(?:le|la|les|en) )\w+[ei]r\b")
_PLURAL_VERB = categories_with(frozenset({"verb.1p", "verb.3p"}))
_INFINITIVE = categories_with(frozenset({"verb.infinitive"}))


class _Network(nn.Module):
    """The sum of a word's features and of the gaps around it, through two bidirectional layers."""

    def __init__(self, features: int) -> None:
        super().__init__()
        self.feature = nn.EmbeddingBag(features, _EMBEDDING, mode="sum", padding_idx=0)
        self.before = nn.Embedding(GAP_KINDS, _EMBEDDING)
        self.after = nn.Embedding(GAP_KINDS, _EMBEDDING)
        self.lstm = nn.LSTM(_EMBEDDING, _HIDDEN, 2, bidirectional=True, dropout=_DROPOUT)
        self.dropout = nn.Dropout(_DROPOUT)
        self.output = nn.Linear(2 * _HIDDEN, len(CATEGORIES))
        for table in (self.feature, self.before, self.after):
            nn.init.normal_(table.weight, std=0.1)

    def forward(self, features: torch.Tensor, gaps: torch.Tensor) -> torch.Tensor:
        words = self.feature(features.flatten(0, 1)).unflatten(0, features.shape[:2])
        inputs = words + self.before(gaps[:-1]) + self.after(gaps[1:])
        return self.output(self.dropout(self.lstm(self.dropout(inputs))[0]))


def is_held_out(text: str) -> bool:
    """Tell whether one of the project's own sentences is kept out of training."""
    return crc32(text.encode()) % 100 < _HELD_OUT_PERCENT


def train_tagger(data: Path, treebanks: Sequence[Path], downloads: Path, *, further: bool) -> None:
    """Write `tagger.npz`. The same inputs, seed and processor give the same tagger.

    With `further`, start from the tagger that is there, and take a quarter of the time.
    """
    torch.manual_seed(SEED)
    torch.set_flush_denormal(True)
    chance = np.random.default_rng(SEED)
    own = [one for one in written(data / "sentences" / "tagged.txt") if not is_held_out(one[0])]
    texts = [*own, *own, *(one for path in treebanks for one in treebank(path))]
    tagged = [*with_lexicon_labels(s for text, labels in texts for s in labelled(text, labels))]
    tagged += [one for sentence in tagged for one in as_headlines(sentence)][::2]
    untagged = list(_definitions(downloads))
    tagged += [one for sentence in tagged + untagged for one in facing_east(sentence)]
    lessons = Lessons(tagged + untagged)
    print(f"{len(tagged):,} + {len(untagged):,} sentences", flush=True)

    network = _Network(len(lessons.feature_names))
    if further:
        _start_from(data / "tagger.npz", network, lessons.feature_names)
    epochs, rate = (_FURTHER_EPOCHS, _FURTHER_PEAK_RATE) if further else (_EPOCHS, _PEAK_RATE)
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    for epoch in range(epochs):
        sample = len(tagged) + chance.choice(len(untagged), _DEFINITIONS_AN_EPOCH, replace=False)
        batches = lessons.batches([*range(len(tagged)), *sample], chance)
        total = 0.0
        for step, batch in enumerate(batches):
            progress = (epoch + (step + 1) / len(batches)) / epochs
            optimizer.param_groups[0]["lr"] = rate * min(progress * epochs, 1 - progress)
            loss = _loss(network, batch)
            optimizer.zero_grad()
            loss.backward()
            nn.utils.clip_grad_norm_(network.parameters(), 2.0)
            optimizer.step()
            total += loss.item()
        print(f"epoch {epoch + 1}: loss {total / len(batches):.3f}", flush=True)
        save_weights(network, lessons.feature_names, data / "tagger.npz")


def _start_from(path: Path, network: _Network, features: list[str]) -> None:
    """Load a tagger's weights. A feature that it lacks starts with none, as its first has."""
    known, weights = unpacked(path.read_bytes())
    numbers = {name: at for at, name in enumerate(known)}
    weights["feature.weight"] = weights["feature.weight"][[numbers.get(f, 0) for f in features]]
    network.load_state_dict({name: torch.from_numpy(one) for name, one in weights.items()})


def _definitions(downloads: Path) -> Iterator[Sentence]:
    """Yield definitions: all those that have what the treebanks have little of, and some others."""
    content = read_member(DEFINITIONS, "glosses.txt.gz", downloads)
    texts = sorted({text for text in definitions(content) if len(text) in _LENGTHS})
    random.Random(SEED).shuffle(texts)
    others = 0
    for text in texts:
        is_wanted = others < _ORDINARY_DEFINITIONS or _MAY_BE_SCARCE.search(text)
        if is_wanted and "département" not in text:  # thousands say only where a village is
            for sentence in with_lexicon_labels(labelled(tidy(text), {})):
                is_scarce = _is_scarce(sentence)
                others += not is_scarce
                if is_scarce or others <= _ORDINARY_DEFINITIONS:
                    yield sentence


def _is_scarce(sentence: Sentence) -> bool:
    """Tell whether a sentence has a plural verb, or an infinitive after what may be an article."""
    return any(
        label <= _PLURAL_VERB or (label == _INFINITIVE and before.lower() in LIKE_ARTICLES)
        for (before, _), label in zip(sentence.words, sentence.labels[1:], strict=False)
    )


def _loss(network: _Network, batch: Batch) -> torch.Tensor:
    """Any of a label's categories is right, so their probabilities add up."""
    features, gaps, labels, weights = map(torch.from_numpy, batch)
    odds = network(features, gaps).log_softmax(-1)
    losses = -odds.masked_fill(~labels, -torch.inf).logsumexp(-1)
    return (losses * weights).sum() / 500
