"""The library leaves its host program alone, and the commands behave on other systems."""

import gzip
import json
import logging
import os
import re
import subprocess
import sys

import msgpack
import pytest
from conftest import ROOT
from host_state import CALLS

import phonoludic
from phonoludic.build.sources import wordfreq
from phonoludic.g2p.epitran_engine import epitran_transcriber

ASCII_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX pipes and terminals")


def python(*arguments, folder=None, variables=(), **streams):
    # This process may have imported threadpoolctl itself.
    inherited = {key: value for key, value in os.environ.items() if not key.startswith("KMP_")}
    return subprocess.run(
        [sys.executable, "-B", *arguments],
        cwd=folder,
        env=inherited | dict(variables),
        encoding="utf-8",
        timeout=300,
        check=False,
        **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams,
    )


@pytest.mark.parametrize(("host", "locale"), [("bare", ASCII_LOCALE), ("configured", {})])
def test_no_call_changes_the_process_or_prints(tmp_path, host, locale):
    done = python(ROOT / "tests" / "host_state.py", host, folder=tmp_path, variables=locale)
    assert done.stderr == ""
    assert json.loads(done.stdout) == {name: {} for name in CALLS}


def test_that_check_calls_every_public_function():
    assert {name for name in phonoludic.__all__ if name.islower()} <= CALLS.keys()


@pytest.mark.parametrize("locale", [ASCII_LOCALE, {}], ids=["ascii", "utf-8"])
def test_the_host_can_set_up_its_logging_after_a_call_of_epitran(locale):
    program = r"""
import logging, phonoludic
print(ascii(phonoludic.to_ipa("gar\xe7on", engine="epitran")))
logging.basicConfig(level=logging.INFO, format="%(message)s")
logging.info("heard")
"""
    done = python("-c", program, variables=locale)
    assert (done.stdout, done.stderr) == (ascii("ɡaʀsɔ̃") + "\n", "heard\n")


def test_another_thread_can_set_up_logging_while_epitran_loads(tmp_path, monkeypatch):
    (tmp_path / "epitran.py").write_text("""
import logging, threading
logging.basicConfig(level="epitran's")
host = threading.Thread(target=lambda: logging.basicConfig(level="the host's"))
host.start()
host.join()
raise ImportError
""")
    levels = []
    monkeypatch.setattr(logging, "basicConfig", lambda level: levels.append(level))
    monkeypatch.delitem(sys.modules, "epitran", raising=False)
    monkeypatch.syspath_prepend(tmp_path)
    epitran_transcriber.cache_clear()
    with pytest.raises(phonoludic.PhonoludicError):
        epitran_transcriber()
    logging.basicConfig(level="a later one")
    assert levels == ["the host's", "a later one"]


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere NumPy's BLAS may have no control")
def test_the_model_runs_on_one_blas_thread():
    program = """
import numpy, phonoludic, threadpoolctl
threadpoolctl.threadpool_limits(2)
seen, tanh = set(), numpy.tanh

def watched(*arguments, **options):
    if not seen:
        seen.update(pool["num_threads"] for pool in threadpoolctl.threadpool_info())
    return tanh(*arguments, **options)

numpy.tanh = watched
phonoludic.to_ipa("zorglubix")
print(seen)
"""
    assert python("-c", program).stdout == "{1}\n"


# Where Windows differs: a write that fails says EINVAL.
AS_ON_WINDOWS = """
import errno, io, sys
from phonoludic.cli import main
from phonoludic.queries.match import MatchQuery

def invalid(*_):
    raise OSError(errno.EINVAL, "Invalid argument")

class Stdout(io.FileIO):
    def write(self, data):
        try:
            return super().write(data)
        except OSError:
            invalid()

sys.stdout = io.TextIOWrapper(io.BufferedWriter(Stdout(1, "w", closefd=False)))
sys.platform = "win32"
"""


