"""Editing a linguistic fact and packing again changes the words. A copy of the package is used."""

import json
import os
import shutil
import subprocess
import sys
import zipfile

import pytest
from conftest import ROOT

from phonoludic.build.tables import read_table, write_table

WORDS = {"plat", "haut", "plateau", "plateaux", "plaque", "eau", "lit", "ami", "amis", "les"}
OWN_LISTS = ("todays_words.tsv", "familiar_expressions.tsv")
# It says which files packing opens, and which of them the staleness check covers.
PACK = """
import json, sys
opened = set()
sys.addaudithook(lambda event, given: event == "open" and opened.add(str(given[0])))
from phonoludic.build import __main__, pack
from phonoludic.lexicon.inputs import input_files
pack.inputs_digest = lambda: "-"  # which would open them all
sys.platform = "one without fork"
sys.argv = ["build", "pack"]
__main__.main()
print(json.dumps([sorted(opened), input_files()]))
"""


@pytest.fixture(scope="module")
def small_tables(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tables")
    for path in (ROOT / "data" / "lexique").glob("*.*"):
        if path.suffix == ".xz":
            write_table(folder / path.name, [row for row in read_table(path) if row[0] in WORDS])
        elif path.name in OWN_LISTS:
            (folder / path.name).touch()
        else:
            shutil.copy(path, folder)
    (folder / "names").mkdir()
    (folder / "names" / "people.tsv").write_text("Platon\tplatɔ̃\n", "utf-8")
    return folder


class Checkout:
    def __init__(self, folder):
        self.folder = folder
        self.package = folder / "src" / "phonoludic"

    def run(self, *arguments):
        environment = {**os.environ, "PYTHONPATH": str(self.package.parent), "LC_ALL": "C.UTF-8"}
        command = [sys.executable, "-B", *arguments]
        done = subprocess.run(command, env=environment, capture_output=True, check=False)
        return (done.stdout + done.stderr).decode().strip()

    def shell(self, line):
        return self.run("-m", "phonoludic", *line.split())

    def pack(self):
        assert self.run("-m", "phonoludic.build", "pack") == ""

    def edit(self, name, old, new):
        path = self.package / name
        text = path.read_text("utf-8")
        assert old in text
        path.write_text(text.replace(old, new), "utf-8")


@pytest.fixture
def checkout(tmp_path, small_tables):
    unwanted = shutil.ignore_patterns("_data", "__pycache__")
    shutil.copytree(ROOT / "src", tmp_path / "src", ignore=unwanted)
    shutil.copytree(small_tables, tmp_path / "data" / "lexique")
    copy = Checkout(tmp_path)
    copy.pack()
    return copy


def test_editing_a_silent_letter_changes_the_shipped_words(checkout):
    assert checkout.shell("match PLAT HAUT").startswith("PLAT + HAUT = plateau")
    assert checkout.shell("ipa les amis") == "lez‿ami"
    checkout.edit("phonology/silent_letters.tsv", "t\tt\tt\tt\t", "t\tt\td\tt\t")
    checkout.edit("phonology/silent_letters.tsv", "s\ts\ts z\tz\t", "s\ts\ts z\tʒ\t")
    assert "run: python -m phonoludic.build pack" in checkout.shell("match PLAT HAUT")
    checkout.pack()
    assert checkout.shell("ipa les amis") == "leʒ‿ami"
    assert checkout.shell("match PLAT HAUT").startswith("PLAT + HAUT = plateau")  # as in liaison
    checkout.edit("phonology/silent_letters.tsv", "t\tt\td\tt\t", "w\tt\td\tt\t")
    checkout.pack()
    assert checkout.shell("match PLAT HAUT").startswith("PLAT + HAUT: no.")


def test_editing_a_convention_changes_the_shipped_words(checkout):
    assert checkout.shell("ipa plaque") == "plak"
    checkout.edit("phonology/conventions.tsv", "b\tb\tp\t", "qu\tk\tɡ\t\ta test\nb\tb\tp\t")
    checkout.pack()
    assert checkout.shell("ipa plaque") == "plaɡ"


def test_the_index_is_stale_only_when_an_input_has_changed(checkout):
    os.utime(checkout.package / "_data" / "lexicon.index", (0, 0))
    assert checkout.shell("ipa plat") == "pla"
    with (checkout.folder / "data" / "lexique" / "corrections.tsv").open("a") as file:
        file.write("plat\tplat\ta test\n")
    assert "older than" in checkout.shell("ipa plat")


def test_the_staleness_check_covers_every_file_that_packing_reads(checkout):
    opened, covered = json.loads(checkout.run("-c", PACK))
    ours = {path for path in opened if path.startswith(str(checkout.folder))}
    read = {os.path.normpath(p) for p in ours if "_data" not in p and "__pycache__" not in p}
    assert len(read) > 30
    exports = os.path.join(checkout.package, "__init__.pyi")  # a new one changes no word
    assert read - {exports} <= set(covered)


def test_a_wheel_holds_the_index_and_the_notice(checkout):
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, checkout.folder)
    shutil.copytree(ROOT / "data/lexique/licences", checkout.folder / "data/lexique/licences")
    shutil.rmtree(checkout.package / "_data")
    command = [sys.executable, "-m", "hatchling", "build", "-t", "wheel"]
    subprocess.run(command, cwd=checkout.folder, check=True)
    with zipfile.ZipFile(next(checkout.folder.glob("dist/*.whl"))) as wheel:
        names = {name.rpartition("/")[2] for name in wheel.namelist()}
    assert names >= {"lexicon.index", "model.npz", "tagger.npz", "NOTICE.md", "MPL-2.0.txt"}
