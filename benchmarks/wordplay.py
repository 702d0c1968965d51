"""How often the pun finder offers a real pun, and how long it takes.

A suggestion counts only if it has the real pun's words, whatever their case and accents.
"""

import argparse
import csv
import re
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from measure import FOLDER, existing_file, print_table
from peers import MISSING, PEERS

from phonoludic import PhonoludicError, puns
from phonoludic.text.typed import lower, unaccented
from phonoludic.wordplay.meaning import meanings


def rows_of(path: Path) -> list[dict[str, str]]:
    lines = [line for line in path.read_text("utf-8").splitlines() if not line.startswith("#")]
    return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))


def words_of(text: str) -> list[str]:
    return re.findall(r"\w+", unaccented(text))


def new_word(wordplay: str, original: str) -> str:
    """Return the longest word of a pun that its original lacks, as the theme to give."""
    words, old = re.findall(r"\w+", wordplay), re.findall(r"\w+", lower(original))
    return max([word for word in words if lower(word) not in old] or words, key=len)


def is_offered(wordplay: str, original: str, **options: object) -> bool:
    try:
        found = puns(original, coarse=True, **options)
    except PhonoludicError:
        return False
    return words_of(wordplay) in [words_of(pun.wordplay) for pun in found]


def pun_rows(path: Path) -> Iterator[tuple[str, int, str]]:
    pairs = [(row["wordplay"], row["original"]) for row in rows_of(path)]
    plain = [is_offered(*pair, limit=50) for pair in pairs]
    yield f"{path.name}: among the first 50", len(pairs), share(plain)
    themed = [is_offered(*pair, limit=10, theme=[new_word(*pair)]) for pair in pairs]
    yield f"{path.name}: among the first 10, given a word", len(pairs), share(themed)


def spoonerism_row(path: Path) -> tuple[str, int, str]:
    found = [
        is_offered(row["solution"], row["phrase"], limit=10, mechanism="spoonerism")
        for row in rows_of(path)
    ]
    return f"{path.name}: among the first 10", len(found), share(found)


def relatedness_row() -> tuple[str, int, str]:
    """Measure the vectors on the topics that they were not chosen on."""
    vectors, found = meanings(), []
    for row in rows_of(FOLDER / "puns" / "relatedness.tsv")[1::2]:
        if row["topic"] in vectors:
            nearest = vectors.nearest([row["topic"]], [row["topic"]], len(vectors) // 20)
            found += [word in nearest for word in row["words"].split() if word in vectors]
    return "relatedness.tsv: among the nearest 5% of lemmas", len(found), share(found)


def share(found: list[bool]) -> str:
    return f"{sum(found) / len(found):.1%}"


def speed_row(phrases: list[str]) -> list[str]:
    """Time each phrase once, beside peers that only transcribe it."""
    contenders = {"phonoludic": puns} | {name: load() for name, load in PEERS.items()}
    times = {name: [] for name, work in contenders.items() if work}
    for phrase in ["Zorglubix et ses poules", *phrases]:
        for name, own in times.items():
            start = time.perf_counter()
            contenders[name](phrase)
            own.append(time.perf_counter() - start)
    first, *ours = times["phonoludic"]
    ratios = [f"{sum(ours) / sum(times[p][1:]):,.0f}" if p in times else MISSING[p] for p in PEERS]
    return [f"{first:.1f}", f"{median(ours):.2f}", f"{max(ours):.2f}", *ratios]


def main() -> None:
    """Print both tables."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puns", type=existing_file, nargs="?", help="a table of real puns")
    parser.add_argument(
        "--spoonerisms", type=existing_file, default=FOLDER / "puns" / "spoonerisms.tsv"
    )
    arguments = parser.parse_args()
    phrases = [row["original"] for row in rows_of(FOLDER / "puns" / "tuning.tsv")][::5]
    header = ["First call, s", "Median, s", "Longest, s", *(f"× the time of {p}" for p in PEERS)]
    print_table(header, [speed_row(phrases)])
    rows = [
        *(pun_rows(arguments.puns) if arguments.puns else ()),
        spoonerism_row(arguments.spoonerisms),
        relatedness_row(),
    ]
    print_table(("The real one is", "Count", "Share"), rows)


if __name__ == "__main__":
    main()
