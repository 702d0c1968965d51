"""Make the pun finder's word vectors, from which words meet in the Wiktionnaire's definitions."""

import gzip
import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import eigsh

from phonoludic.build import packages
from phonoludic.lexicon.entry import Tier
from phonoludic.lexicon.store import SHIPPED
from phonoludic.resources import resource_path
from phonoludic.text.typed import tidy
from phonoludic.wordplay.costs import picturable_nouns
from phonoludic.wordplay.meaning import STEPS
from phonoludic.wordplay.terms import is_small

_LEAST_USES = 0.2  # in a million: rarer words make no puns
_SENSES = 4  # the later ones are seldom known
_OF_THE_HEADWORD = 6.0  # how much more it counts than a word of its definition
_SMOOTHING = 0.75  # of counts, so that rare neighbours don't weigh most (Levy and others, 2015)
_SIZE = 256  # numbers in a vector
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")


def write_meanings(downloads: Path) -> None:
    """Rewrite `wordplay/meanings.npz`."""
    content = packages.read_member(packages.DEFINITIONS, "/glosses.txt.gz", downloads)
    rows = (line.partition("\t") for line in gzip.decompress(content).decode().splitlines())
    definitions = {tidy(headword): senses.split(" | ")[:_SENSES] for headword, _, senses in rows}
    entries = sorted(SHIPPED.vocabularies[Tier.COMMON], key=lambda entry: entry.frequency)
    words = [e for e in entries if e.lemma in definitions and " " not in e.lemma]
    lemmas = sorted({e.lemma for e in words if e.familiarity >= _LEAST_USES and not is_small(e)})
    places = {lemma: at for at, lemma in enumerate(lemmas)}
    places = {e.spelling: places[e.lemma] for e in words if e.lemma in places} | places
    for entry in filter(is_small, entries):
        places.pop(entry.spelling, None)
    vectors = _reduced(_associations(definitions, places, len(lemmas)))
    np.savez_compressed(
        resource_path("wordplay/meanings.npz"),
        lemmas=np.frombuffer("\n".join(lemmas).encode(), np.uint8),
        vectors=np.round(vectors * STEPS).astype(np.int8),
        concreteness=np.round(100 * _concreteness(lemmas, vectors)).astype(np.int8),
    )


def _senses(
    definitions: dict[str, list[str]], places: dict[str, int]
) -> Iterator[dict[int, float]]:
    """Yield the words of each definition, with their weights. A first or short one counts more."""
    for headword, senses in definitions.items():
        heads = [places[word] for word in _WORD.findall(headword) if word in places]
        for rank, sense in enumerate(senses, 1):
            found = (places.get(word.lower(), places.get(word)) for word in _WORD.findall(sense))
            own = {place: 1.0 for place in found if place is not None}
            own |= dict.fromkeys(heads, _OF_THE_HEADWORD if headword in places else 1)
            share = rank**-0.5 * (len(own) + 1) ** -0.25
            yield {place: weight * share for place, weight in own.items()}


def _associations(
    definitions: dict[str, list[str]], places: dict[str, int], count: int
) -> sparse.csr_array:
    """Return how much more often than by chance each two lemmas meet: their positive PMI."""
    senses = [*_senses(definitions, places)]
    cells = [(row, *cell) for row, sense in enumerate(senses) for cell in sense.items()]
    rows, columns, weights = zip(*cells, strict=True)
    uses = sparse.csr_array((weights, (rows, columns)), shape=(len(senses), count))
    met = sparse.triu(uses.T @ uses, 1)
    met = (met + met.T).tocoo()
    totals = met.sum(axis=1)
    smoothed = totals**_SMOOTHING
    odds = met.data * smoothed.sum() / (totals[met.row] * smoothed[met.col])
    met.data = np.log(np.maximum(odds, 1)).astype(np.float32)
    return sparse.csr_array(met + met.T)


def _reduced(associations: sparse.csr_array) -> np.ndarray:
    """Return a unit vector for each lemma. Long rows are damped, or common words would rule."""
    damping = sparse.diags_array(((associations**2).sum(axis=1) + 1) ** -0.25)
    start = np.ones(associations.shape[0], np.float32)
    strengths, axes = eigsh(damping @ associations @ damping, _SIZE + 1, which="LA", v0=start)
    vectors = (axes * np.sqrt(strengths))[:, :-1]  # the strongest axis only tells frequency
    return np.asarray(vectors / (np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-9))


def _concreteness(lemmas: list[str], vectors: np.ndarray) -> np.ndarray:
    """Return the share of lemmas that are less like the nouns that one can draw than each is."""
    is_picture = np.array([lemma in picturable_nouns() for lemma in lemmas], np.float32)
    likeness = vectors @ np.linalg.lstsq(vectors, is_picture - is_picture.mean())[0]
    return np.asarray(likeness.argsort().argsort() / len(lemmas))
