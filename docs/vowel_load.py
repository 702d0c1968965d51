"""Draw the functional load of French vowel contrasts. It needs the extra `chart`."""

import argparse
from pathlib import Path

import matplotlib
from matplotlib.figure import Figure

from phonoludic import functional_load

# The vowels that are next to each other in height, backness, rounding, nasality or length.
CONTRASTS = (
    "i-e e-ɛ ɛ-a a-ɑ ɛ-ɛː i-y y-u y-ø e-ø ø-œ ø-ə ø-o ɛ-œ œ-ɔ u-o o-ɔ ɔ-a ɛ-ɛ̃ a-ɑ̃ o-ɔ̃ ɛ̃-œ̃ ɛ̃-ɑ̃ ɑ̃-ɔ̃"
)
KEPT, MERGED = "#2a6f97", "#d9822b"


def draw(path: Path) -> None:
    """Measure each contrast in the accent that has them all, and save the chart."""
    pairs = [contrast.split("-") for contrast in CONTRASTS.split()]
    loads = [(functional_load(*pair, accent="conservative"), pair) for pair in pairs]
    loads.sort(key=lambda item: item[0].entropy)
    figure = Figure(figsize=(7.5, 6.5), layout="constrained")
    axes = figure.add_subplot()
    for is_kept, colour, label in ((True, KEPT, "kept"), (False, MERGED, "merged")):
        rows = [
            (row, load)
            for row, (load, pair) in enumerate(loads)
            if bool(functional_load(*pair).pairs) == is_kept
        ]
        bars = axes.barh(
            [row for row, _ in rows],
            [100 * load.entropy for _, load in rows],
            color=colour,
            label=f"{label} in the standard accent",
        )
        axes.bar_label(bars, [f"{load.pairs:,} pairs" for _, load in rows], padding=3, fontsize=9)
    axes.set_yticks(range(len(loads)), [f"/{first}/ – /{second}/" for _, (first, second) in loads])
    axes.set_xlabel("Word entropy lost if the two merge, in percent")
    axes.set_title("The functional load of French vowel contrasts")
    axes.margins(x=0.15, y=0.01)
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(loc="lower right", frameon=False)
    with matplotlib.rc_context({"svg.hashsalt": "phonoludic"}):  # the same bytes each time
        figure.savefig(path, metadata={"Date": None} if path.suffix == ".svg" else None)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", type=Path, nargs="?", default=Path(__file__).with_suffix(".svg"))
    draw(parser.parse_args().path)