def on_windows(line, *, first="", **options):
    return python("-c", f"{AS_ON_WINDOWS}{first}\nsys.exit(main())", *line.split(), **options)


@posix
@pytest.mark.parametrize(
    "line",
    ["match SCIE TRONC", "match --file cards.csv", "play syllabus --humans 0 --seed 1 --json"],
)
def test_a_closed_pipe_ends_the_command_quietly_on_windows(tmp_path, line):
    (tmp_path / "cards.csv").write_text("SCIE,TRONC\n" * 5_000)
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as pipe:
        done = on_windows(line, folder=tmp_path, stdout=pipe)
    assert (done.returncode, done.stderr) == (141, "")


@posix
def test_an_open_pipe_gets_the_answer_on_windows():
    done = on_windows("match MÂT ROND")
    assert (done.returncode, done.stdout) == (0, "MÂT + ROND = marron /maʁɔ̃/\n")


@posix
def test_any_other_einval_is_reported_on_windows():
    with open(os.devnull, "rb") as unwritable:
        no_pipe = on_windows("match SCIE TRONC", stdout=unwritable)
    not_stdout = on_windows("match SCIE TRONC", first="MatchQuery.find_result = invalid")
    for done in (no_pipe, not_stdout):
        assert done.returncode == 2
        assert "Invalid argument" in done.stderr


def entry_points():
    for path in sorted([*(ROOT / "src").rglob("*.py"), *(ROOT / "benchmarks").glob("*.py")]):
        if '__name__ == "__main__"' not in path.read_text("utf-8"):
            continue
        if path.parent.name == "benchmarks":
            yield pytest.param([path], id=path.name)
        else:
            parts = path.relative_to(ROOT / "src").with_suffix("").parts
            module = ".".join(parts).removesuffix(".__main__")
            yield pytest.param(["-m", module], id=module)


def last_changes():
    paths = (path for name in ("src", "data", "benchmarks") for path in (ROOT / name).rglob("*"))
    kept = (path for path in paths if path.is_file() and path.suffix != ".pyc")
    return {path: path.stat().st_mtime_ns for path in kept}


@pytest.mark.parametrize("entry", list(entry_points()))
def test_an_entry_point_reads_its_arguments_before_it_does_anything(tmp_path, entry):
    before = last_changes()
    asked = python(*entry, "--help", folder=tmp_path)
    assert (asked.returncode, asked.stdout[:6]) == (0, "usage:")
    refused = python(*entry, "--no-such-flag", folder=tmp_path)
    assert (refused.returncode, refused.stdout) == (2, "")
    assert (last_changes(), list(tmp_path.iterdir())) == (before, [])


@pytest.mark.parametrize("script", ["accuracy.py", "judging.py", "speed.py"])
def test_a_benchmark_refuses_a_missing_file_before_it_measures(script):
    done = python(ROOT / "benchmarks" / script, "missing.tsv")
    assert (done.returncode, done.stdout) == (2, "")
    assert "missing.tsv is not a file" in done.stderr


def test_the_notice_names_every_source_table():
    data = ROOT / "data" / "lexique"
    named = set(re.findall("`([^`]+)`", (data / "NOTICE.md").read_text("utf-8")))
    assert {path.name for path in [*data.glob("*.xz"), *data.glob("*.npz")]} - named == set()


# No other quick test reaches msgpack or tqdm, whose lowest versions CI checks.


def test_wordfreq_bins_become_zipf_values():
    content = gzip.compress(msgpack.packb([{"format": "cB"}, ["de"], [], ["été", "007"]]))
    assert list(wordfreq.rows(content)) == [("de", "900"), ("été", "898")]


def test_a_progress_bar_leaves_the_answers_alone(shell, monkeypatch):
    monkeypatch.setattr("phonoludic.cli.progress._PATIENCE", -1)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    status, out, err = shell("match", "--file", "-", stdin="SCIE,TRONC\n" * 2)
    assert (status, out.count("SCIE + TRONC = citron")) == (0, 2)
    assert " rows/s" in err
