"""Single matches, cold start and peak memory, beside epitran and espeak-ng.

A baseline transcribes both cards and looks the result up in a set of words that it transcribed
beforehand. Its cold start leaves out the making of that set, which favours it.
"""

import argparse
import time
from pathlib import Path
from statistics import median

from measure import (
    compile_package,
    in_new_process,
    monosyllables,
    print_table,
    run_cold,
    shuffled_pairs,
)
from peers import MISSING, PEERS

ROUNDS = 7
COLD_RUNS = 15
CARDS = 300
COLD_COMMANDS = {
    "python -c pass": ("-c", "pass"),
    "phonoludic": ("-m", "phonoludic", "match", "MÂT", "ROND"),
    "epitran": ("-c", "import peers; t = peers.epitran(); t('mât') + t('rond')"),
    "espeak-ng": ("-c", "import peers; t = peers.espeak(); t('mât') + t('rond')"),
}


def seconds_per_match(name: str) -> float | None:
    """Time all the pairs. phonoludic starts with no card cached."""
    pairs = shuffled_pairs(CARDS)
    if name == "phonoludic":
        from phonoludic import match

        match("mât", "rond")
        start = time.perf_counter()
        sum(match(first, second).accepted for first, second in pairs)
    elif transcribe := PEERS[name]():
        words = set(map(transcribe, monosyllables(3000)))
        start = time.perf_counter()
        sum(transcribe(first) + transcribe(second) in words for first, second in pairs)
    else:
        return None
    return (time.perf_counter() - start) / len(pairs)


def draw(seconds: dict[str, float], path: Path) -> None:
    """Draw matches per second as bars."""
    from matplotlib import pyplot

    pyplot.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "phonoludic"})
    names = sorted(seconds, key=seconds.__getitem__, reverse=True)
    figure, axes = pyplot.subplots(figsize=(6.4, 1.7), layout="constrained")
    colours = ["#1f6fb2" if name == "phonoludic" else "#9aa5b1" for name in names]
    bars = axes.barh(names, [1 / seconds[name] for name in names], color=colours)
    axes.bar_label(bars, fmt=lambda rate: f"{round(rate, -3):,.0f}", padding=4)
    axes.set(title="Matches per second", xticks=[], xmargin=0.15)
    axes.spines[["top", "right", "bottom"]].set_visible(False)
    figure.savefig(path, metadata={"Date": None})


def main() -> None:
    """Print the table. Rounds alternate, so that a slow spell hits every contender."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--chart", type=Path, help="also draw the rates here (needs matplotlib)")
    chart = parser.parse_args().chart
    compile_package()
    names = ["phonoludic", *PEERS]
    rounds = [{n: in_new_process(seconds_per_match, n) for n in names} for _ in range(ROUNDS)]
    best = {n: min(times[n] for times in rounds) for n in names if rounds[0][n] is not None}
    starters = ["python -c pass", *best]
    runs = [{name: run_cold(*COLD_COMMANDS[name]) for name in starters} for _ in range(COLD_RUNS)]
    cold = {name: median(run[name][0] for run in runs) for name in starters}
    rows = [
        (
            name,
            f"{best[name] * 1e6:.2f}" if name in best else "",
            f"{best[name] / best['phonoludic']:.1f}" if name in best else "",
            f"{cold[name] * 1e3:.0f}",
            f"{cold[name] / cold['python -c pass']:.1f}",
            f"{max(run[name][1] for run in runs):.0f}",
        )
        for name in starters
    ]
    print_table(("", "µs a match", "× phonoludic", "cold start, ms", "× bare Python", "MB"), rows)
    for name in PEERS.keys() - best.keys():
        print(MISSING[name])
    if chart:
        draw(best, chart)


if __name__ == "__main__":
    main()
