"""The index gives back what was packed, and damage to a packed file is found."""

import random
import sys

import pytest
from conftest import MONOSYLLABLES

from phonoludic.build.sections import index_content, shelf_sections
from phonoludic.lexicon.entry import Tier
from phonoludic.lexicon.index_file import FORMAT_VERSION, HEADER_SIZE, IndexFile
from phonoludic.lexicon.packed import mapped, read_verified
from phonoludic.lexicon.shelf import FamiliarShelf, PackedShelf
from phonoludic.lexicon.store import SHIPPED
from phonoludic.messages import DataError
from phonoludic.phonology.keys import sound_keys
from phonoludic.text.typed import fold

WORDS = [*MONOSYLLABLES[:300], "os", "œufs", "sommes", "Paris", "l'un"]
ENTRIES = sorted({entry for word in WORDS for entry in SHIPPED.spelled(word, Tier.DICTIONARY)})
SECTIONS = shelf_sections("few", ENTRIES)
SOUND = index_content(SECTIONS, "digest")


@pytest.fixture
def saved(tmp_path):
    def save(content):
        path = tmp_path / "accentué.index"
        path.write_bytes(content)
        return str(path)

    return save


def test_a_shelf_finds_what_a_scan_finds(saved):
    shelf = PackedShelf(IndexFile(mapped(saved(SOUND)), "small"), "few")
    assert sorted(shelf) == ENTRIES
    familiar = FamiliarShelf(IndexFile(SOUND, "small"), "few")
    assert sorted(familiar) == [entry for entry in ENTRIES if entry.tier == Tier.COMMON]
    for word in map(fold, WORDS):
        assert shelf.by_letters(word) == [e for e in ENTRIES if fold(e.spelling) == word]
    for key in {key for entry in ENTRIES[::10] for key in sound_keys(entry.form)}:
        assert shelf.by_key(key) == [e for e in ENTRIES if key in sound_keys(e.form)]
        assert [*familiar.by_key(key)] == [e for e in shelf.by_key(key) if e.tier == Tier.COMMON]


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        pytest.param(b"", "is damaged", id="empty"),
        pytest.param(SOUND[:-1], "is damaged", id="cut short"),
        pytest.param(SOUND + b"\0", "is damaged", id="too long"),
        pytest.param(bytes(HEADER_SIZE) + SOUND[HEADER_SIZE:], "is damaged", id="no header"),
        pytest.param(
            SOUND.replace(b"index %d" % FORMAT_VERSION, b"index 9"),
            "has format 9",
            id="another format",
        ),
    ],
)
def test_opening_refuses_a_wrong_header_or_size(saved, content, problem):
    path = saved(content)
    with pytest.raises(DataError, match=f"{problem}.*; run: python -m phonoludic.build pack"):
        IndexFile(mapped(path), path)


def test_an_index_from_a_processor_of_the_other_byte_order_is_refused(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "byteorder", "big" if sys.byteorder == "little" else "little")
        foreign = index_content(SECTIONS, "digest")
    with pytest.raises(DataError, match="another byte order"):
        IndexFile(foreign, "small")


def flipped_bit(content, luck):
    content[luck.randrange(len(content))] ^= 1 << luck.randrange(8)


def filled_run(content, luck):
    start = luck.randrange(len(content))
    end = min(len(content), start + luck.choice([8, 512, 4096, len(content)]))
    content[start:end] = b"\xfe" * (end - start)


def left_with_zeros(content, luck):
    content[:] = bytes(luck.randrange(10))


@pytest.mark.parametrize("damage", [flipped_bit, filled_run, left_with_zeros])
def test_the_checksum_finds_damage_anywhere(saved, damage):
    assert SOUND.startswith(read_verified(saved(SOUND)))
    for seed in range(100):
        content = bytearray(SOUND)
        damage(content, random.Random(seed))
        with pytest.raises(DataError, match="is damaged"):
            read_verified(saved(content))
