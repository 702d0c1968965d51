"""What one command costs from a cold start, in CPU time, and what installing costs."""

import argparse
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from measure import FOLDER, compile_package, print_table, run_cold, shuffled_pairs
from peers import PEERS

from phonoludic.lexicon.index import INDEX_PATH

RUNS = 11
ACCENTS = {
    "final devoicing": "[+voice, -sonorant] -> [-voice] / _ #",
    "final clusters cut short": "::consonant:: -> 0 / ::consonant:: _ # (optional)",
}
MATCH = ("-m", "phonoludic", "match")
YES, NO = ("MÂT", "ROND"), ("CHOSE", "FROID")


def commands(folder: Path) -> dict[str, tuple[str, ...]]:
    """Return Python's arguments for each row. A peer only transcribes the two cards."""
    found = {"Python, doing nothing": ("-c", "pass"), "match MÂT ROND": (*MATCH, *YES)}
    found["a no"] = (*MATCH, *NO)
    found["a card that needs the model"] = (*MATCH, "MÂT", "RONK")
    for name, load in PEERS.items():
        if load():
            program = f"import peers; say = peers.PEERS[{name!r}](); say('mât') + say('rond')"
            found[name] = ("-c", program)
    for name, rule in ACCENTS.items():
        path = folder / f"{len(found)}.rules"
        path.write_text(f"extends standard\n{rule}\n", encoding="utf-8")
        found[f"{name}: a yes"] = (*MATCH, *YES, "--accent", str(path))
        found[f"{name}: a no"] = (*MATCH, *NO, "--accent", str(path))
    words = folder / "words.csv"
    words.write_text("chamou,ʃamu\n", encoding="utf-8")
    return found | {"a word list: a no": (*MATCH, *NO, "--words", str(words))}


def cold_starts(folder: Path) -> None:
    """Print the median of several runs. They alternate, so that a slow spell hits every row."""
    rows = commands(folder)
    runs = [{name: run_cold(*rows[name]) for name in rows} for _ in range(RUNS)]
    seconds = {name: median(run[name][0] for run in runs) for name in rows}
    bare = next(iter(seconds.values()))
    table = [
        (name, f"{own * 1e3:.0f}", f"{own / bare:.1f}", f"{max(r[name][1] for r in runs):.0f}")
        for name, own in seconds.items()
    ]
    print_table(("", "ms", "× bare Python", "peak MB"), table)


def long_files(folder: Path) -> None:
    """Print the cost of `match --file`."""
    table = []
    for rows in (30_000, 300_000):
        path = folder / "pairs.csv"
        path.write_text("".join(f"{a},{b}\n" for a, b in shuffled_pairs(1000)[:rows]), "utf-8")
        seconds, peak = run_cold(*MATCH, "--file", str(path))
        table.append((f"{rows:,} rows", f"{seconds:.0f}", f"{peak:.0f}"))
    print_table(("match --file", "s", "peak MB"), table)


def installs(folder: Path, commits: list[str]) -> None:
    """Print how long the README's commands take, by the clock, in a clone at each commit."""
    seconds = []
    for number, commit in enumerate(commits):
        clone = folder / str(number)
        subprocess.run(["git", "clone", "-q", FOLDER.parent, clone], check=True)
        subprocess.run(["git", "checkout", "-q", commit], cwd=clone, check=True)
        start = time.perf_counter()
        subprocess.run([sys.executable, "-m", "venv", clone / ".venv"], check=True)
        subprocess.run([clone / ".venv/bin/pip", "install", "-q", clone], check=True)
        seconds.append(time.perf_counter() - start)
    table = [
        (commit, f"{own:.0f}", f"{own / seconds[0]:.2f}")
        for commit, own in zip(commits, seconds, strict=True)
    ]
    print_table(("Installing", "s", "× the first"), table)


def main() -> None:
    """Print the tables."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--install", nargs="+", metavar="COMMIT", help="time only their installs")
    commits = parser.parse_args().install
    with tempfile.TemporaryDirectory() as folder:
        if commits:
            installs(Path(folder), commits)
        else:
            compile_package()
            cold_starts(Path(folder))
            long_files(Path(folder))
    print(f"the index: {Path(INDEX_PATH).stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
