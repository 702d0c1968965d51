import csv
import io
import json
from pathlib import Path

import pytest
from hypothesis import settings

from phonoludic.cli import main
from phonoludic.locale import catalogue
from phonoludic.messages import Message, PhonoludicError

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=150
)
settings.load_profile("seeded")

ROOT = Path(__file__).parent.parent
FAULT = 70  # the status of an unexpected failure


def case_rows(name):
    with (ROOT / "tests" / "cases" / name).open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE))[1:]


def cases(*names):
    """Return the rows of some tables as parameters, each named after its file and line.

    A row with text in a last column `known` is a known failure: its test must fail.
    """
    found = []
    for name in names:
        heading, *lines = (ROOT / "tests" / "cases" / name).read_text("utf-8").splitlines()
        width = len(heading.removesuffix("\tknown").split("\t"))
        for number, line in enumerate(lines, start=2):
            *cells, known = [*line.split("\t"), *[""] * width][: width + 1]
            marks = [pytest.mark.xfail(reason=known, strict=True)] if known else []
            found.append(pytest.param(*cells, id=f"{name}:{number}", marks=marks))
    return found


def without_lines(out):
    """Return JSON answers without their line numbers."""
    answers = map(json.loads, out.splitlines())
    return [{key: value for key, value in one.items() if key != "line"} for one in answers]


def spellings(words):
    return [word.spelling for word in words]


MONOSYLLABLES = (ROOT / "benchmarks" / "monosyllables.txt").read_text("utf-8").splitlines()[1:]


@pytest.fixture(autouse=True)
def english_locale(monkeypatch):
    monkeypatch.setenv("LC_ALL", "C.UTF-8")


def untranslated(value):
    """Return the texts of a message, and of those inside it, that have no French."""
    if isinstance(value, list | tuple):
        return [text for item in value for text in untranslated(item)]
    if isinstance(value, PhonoludicError):
        value = value.message
    if not isinstance(value, Message):
        return []
    key = f"{value.context}\x04{value.text}" if value.context else value.text
    is_known = ((key, 0) if value.plural_text else key) in vars(catalogue("fr"))["_catalog"]
    return [*([] if is_known else [value.text]), *untranslated([*value.values.values()])]


@pytest.fixture(autouse=True)
def every_error_speaks_french(monkeypatch):
    """Fail a test that provokes an error, anywhere in this process, that has no French."""
    lacking, start = [], PhonoludicError.__init__

    def start_and_word(error, *arguments, **values):
        start(error, *arguments, **values)
        lacking.extend(untranslated(error))
        error.explain("fr")

    monkeypatch.setattr(PhonoludicError, "__init__", start_and_word)
    yield
    assert lacking == []


class Pipe(io.RawIOBase):
    """Gives the bytes of one write at a time."""

    def __init__(self, writes):
        self._writes = [write.encode() if isinstance(write, str) else write for write in writes]

    def readable(self):
        return True

    def readinto(self, buffer):
        write = self._writes.pop(0) if self._writes else b""
        if len(write) > len(buffer):
            self._writes.insert(0, write[len(buffer) :])
        buffer[: len(write)] = write[: len(buffer)]
        return min(len(write), len(buffer))


@pytest.fixture
def shell(capsys, monkeypatch):
    """Run the command in this process, and return its status, stdout and stderr.

    `stdin` is a redirected file's content, or a list of the writes to a pipe.
    """
    monkeypatch.setenv("PHONOLUDIC_TRACEBACK", "1")

    def run(*arguments, stdin=""):
        if isinstance(stdin, list):
            stream = io.BufferedReader(Pipe(stdin))
        else:
            stream = io.BytesIO(stdin.encode() if isinstance(stdin, str) else stdin)
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(stream, encoding="utf-8"))
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        out, err = capsys.readouterr()
        assert status != FAULT, err
        return status, out, err

    return run
