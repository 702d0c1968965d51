"""The tables that hold what the judge knows."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from phonoludic import judge
from phonoludic.judging.by_ear import naive_form
from phonoludic.phonology.phonemes import SOUNDS, from_ipa
from phonoludic.resources import PACKAGE_FOLDER, resource_rows


@pytest.mark.parametrize(
    ("line", "edited", "answer", "before", "after"),
    [
        ("slip\t0.7\tyes", "slip\t0.7\tno", "victor hubolt", "correct", "wrong"),
        ("slips\t1", "slips\t2", "victor hbulto", "wrong", "correct"),
    ],
)
def test_editing_one_line_changes_a_leniency(tmp_path, line, edited, answer, before, after):
    copy = tmp_path / "phonoludic"
    shutil.copytree(PACKAGE_FOLDER, copy, ignore=shutil.ignore_patterns("build", "_data"))
    (copy / "_data").symlink_to(Path(PACKAGE_FOLDER, "_data"))
    table = copy / "judging" / "leniency.tsv"
    text, count = re.subn(f"(?m)^{line}", edited, table.read_text(encoding="utf-8"))
    table.write_text(text, encoding="utf-8")
    riddle = ["Victor Hublot", "--original", "Victor Hugo"]
    ruling = subprocess.run(
        [sys.executable, "-m", "phonoludic", "judge", answer, *riddle, "--json"],
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        capture_output=True,
    )
    assert count == 1
    assert judge(answer, "Victor Hublot", original="Victor Hugo").verdict == before
    assert json.loads(ruling.stdout)["verdict"] == after


def test_every_line_of_the_judges_tables_gives_its_reason():
    tables = sorted(Path(PACKAGE_FOLDER, "judging").glob("*.tsv"))
    rows = [row for table in tables for row in resource_rows(f"judging/{table.name}")]
    assert rows
    assert [row for row in rows if len(row) < 2 or not row[-1].endswith(".")] == []


@pytest.mark.parametrize(
    ("spelling", "ipa"), [("ubleau", "yblo"), ("chanpignon", "ʃɑ̃piɲɔ̃"), ("guarsson", "ɡaʁssɔ̃")]
)
def test_a_spelling_by_ear_gives_ordinary_phonemes(spelling, ipa):
    assert naive_form(spelling) == from_ipa(ipa)


@given(st.text("abcdefghijklmnopqrstuvwxyzàâçéèêëîïôùûü", max_size=12))
def test_no_french_letter_is_left_unread_by_ear(spelling):
    assert set(naive_form(spelling)) <= set(SOUNDS)


@pytest.mark.parametrize(
    ("answer", "wordplay"), [("la bataye", "la bataille"), ("le travaye", "le travail")]
)
def test_ay_before_a_vowel_may_be_the_sound_of_aille(answer, wordplay):
    assert judge(answer, wordplay, original="la guerre").reason == "by_ear"
