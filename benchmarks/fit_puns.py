"""Fit the pun finder's weights to `puns/tuning.tsv`, and print them for `wordplay/costs.tsv`.

Each real pun competes with the finder's other suggestions for its original, with its word as a
theme and without. The weights stay close to the present ones unless the puns say otherwise.
"""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import islice, pairwise

import numpy as np
from measure import FOLDER
from wordplay import rows_of, words_of

from phonoludic import PhonoludicError
from phonoludic.lexicon.store import SHIPPED
from phonoludic.phonology.accent import named_accent
from phonoludic.wordplay.changes import Reach, best_changes, change_factors
from phonoludic.wordplay.costs import WEIGHTS
from phonoludic.wordplay.original import Original
from phonoludic.wordplay.planting import theme_forms
from phonoludic.wordplay.stock import stock_for
from phonoludic.wordplay.weighing import sequence_factors

RIVALS, RIVALS_WITH_A_THEME = 400, 80
STEPS, RATE, PULL = 400, 0.03, 0.004
NEVER_A_MERIT = ("change", "surprise", "surprise at an end", "disagreement", "misfit", "twin")


def factors_of(original, path, stock, planted=()) -> list[float]:
    factors = Counter()
    for before, after in pairwise([None, *path, None]):
        factors.update(sequence_factors(original, before, after))
    for change in (change for change in path if not change.is_kept):
        if change.is_twin:
            factors["twin"] += 1
            continue
        factors.update(change_factors(original, change))
        term = getattr(change.terms[0], "guest", change.terms[0])
        if term in planted:
            factors["another form"] += term.text != planted[0].text
        else:
            factors.update(term.factors)
    return [factors[name] for name in WEIGHTS]


def contests(row: dict[str, str]) -> list[np.ndarray]:
    """Return the factors of the real pun and then of its rivals, if the finder can reach it."""
    stock = stock_for(SHIPPED, named_accent("standard"), False)
    try:
        original, forms = Original(row["original"], stock), theme_forms(row["word"], stock)
    except PhonoludicError:
        return []
    found, real = [], None
    for theme, count in ((forms, RIVALS_WITH_A_THEME), ([], RIVALS)):
        reach = Reach(portmanteaus=True, inexact_filling=not theme)
        paths = [path for _, path in islice(best_changes(original, stock, theme, reach), count)]
        is_real = [words_of(original.written(path)) == words_of(row["wordplay"]) for path in paths]
        real = next((path for path, own in zip(paths, is_real, strict=True) if own), real)
        if real:
            rivals = [path for path, own in zip(paths, is_real, strict=True) if not own]
            found.append(np.array([factors_of(original, p, stock, theme) for p in (real, *rivals)]))
    return found


def fitted(every_contest: list[np.ndarray]) -> np.ndarray:
    """Make the real puns likeliest, where a pun's likelihood falls exponentially with its cost."""
    start = np.array(list(WEIGHTS.values()))
    floors = np.array([0 if name in NEVER_A_MERIT else -np.inf for name in WEIGHTS])
    weights, scale = start.copy(), np.full(len(start), 1e-8)
    for _ in range(STEPS):
        slope = PULL * (weights - start)
        for factors in every_contest:
            costs = factors @ weights
            odds = np.exp(costs.min() - costs)
            slope += (factors[0] - odds @ factors / odds.sum()) / len(every_contest)
        scale = 0.95 * scale + 0.05 * slope**2
        weights = np.maximum(weights - RATE * slope / (np.sqrt(scale) + 1e-3), floors)
    return weights


def main() -> None:
    """Print each weight that has moved."""
    argparse.ArgumentParser(description=__doc__).parse_args()
    with ProcessPoolExecutor() as pool:
        found = pool.map(contests, rows_of(FOLDER / "puns" / "tuning.tsv"), chunksize=20)
        every_contest = [contest for own in found for contest in own]
    for (name, old), new in zip(WEIGHTS.items(), fitted(every_contest), strict=True):
        if round(new, 1) != old:
            print(f"{name}\t{new:.1f}")


if __name__ == "__main__":
    main()
