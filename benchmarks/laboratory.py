"""The linguists' queries, with their results read, beside a plain scan of the same words.

The scan is what a caller could write for themselves: one pass over a list of transcriptions that is
already in memory. Each query is asked once, after one of its kind has loaded the words.
"""

import argparse
import re
import tempfile
import time
from pathlib import Path
from statistics import median

from measure import compile_package, print_table, run_cold
from rapidfuzz.distance import Levenshtein

import phonoludic
from phonoludic.search.spoken_words import spoken_words

VOWEL = "[aɑeɛioɔuyøœə]\u0303?"
PATTERNS = {
    "# p ::vowel:: t #": f"^p{VOWEL}t$",
    "a ʒ #": "aʒ$",
    "# [+nasal]": "^([mnɲŋ]|.\u0303)",
    "s j ɔ̃ #": "sjɔ̃$",
    "[bd] ʁ (i | u)": "[bd]ʁ[iu]",
    "# ::vowel:: k s": f"^{VOWEL}ks",
    "ɥ i": "ɥi",
}
ONE_LINE_RULES = ["y -> u", "[+voice, -sonorant] -> [-voice] / _ #", "ʁ -> 0 / _ . (optional)"]


def seconds(work, items) -> list[float]:
    times = []
    for item in items:
        start = time.perf_counter()
        work(item)
        times.append(time.perf_counter() - start)
    return times


def query_rows() -> list[tuple[str, ...]]:
    listed = [(word.spelling, word.ipa) for word in phonoludic.find_words()]
    spoken_words.cache_clear()  # or every word would be built already
    ipa_of = dict(reversed(listed))
    words = [spelling for spelling, _ in listed[200:20_000:100] if spelling.isalpha()]
    kinds = {
        "A pattern": (
            list(PATTERNS),
            lambda pattern: list(phonoludic.find_words(pattern)),
            lambda pattern: [s for s, ipa in listed if re.search(PATTERNS[pattern], ipa)],
        ),
        "A word's rhymes": (
            words,
            phonoludic.rhymes,
            lambda word: [s for s, ipa in listed if ipa.endswith(ipa_of[word][-3:])],
        ),
        "A word's neighbours": (
            words,
            phonoludic.neighbours,
            lambda word: [s for s, ipa in listed if Levenshtein.distance(ipa, ipa_of[word]) == 1],
        ),
    }
    list(phonoludic.find_words("z z"))
    phonoludic.rhymes("zut")
    phonoludic.neighbours("zut")
    rows = []
    for name, (items, ours, scan) in kinds.items():
        times, scans = seconds(ours, items), seconds(scan, items)
        figures = 1e3 * median(times), 1e3 * max(times), sum(scans) / sum(times)
        rows.append((name, str(len(items)), *(f"{figure:.1f}" for figure in figures)))
    return rows


def command_rows(folder: Path) -> list[tuple[str, ...]]:
    commands = {}
    for number, rule in enumerate(ONE_LINE_RULES):
        path = folder / f"{number}.rules"
        path.write_text(f"extends standard\n{rule}\n", encoding="utf-8")
        commands[f"accent compare, with {rule}"] = ["accent", "compare", "standard", str(path)]
    for command in ("rhymes amour", "minimal-pairs y u", "rhymes amour --vocabulary dictionary"):
        commands[command] = command.split()
    commands["rhymes amour --vocabulary all"] = ["rhymes", "amour", "--vocabulary", "all"]
    bare = median(run_cold("-c", "pass")[0] for _ in range(9))
    rows = []
    for name, arguments in commands.items():
        runs = [run_cold("-m", "phonoludic", *arguments) for _ in range(3)]
        time_taken, peak = map(median, zip(*runs, strict=True))
        rows.append((name, f"{time_taken:.1f}", f"{time_taken / bare:.0f}", f"{peak:.0f}"))
    return rows


def main() -> None:
    """Print both tables."""
    argparse.ArgumentParser(description=__doc__).parse_args()
    compile_package()
    print_table(("", "Queries", "Median ms", "Longest ms", "× the speed of a scan"), query_rows())
    with tempfile.TemporaryDirectory() as folder:
        rows = command_rows(Path(folder))
    print_table(("From a cold start", "Seconds", "× bare Python", "Peak MB"), rows)


if __name__ == "__main__":
    main()
