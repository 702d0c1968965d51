"""Timing, peak memory and tables, for every benchmark."""

import argparse
import compileall
import importlib.util
import multiprocessing
import random
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path

FOLDER = Path(__file__).parent
# A process inherits its parent's peak memory, so a small one starts the command and reports on it.
_LAUNCHER = """
import os, sys
quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
child = os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet)
_, status, usage = os.wait4(child, 0)
print(usage.ru_utime + usage.ru_stime, usage.ru_maxrss, os.waitstatus_to_exitcode(status))
"""


def existing_file(argument: str) -> Path:
    """Refuse a wrong path at once, and not after minutes of other measurements."""
    if not Path(argument).is_file():
        raise argparse.ArgumentTypeError(f"{argument} is not a file")
    return Path(argument)


def monosyllables(count: int) -> list[str]:
    """Return the commonest one-syllable spellings."""
    lines = (FOLDER / "monosyllables.txt").read_text(encoding="utf-8").splitlines()
    return [line for line in lines if not line.startswith("#")][:count]


def shuffled_pairs(count: int) -> list[tuple[str, str]]:
    """Return every ordered pair of the commonest monosyllables, in a fixed random order."""
    cards = monosyllables(count)
    pairs = [(first, second) for first in cards for second in cards]
    random.Random(0).shuffle(pairs)
    return pairs


def compile_package() -> None:
    """Write the bytecode that pip would, which an editable install may lack."""
    compileall.compile_dir(Path(importlib.util.find_spec("phonoludic").origin).parent, quiet=1)


def in_new_process(function, *arguments):
    """Call a function where nothing is cached yet."""
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(function, arguments)


def run_cold(*arguments: str) -> tuple[float, float]:
    """Run Python with arguments, and return the seconds of CPU and the peak megabytes."""
    command = [sys.executable, "-S", "-c", _LAUNCHER, sys.executable, *arguments]
    report = subprocess.run(command, cwd=FOLDER, check=True, stdout=subprocess.PIPE).stdout
    seconds, peak, status = map(float, report.split())
    if status not in (0, 1):
        raise RuntimeError(f"{arguments} ended with status {status}")
    return seconds, peak / (1e6 if sys.platform == "darwin" else 1e6 / 1024)


def seconds_each(work, items: Sequence) -> float:
    """Return the mean time of `work(item)`."""
    start = time.perf_counter()
    for item in items:
        work(item)
    return (time.perf_counter() - start) / len(items)


def print_table(header: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    """Print a Markdown table, aligned."""
    cells = [list(map(str, row)) for row in (header, *rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    for row in cells:
        print("|", " | ".join(map(str.ljust, row, widths)), "|")
    print()
