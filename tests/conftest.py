import csv
import io
from pathlib import Path

import pytest
from hypothesis import settings

from phonoludic.cli import main

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=150
)
settings.load_profile("seeded")

ROOT = Path(__file__).parent.parent


def case_rows(name):
    with (ROOT / "tests" / "cases" / name).open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE))[1:]


def spellings(words):
    return [word.spelling for word in words]


MONOSYLLABLES = (ROOT / "benchmarks" / "monosyllables.txt").read_text("utf-8").splitlines()[1:]


@pytest.fixture(autouse=True)
def english_locale(monkeypatch):
    monkeypatch.setenv("LC_ALL", "C.UTF-8")


@pytest.fixture
def shell(capsys, monkeypatch):
    """Run the command in this process, and return its status, stdout and stderr."""

    def run(*arguments, stdin=""):
        content = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(content), encoding="utf-8"))
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run
