"""Fit the pun finder's weights, and print them for `wordplay/costs.tsv`.

The first weights make each pun of `puns/tuning.tsv` likely among the finder's suggestions for its
original. The second tell the usable suggestions of `puns/grades.tsv` from the others. Both stay
close to the present ones unless the puns say otherwise.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from itertools import islice

import numpy as np
from measure import FOLDER
from wordplay import rows_of, words_of

from phonoludic.lexicon.store import SHIPPED
from phonoludic.phonology.accent import named_accent
from phonoludic.wordplay.changes import Reach
from phonoludic.wordplay.costs import FIRST_LINE_WEIGHTS, WEIGHTS
from phonoludic.wordplay.puns import puns_on
from phonoludic.wordplay.ranking import repetitions
from phonoludic.wordplay.stock import stock_for

RIVALS, STEPS = 400, 8
PULL = 2.0  # towards the present weights


def suggestions(original: str) -> tuple[list[str], np.ndarray, np.ndarray]:
    """Return the finder's puns, the factors of each, and what each repeats of the better ones."""
    stock = stock_for(SHIPPED, named_accent("standard"), True)
    found = islice(puns_on(original, stock, [], None, Reach(portmanteaus=True)), RIVALS)
    found = sorted(found, key=lambda one: one.cost)
    own, repeated = (
        np.array([[factors.get(name, 0) for name in WEIGHTS] for factors in some], float)
        for some in ([one.every_factor() for one in found], repetitions(found))
    )
    return [one.wordplay for one in found], own, repeated


def fitted(present: dict[str, float], contests: list[np.ndarray]) -> np.ndarray:
    """Make the first row of each contest likeliest. Likelihood falls exponentially with cost."""
    weights = start = np.array(list(present.values()))
    for _ in range(STEPS):  # of Newton's method
        slope, curve = PULL * (weights - start), PULL * np.eye(len(start))
        for factors in contests:
            costs = factors @ weights
            odds = np.exp(costs.min() - costs)
            odds /= odds.sum()
            mean = odds @ factors
            slope += factors[0] - mean
            curve += (factors.T * odds) @ factors - np.outer(mean, mean)
        weights = weights - np.linalg.solve(curve, slope) / 2
    return weights


def main() -> None:
    """Print each factor with its two weights."""
    argparse.ArgumentParser(description=__doc__).parse_args()
    real, graded = (rows_of(FOLDER / "puns" / name) for name in ("tuning.tsv", "grades.tsv"))
    originals = list({row["original"] for row in real + graded})
    with ProcessPoolExecutor() as pool:
        found = dict(zip(originals, pool.map(suggestions, originals, chunksize=20), strict=True))
    races, verdicts = [], []
    for row in real:
        texts, own, repeated = found[row["original"]]
        words = [words_of(text) for text in texts]
        if words_of(row["wordplay"]) in words:
            races.append(np.roll(own + repeated, -words.index(words_of(row["wordplay"])), axis=0))
    for row in graded:  # a usable pun wins against no pun at all, and another loses
        texts, own, _ = found[row["original"]]
        if row["wordplay"] in texts:
            factors = own[texts.index(row["wordplay"])]
            pair = np.array([factors, 0 * factors])
            verdicts.append(pair if row["usable"] == "yes" else pair[::-1])
    columns = fitted(WEIGHTS, races), fitted(FIRST_LINE_WEIGHTS, verdicts)
    for name, weight, first_line_weight in zip(WEIGHTS, *columns, strict=True):
        print(f"{name}\t{weight:.1f}\t{first_line_weight:.1f}")


if __name__ == "__main__":
    main()
