"""The judge beside two rapidfuzz baselines, on the model-labelled answers in `riddles/`.

Every third riddle is held out: the judge and the baseline's threshold are tuned on the others.
"""

import argparse
import csv
import random
import re
from collections import Counter
from pathlib import Path

from measure import FOLDER, existing_file, print_table, seconds_each
from rapidfuzz import fuzz

from phonoludic import PhonoludicError, judge
from phonoludic.text.typed import unaccented

VERDICTS = ("correct", "no_wordplay", "unclear", "wrong")


def read_rows(path: Path) -> list[dict[str, str]]:
    """Read a tab-separated file with a header."""
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def split() -> tuple[list[dict[str, str]], list[dict[str, str]]]:
    """Return the answers to tune on, and those held out."""
    rows = [row for path in sorted((FOLDER / "riddles").glob("*.tsv")) for row in read_rows(path)]
    held_out = set(list(dict.fromkeys(row["wordplay"] for row in rows))[2::3])
    return (
        [row for row in rows if row["wordplay"] not in held_out],
        [row for row in rows if row["wordplay"] in held_out],
    )


def words(text: str) -> list[str]:
    """Return a text's words, without case or accents."""
    return re.findall(r"\w+", unaccented(text))


def likeness(row: dict[str, str], side: str) -> float:
    """Return rapidfuzz's ratio of the answer to the wordplay or to the original."""
    return fuzz.ratio(" ".join(words(row["answer"])), " ".join(words(row[side])))


def ours(row: dict[str, str]) -> str:
    """Return the judge's verdict."""
    return judge(row["answer"], row["wordplay"], original=row["original"]).verdict


def nearer(row: dict[str, str]) -> str:
    """Pick the nearer of the two strings."""
    return "correct" if likeness(row, "wordplay") > likeness(row, "original") else "no_wordplay"


def best_threshold(rows: list[dict[str, str]]):
    """Return the cut-off judge that best tells right answers from the others."""
    scored = [(likeness(row, "wordplay"), row["verdict"] == "correct") for row in rows]
    cut = max(range(101), key=lambda cut: sum((score >= cut) == right for score, right in scored))
    return lambda row: "correct" if likeness(row, "wordplay") >= cut else "wrong"


def share(flags: list[bool]) -> str:
    """Format a count and its percentage."""
    return f"{sum(flags)} of {len(flags)} ({100 * sum(flags) / len(flags):.1f}%)"


def labelled_set() -> None:
    """Print the confusion table of the held-out answers, and the baselines."""
    tuning, rows = split()
    counts = Counter((row["verdict"], ours(row)) for row in rows)
    table = [[label, *(counts[label, verdict] for verdict in VERDICTS)] for label in VERDICTS]
    print_table(["label \\ judge", *VERDICTS], table)
    systems = {
        "phonoludic": ours,
        "best threshold": best_threshold(tuning),
        "nearer string": nearer,
    }
    table = []
    for name, system in systems.items():
        pairs = [(row["verdict"], system(row)) for row in rows]
        table.append(
            [
                name,
                share([label == verdict for label, verdict in pairs]),
                share([(label == "correct") == (verdict == "correct") for label, verdict in pairs]),
                share([verdict == "correct" for label, verdict in pairs if label == "no_wordplay"]),
                f"{seconds_each(system, rows) * 1e3:.2f}",
            ]
        )
    print_table(
        ["held out", "right verdict", "right accept or refuse", "originals accepted", "ms"], table
    )


def with_talk_and_no_original() -> None:
    """Print what is rightly accepted or refused of the answers in `talk.tsv`, kind by kind."""
    talk = read_rows(FOLDER / "talk.tsv")
    sets = {row["kind"]: [r for r in talk if r["kind"] == row["kind"]] for row in talk}
    table = []
    for name, rows in (sets | {"all talk": talk, "held out": split()[1]}).items():
        right = [row["verdict"] == "correct" for row in rows]
        table.append([name])
        for is_given in (True, False):
            won = [
                bool(
                    judge(r["answer"], r["wordplay"], original=r["original"] if is_given else None)
                )
                for r in rows
            ]
            pairs = list(zip(right, won, strict=True))
            table[-1] += share([a == b for a, b in pairs]), pairs.count((False, True))
    print_table(["", "with the original", "points given", "without", "points given"], table)


def sloppy(row: dict[str, str], misspellings: dict[str, str], chance: random.Random) -> str:
    """Type a wordplay without capitals or accents, and with a fault in a word outside the pun."""
    typed, shared = words(row["wordplay"]), set(words(row["original"]))
    outside = [at for at, word in enumerate(typed) if word in shared and len(word) > 3]
    for at in chance.sample(outside, min(1, len(outside))):
        word, cut = typed[at], chance.randrange(1, len(typed[at]) - 1)
        slips = [word[:cut] + word[cut + 1 :], word[:cut] + word[cut:][1::-1] + word[cut + 2 :]]
        typed[at] = misspellings.get(word) or chance.choice(slips)
    return " ".join(typed)


def public_puns(puns: Path, misspelled: Path | None) -> None:
    """Print what is accepted of real puns and of their originals."""
    faults = read_rows(misspelled) if misspelled else []
    misspellings = {unaccented(row["word"]): row["misspelling"] for row in faults}
    chance, rows = random.Random(0), read_rows(puns)

    def accepted(answer: str, wordplay: str, original: str | None = None) -> bool:
        try:
            return bool(judge(answer, wordplay, original=original))
        except PhonoludicError:
            return False

    different = [r for r in rows if "".join(words(r["wordplay"])) != "".join(words(r["original"]))]
    measures = {
        "originals, when given": [
            accepted(r["original"], r["wordplay"], r["original"]) for r in rows
        ],
        "originals without accents, when given": [
            accepted(" ".join(words(r["original"])), r["wordplay"], r["original"]) for r in rows
        ],
        "originals, when not given": [accepted(r["original"], r["wordplay"]) for r in different],
        "wordplays, typed sloppily": [
            accepted(sloppy(r, misspellings, chance), r["wordplay"], r["original"]) for r in rows
        ],
    }
    if faults:
        measures["common misspellings beside a pun"] = [
            accepted(f"{r['misspelling']} hublot", f"{r['word']} hublot", f"{r['word']} Hugo")
            for r in faults
        ]
    print_table([puns.name, "accepted"], [[name, share(flags)] for name, flags in measures.items()])


def main() -> None:
    """Print the tables."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puns", type=existing_file, nargs="?", help="columns: wordplay, original")
    parser.add_argument(
        "misspellings", type=existing_file, nargs="?", help="columns: misspelling, word"
    )
    arguments = parser.parse_args()
    labelled_set()
    with_talk_and_no_original()
    if arguments.puns:
        public_puns(arguments.puns, arguments.misspellings)


if __name__ == "__main__":
    main()
