"""Damage to a packed file gives the right answer or a clear error, and a fault is never a no."""

import json
import os
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from conftest import FAULT, MONOSYLLABLES, ROOT

from phonoludic.build.sections import card_sections, index_content, shelf_sections
from phonoludic.cli import main
from phonoludic.g2p.model_file import MODEL_PATH, read_model
from phonoludic.lexicon.entry import Tier
from phonoludic.lexicon.index import HEADER_SIZE, INDEX_PATH, PAGE_SIZE, Index
from phonoludic.lexicon.library import Library
from phonoludic.lexicon.store import SHIPPED
from phonoludic.messages import DataError
from phonoludic.phonology.keys import sound_keys
from phonoludic.text.typed import fold

WORDS = MONOSYLLABLES[:1500]
ENTRIES = sorted({entry for word in WORDS for entry in SHIPPED.spelled(word, Tier.DICTIONARY)})
CARDS = {word: line for word in WORDS if (line := SHIPPED.library.card(word))}
SOUND = index_content(shelf_sections("dictionary", ENTRIES) | card_sections(CARDS), "digest")
KEYS = sorted({key for entry in ENTRIES for key in sound_keys(entry.form)})
QUESTIONS = [
    *(lambda library, word=word: library.dictionary.by_letters(fold(word)) for word in WORDS),
    *(lambda library, key=key: library.dictionary.by_key(key) for key in KEYS),
    *(lambda library, word=word: library.card(word) for word in WORDS),
    lambda library: list(library.dictionary.familiar()),
    lambda library: list(library.dictionary),
]
SOUND_LIBRARY = Library(Index(SOUND, "small"))
RIGHT = [question(SOUND_LIBRARY) for question in QUESTIONS]


def flipped_bit(content, luck):
    content[luck.randrange(len(content))] ^= 1 << luck.randrange(8)


def changed_digit_in_the_header(content, luck):
    digits = [place for place in range(HEADER_SIZE) if chr(content[place]).isdigit()]
    place = luck.choice(digits)
    content[place] = luck.choice([digit for digit in b"0123456789" if digit != content[place]])


def filled_run(content, luck):
    start = luck.randrange(len(content))
    end = min(len(content), start + luck.choice([1, 8, 512, 4096, len(content)]))
    content[start:end] = luck.choice([b"\0", b"\xff", b"\n"]) * (end - start)


def swapped_pages(content, luck):
    size = luck.choice([512, PAGE_SIZE])
    first, second = (
        slice(page * size, (page + 1) * size)
        for page in luck.sample(range(len(content) // size), 2)
    )
    content[first], content[second] = content[second], content[first]


def damaged_copies(sound, damage, count):
    for seed in range(count):
        content = bytearray(sound)
        damage(content, random.Random(seed))
        assert len(content) == len(sound)
        if content != sound:
            yield bytes(content)


DAMAGES = [flipped_bit, changed_digit_in_the_header, filled_run, swapped_pages]


@pytest.mark.parametrize("damage", DAMAGES)
def test_a_damaged_index_gives_the_right_answer_or_says_how_to_repair(damage):
    refusals = set()
    for seed, content in enumerate(damaged_copies(SOUND, damage, 40)):
        try:
            library = Library(Index(content, "small"))
        except DataError as error:
            refusals.add(str(error))
            continue
        # In any order, since what has been verified depends on what was asked before.
        for number in random.Random(seed).sample(range(len(QUESTIONS)), len(QUESTIONS)):
            try:
                assert QUESTIONS[number](library) == RIGHT[number]
            except DataError as error:
                refusals.add(str(error))
    assert "the word index small is damaged; run: python -m phonoludic.build pack" in refusals


@pytest.mark.parametrize("damage", DAMAGES)
def test_verifying_the_whole_index_finds_any_damage(damage):
    for content in damaged_copies(SOUND, damage, 500):
        with pytest.raises(DataError):
            Index(content, "small").verify_all()


def test_an_index_from_a_processor_of_the_other_byte_order_is_refused(monkeypatch):
    assert SOUND.split()[2].decode() == sys.byteorder
    with monkeypatch.context() as patch:
        patch.setattr(sys, "byteorder", "big" if sys.byteorder == "little" else "little")
        foreign = index_content(card_sections(CARDS), "digest")
    with pytest.raises(DataError, match="another byte order"):
        Index(foreign, "small")


@pytest.mark.parametrize("damage", [flipped_bit, filled_run, swapped_pages])
def test_a_damaged_model_is_refused(tmp_path, damage):
    for content in (b"", bytes(4), *damaged_copies(Path(MODEL_PATH).read_bytes(), damage, 10)):
        (tmp_path / "model.npz").write_bytes(content)
        with pytest.raises(DataError, match=r"model\.npz is damaged"):
            read_model(str(tmp_path / "model.npz"))


def test_check_covers_every_packed_file(shell):
    status, out, _ = shell("check", "--json")
    packed = sorted(Path(INDEX_PATH).parent.iterdir())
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
        ("lexicon.index", b"\nmarron\t", b"\nmaxron\t", "match MÂT ROND"),
        ("lexicon.index", b"\nmarron\t", b"\nmarron ", "homophones marron"),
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


def test_check_reports_on_each_file_even_when_all_are_missing(installed):
    shutil.rmtree(installed / "_data")
    status, out, _ = run(installed, "check", "--json")
    reports = [json.loads(line) for line in out.splitlines()]
    assert (status, [report["sound"] for report in reports]) == (2, [False] * 3)
    assert all(f"{report['file']} can't be opened" in report["problem"] for report in reports)


@pytest.mark.parametrize("module", ["errors", "text/typed", "cli/output", "cli/commands", "memo"])
def test_a_module_that_cannot_be_imported_is_a_fault_and_not_a_no(installed, module):
    (installed / f"{module}.py").write_text("def (", "utf-8")
    status, out, err = run(installed, "match", "SCIE", "TRONC")
    assert (status, out, len(err.splitlines())) == (FAULT, "", 1)
    assert "SyntaxError" in err


@pytest.fixture
def faulty_match(monkeypatch):
    def fail(_):
        raise ValueError("\x1b[2J\n" + "x" * 5000)

    monkeypatch.setattr("phonoludic.cli.match.run", fail)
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
