import os
import shutil

import pytest
from conftest import ROOT, spellings

from phonoludic import PhonoludicError, pronounce
from phonoludic.build.corrections import read_corrections
from phonoludic.build.pack import write_index
from phonoludic.build.tables import read_table, write_table
from phonoludic.lexicon.entry import Code, Tier
from phonoludic.lexicon.index import (
    HEADER_SIZE,
    Catalogue,
    IndexFile,
    check_fresh,
    open_index,
    sources_digest,
)
from phonoludic.lexicon.store import as_lexicon, fragments
from phonoludic.phonology.phonemes import MUTE_E, SILENT, SOUNDS, WEAK_SCHWA, notation

DATA = ROOT / "data" / "lexique"


def entries(spelling, tier=Tier.ALL):
    return [e for e in as_lexicon(None)._spelled(spelling, tier) if e.spelling == spelling]


def corrected_forms(spelling):
    found = fragments(spelling, Code.ACRONYM) if spelling.isupper() else entries(spelling)
    return [entry.form for entry in found]


@pytest.mark.parametrize("shelf", ["dictionary", "wider", "fragments"])
def test_forms_have_only_french_phonemes(shelf):
    lines = bytes(open_index().section(f"{shelf}.records")).decode().splitlines()
    symbols = set("".join(line.split("\t", 2)[1] for line in lines))
    assert symbols <= set(SOUNDS + SILENT + MUTE_E + WEAK_SCHWA)


def test_every_correction_still_applies():
    corrections = read_corrections(DATA)
    listed = {
        row[0].replace("œ", "oe")
        for table in ("lexique", "grammalecte", "wiktionnaire", "first_names", "communes")
        for row in read_table(DATA / f"{table}.tsv.xz")
    }
    listed |= set(
        (DATA / "well_known.tsv")
        .read_text("utf-8")
        .replace("\t", ",")
        .replace("\n", ",")
        .replace(", ", ",")
        .split(",")
    )
    assert [word for word in corrections if word.replace("œ", "oe") not in listed] == []
    assert [
        spelling
        for spelling, readings in corrections.items()
        if corrected_forms(spelling) != [reading.form for reading in readings]
    ] == []


@pytest.mark.parametrize(
    ("spelling", "form"),
    [
        ("pâte", "pɑt<e>"),
        ("patte", "pat<e>"),
        ("brun", "bʁœ̃"),
        ("maître", "mɛːtʁ<e>"),
        ("mettre", "mɛtʁ<e>"),
        ("corps", "kɔʁ<p><s>"),
        ("samedi", "samədi"),
        ("chantent", "ʃɑ̃t<e><t>"),
        ("chantâmes", "ʃɑ̃tam<e><s>"),
        ("peur", "pœʁ"),
        ("premier", "pʁəmje<r>"),
        ("marins", "maʁɛ̃<s>"),
        ("faux", "fo<x>"),
        ("dis", "di<s>"),
        ("histoire", "istwaʁ<e>"),
        ("taxis", "taksi<s>"),
    ],
)
def test_underlying_forms_keep_every_contrast(spelling, form):
    assert [notation(entry.form) for entry in entries(spelling)] == [form]


@pytest.mark.parametrize("spelling", ["Mʳ", "çuilà", "mme", "km", "SNCF", "qu", "adjugè", "Lea"])
def test_symbols_abbreviations_and_misspellings_are_no_words(spelling):
    assert spellings(entries(spelling)) == []


def test_a_reading_has_syllables_and_an_alignment():
    (reading,) = pronounce("oiseaux")
    assert reading.syllables == ("wa", "zo")
    assert reading.alignment == (("oi", "wa"), ("s", "z"), ("eau", "o"), ("x", ""))


def test_a_table_gives_the_same_bytes_and_rows_whatever_their_order(tmp_path):
    rows = [("chat", "ʃaT", ""), ("chats", "ʃaTS", "chat"), ("x" * 99, "", ""), ("x" * 100, "", "")]
    write_table(tmp_path / "a", rows)
    write_table(tmp_path / "b", rows[::-1])
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()
    assert list(read_table(tmp_path / "a")) == rows


@pytest.fixture
def small_index(tmp_path):
    names = ("records", "spellings", "spellings.starts", "spellings.offsets")
    sections = {f"fragments.{n}": bytes(open_index().section(f"fragments.{n}")) for n in names}
    sources = tmp_path / "sources"
    sources.mkdir()
    shutil.copy(DATA / "corrections.tsv", sources)
    path = tmp_path / "dossier accentué" / "lexicon.index"
    write_index(sections, sources_digest(str(sources)), path)
    return path


def test_an_index_opens_under_an_accented_path(small_index):
    assert next(Catalogue(IndexFile(str(small_index)), "fragments", "spellings").find("tion"))


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda content: content[: len(content) // 2], "is damaged"),
        (lambda content: b"", "is damaged"),
        (lambda content: content[:HEADER_SIZE] + bytes(len(content) - HEADER_SIZE), "is damaged"),
        (lambda content: content.replace(b"index 1", b"index 9", 1), "has format 9"),
    ],
)
def test_a_damaged_index_is_a_clear_error(small_index, damage, message):
    small_index.write_bytes(damage(small_index.read_bytes()))
    with pytest.raises(PhonoludicError, match=message):
        Catalogue(IndexFile(str(small_index)), "fragments", "spellings")


def test_an_index_is_stale_only_when_its_sources_have_changed(small_index):
    sources = small_index.parent.parent / "sources"
    os.utime(small_index, (0, 0))
    check_fresh(IndexFile(str(small_index)), str(sources))
    (sources / "corrections.tsv").write_text("chat\tʃat\ta test\n", encoding="utf-8")
    with pytest.raises(PhonoludicError, match="older than"):
        check_fresh(IndexFile(str(small_index)), str(sources))
