"""How close words are in meaning, by the vectors that `build/meanings.py` makes."""

from collections.abc import Iterable
from functools import cache

import numpy as np

from phonoludic.resources import resource_path

STEPS = 19  # to a unit, in the file's integers
_UNKNOWN_CONCRETENESS = 0.3


class Meanings:
    """A vector for each familiar lemma."""

    def __init__(self) -> None:
        with np.load(resource_path("wordplay/meanings.npz")) as arrays:
            self._lemmas: list[str] = arrays["lemmas"].tobytes().decode().split("\n")
            self._vectors = arrays["vectors"]
            self._concreteness: list[float] = (arrays["concreteness"] / 100).tolist()
        self._places = {lemma: at for at, lemma in enumerate(self._lemmas)}

    def __contains__(self, lemma: str) -> bool:
        return lemma in self._places

    def __len__(self) -> int:
        return len(self._lemmas)

    def concreteness(self, lemma: str) -> float:
        """Return how like the nouns that one can draw a lemma is, from 0 to 1."""
        return self._concreteness[self._places[lemma]] if lemma in self else _UNKNOWN_CONCRETENESS

    def vectors(self, lemmas: Iterable[str]) -> np.ndarray:
        """Return the vectors of some lemmas, for `closeness`. An unknown lemma's is zero."""
        places = np.array([self._places.get(lemma, -1) for lemma in lemmas], int)
        return np.asarray(self._vectors[places] * (places[:, None] >= 0) / STEPS**2)

    def closeness(self, lemma: str, vectors: np.ndarray) -> list[float]:
        """Return a lemma's cosine with each vector: about 0 for a word taken at random."""
        if lemma not in self:
            return [0.0] * len(vectors)
        return list((vectors @ self._vectors[self._places[lemma]]).tolist())

    def nearest(self, lemmas: list[str], context: list[str], count: int) -> dict[str, float]:
        """Return the lemmas that are closest to one of some others and to a context, best first."""
        centre = self.vectors(context).sum(axis=0)
        centre /= STEPS * np.linalg.norm(centre) or 1
        cosines = np.einsum("ij,kj->ki", self._vectors, np.vstack([centre, self.vectors(lemmas)]))
        closeness = (cosines[0] + cosines[1:].max(axis=0)) / 2
        best = np.argsort(-closeness, kind="stable")[:count]
        return {self._lemmas[at]: float(closeness[at]) for at in best}


@cache
def meanings() -> Meanings:
    """Return the vectors that all calls share."""
    return Meanings()
