"""A broken installation gets a clear error, and a fault is never a no."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from conftest import FAULT, ROOT

from phonoludic.cli import main
from phonoludic.lexicon.packed import INDEX_PATH


def test_check_covers_every_packed_file(shell):
    status, out, _ = shell("check", "--json")
    packed = sorted(Path(INDEX_PATH).parent.glob("[!.]*.*"))
    reports = [{"file": str(path), "sound": True, "problem": None} for path in packed]
    assert (status, [json.loads(line) for line in out.splitlines()]) == (0, reports)


@pytest.fixture
def installed(tmp_path):
    """A copy of the package, outside any checkout."""
    package = tmp_path / "site" / "phonoludic"
    shutil.copytree(ROOT / "src" / "phonoludic", package)
    yield package
    shutil.rmtree(package)  # pytest would keep the index


def run(package, *arguments):
    environment = {**os.environ, "PYTHONPATH": str(package.parent), "PHONOLUDIC_TRACEBACK": ""}
    command = [sys.executable, "-m", "phonoludic", *arguments]
    done = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8")
    return done.returncode, done.stdout, done.stderr


@pytest.mark.parametrize(
    ("name", "old", "new", "query"),
    [
        ("lexicon.index", b"\nmarron\t", b"", "match MÂT ROND"),
        ("model.npz", b".scale", b".scalp", "ipa zorglubix"),
        ("tagger.npz", b".scale", b".scalp", "ipa ses poules couvent"),
    ],
)
def test_a_query_and_check_both_name_the_damaged_file(installed, name, old, new, query):
    path = installed / "_data" / name
    path.write_bytes(path.read_bytes().replace(old, new))
    problem = f"{path} is damaged; install phonoludic again"
    status, out, err = run(installed, *query.split())
    assert (status, out, problem in err) == (2, "", True)
    status, out, err = run(installed, "check")
    assert (status, out.count(": sound"), name in out, problem in err) == (2, 2, False, True)


def test_check_finds_one_changed_letter_in_the_index_and_says_so_in_french(installed):
    path = installed / "_data" / "lexicon.index"
    path.write_bytes(path.read_bytes().replace(b"\nmarron\t", b"\nmaxron\t", 1))
    status, out, err = run(installed, "check", "--lang", "fr")
    assert (status, out.count(" : intact")) == (2, 2)
    assert f"le fichier {path} est endommagé ; réinstallez phonoludic" in err


def test_check_reports_on_each_file_even_when_all_are_missing(installed):
    shutil.rmtree(installed / "_data")
    status, out, _ = run(installed, "check", "--json")
    reports = [json.loads(line) for line in out.splitlines()]
    assert (status, [report["sound"] for report in reports]) == (2, [False] * 3)
    assert all(f"{report['file']} can't be opened" in report["problem"] for report in reports)


@pytest.mark.parametrize("module", ["messages", "text/typed", "cli/output", "cli/commands"])
def test_a_module_that_cannot_be_imported_is_a_fault_and_not_a_no(installed, module):
    (installed / f"{module}.py").write_text("def (", "utf-8")
    status, out, err = run(installed, "match", "SCIE", "TRONC")
    assert (status, out, len(err.splitlines())) == (FAULT, "", 1)
    assert "SyntaxError" in err


@pytest.fixture
def faulty_match(monkeypatch):
    def fail(_):
        raise ValueError("\x1b[2J\n" + "x" * 5000)

    monkeypatch.setattr("phonoludic.cli.commands.run_command", fail)
    monkeypatch.delenv("PHONOLUDIC_TRACEBACK", raising=False)
    return lambda: main(["match", "SCIE", "TRONC"])


def test_a_fault_gets_one_short_line_that_says_how_to_see_more(faulty_match, capsys, monkeypatch):
    assert faulty_match() == FAULT
    line = capsys.readouterr().err.strip()
    assert line.startswith("phonoludic: a fault in the program or its installation (ValueError")
    assert (line.isprintable(), len(line) < 400) == (True, True)
    assert "PHONOLUDIC_TRACEBACK=1" in line
    monkeypatch.setenv("PHONOLUDIC_TRACEBACK", "1")
    assert faulty_match() == FAULT
    assert "in fail\n" in capsys.readouterr().err
