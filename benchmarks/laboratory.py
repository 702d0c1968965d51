"""The linguists' queries, with their results read, and what an accent costs. Times are CPU times.

A scan is what a caller could write for themselves: one pass over a list of transcriptions that is
already in memory. Each query is asked once, after one of its kind has loaded the words.
"""

import argparse
import re
import time
from statistics import mean, median

from measure import compile_package, in_new_process, print_table, run_cold, shuffled_pairs
from rapidfuzz.distance import Levenshtein

import phonoludic
from phonoludic.collector import collect_seldom
from phonoludic.declared import encoded
from phonoludic.phonology.accent import accent_names
from phonoludic.search.spoken_words import spoken_words
from phonoludic.web.asking import answer_to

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
SEARCHED = ("amour", "chanter", "pot")
PAIRS, RUNS = 10_000, 3
ONE_LINE_RULES = ["y -> u", "[+voice, -sonorant] -> [-voice] / _ #", "ʁ -> 0 / _ . (optional)"]


def seconds(work, items) -> list[float]:
    times = []
    for item in items:
        start = time.process_time()
        work(item)
        times.append(time.process_time() - start)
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


def comparison_rows() -> list[tuple[str, ...]]:
    """Ask as the app's editor does, of a process set like the server's workers."""
    collect_seldom()

    def compare(text: str) -> None:
        answer_to("accent-compare", encoded({"accent": {"text": text}, "by_lemma": True}), "en")

    texts = {"The first": "extends standard\nb -> p"}
    texts |= {rule: f"extends standard\n{rule}" for rule in ONE_LINE_RULES}
    texts |= {name: f"extends {name}" for name in accent_names()[1:]}
    times = seconds(compare, texts.values())
    return [(name, f"{own:.2f}") for name, own in zip(texts, times, strict=True)]


def seconds_a_match(accent: str) -> float:
    phonoludic.match("zut", "zouk", accent=accent).to_dict()
    pairs = shuffled_pairs(300)[:PAIRS]
    return mean(seconds(lambda pair: phonoludic.match(*pair, accent=accent).to_dict(), pairs))


def accent_rows() -> list[tuple[str, ...]]:
    """Each run has a new process, so that no accent gains from what another has cached."""
    names = accent_names()
    runs = [[in_new_process(seconds_a_match, name) for name in names] for _ in range(RUNS)]
    times = list(map(median, zip(*runs, strict=True)))
    return [
        (name, f"{own * 1e6:.0f}", f"{own / times[0]:.2f}")
        for name, own in zip(names, times, strict=True)
    ]


def command_rows() -> list[tuple[str, ...]]:
    """Each row has its slowest command, each timed just after a match, and its largest."""
    rows = {}
    for name in ("rhymes", "neighbours", "homophones"):
        for vocabulary in ("common", "all"):
            commands = [f"{name} {word} --vocabulary {vocabulary}" for word in SEARCHED]
            rows[f"{name}, in {vocabulary}"] = commands
    for command in ("find aʒ#", "minimal-pairs y u", "accent compare standard midi"):
        rows[command] = [command]
    rows["minimal-pairs y u, in dictionary"] = ["minimal-pairs y u --vocabulary dictionary"]
    table = []
    for name, commands in rows.items():
        own, ratio, peak = map(max, zip(*map(cold_figures, commands), strict=True))
        table.append((name, f"{own:.2f}", f"{ratio:.1f}", f"{peak:.0f}"))
    return table


def cold_figures(command: str) -> list[float]:
    """Return the medians of the seconds, of their ratio to a match, and of the peak."""
    runs = []
    for _ in range(RUNS):
        match, _ = run_cold("-m", "phonoludic", "match", "MÂT", "ROND")
        own, peak = run_cold("-m", "phonoludic", *command.split())
        runs.append((own, own / match, peak))
    return list(map(median, zip(*runs, strict=True)))


def main() -> None:
    """Print the tables."""
    argparse.ArgumentParser(description=__doc__).parse_args()
    compile_package()
    print_table(("From a cold start", "Seconds", "× a match", "Peak MB"), command_rows())
    print_table(("", "Queries", "Median ms", "Longest ms", "× the speed of a scan"), query_rows())
    print_table(("Compared with standard", "Seconds"), in_new_process(comparison_rows))
    print_table(("A match in", "µs", "× standard"), accent_rows())


if __name__ == "__main__":
    main()
