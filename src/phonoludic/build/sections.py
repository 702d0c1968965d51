"""Laying shelves and cards out as the sections that `lexicon.index_file` reads."""

import sys
from array import array
from codecs import charmap_build, charmap_encode
from collections.abc import Iterable, Mapping
from functools import lru_cache, partial
from itertools import accumulate, chain, repeat
from typing import NamedTuple

import marisa_trie

from phonoludic.build.anchors import anchor_lines
from phonoludic.lexicon.entry import Entry, Tier
from phonoludic.lexicon.index_file import FORMAT_VERSION, HEADER_SIZE, MAGIC
from phonoludic.lexicon.packed import with_checksum
from phonoludic.lexicon.records import FIRST_TRAIT, Traits, record_line, traits_line
from phonoludic.messages import DataError
from phonoludic.phonology.keys import sound_keys
from phonoludic.phonology.phonemes import SILENT
from phonoludic.text.typed import fold

Sections = dict[str, bytes]
_ASCII = "".join(map(chr, range(128)))
_ALIGNMENT = 8  # bytes, which a trie needs
_FORMS_KEPT = 1_000  # the forms of a verb come in a row, and many sound the same


class _Filing(NamedTuple):
    """Items ordered by their strings' numbers in a trie, and where each number's run starts."""

    trie: marisa_trie.Trie
    order: list[int]
    starts: list[int]


def shelf_sections(name: str, entries: Iterable[Entry], *, by_sound: bool = True) -> Sections:
    """Return the sections of a shelf."""
    traits: dict[Traits, int] = {}
    keys_of = lru_cache(_FORMS_KEPT)(partial(sound_keys, limited=False))
    spellings, own_keys, in_dictionary, familiar = [], [], [], []
    lines: list[str] = []
    for entry in entries:
        if entry.tier <= Tier.DICTIONARY:
            in_dictionary.append(entry)
            if entry.tier == Tier.COMMON:
                familiar.append(len(lines))
        spellings.append(fold(entry.spelling))
        own_keys.append(keys_of(entry.form.rstrip(SILENT)) if by_sound else [])
        lines.append(record_line(entry, traits.setdefault(entry[FIRST_TRAIT:], len(traits))))
    by_letters = _filing(spellings)
    ordered = list(map(lines.__getitem__, by_letters.order))
    offsets = list(accumulate(map(len, ordered), initial=0))
    placed = array("I", bytes(4 * len(lines)))
    for position, offset in zip(by_letters.order, offsets, strict=False):
        placed[position] = offset
    of_familiar = [placed[at] for at in familiar]
    return {
        **_text_sections(
            f"{name}.records", "".join(ordered), map(offsets.__getitem__, by_letters.starts)
        ),
        **_block_sections(f"{name}.traits", list(map(traits_line, traits))),
        f"{name}.spellings": by_letters.trie.tobytes(),
        f"{name}.anchors": "\n".join(anchor_lines(in_dictionary)).encode(),
        **_key_sections(f"{name}.sounds", own_keys, placed),
        **_key_sections(f"{name}.familiar.sounds", [own_keys[at] for at in familiar], of_familiar),
        f"{name}.familiar": _numbers(sorted(of_familiar)),
    }


def card_sections(lines: Mapping[str, str]) -> Sections:
    """Return the sections that hold each card's line."""
    texts = list(lines)
    trie, order, _ = _filing(texts)
    blocks = _block_sections("cards", [lines[texts[position]] for position in order])
    return {"cards.texts": trie.tobytes(), **blocks}


def index_content(sections: Sections, digest: str) -> bytes:
    """Return a header that locates each section, the sections, and the checksum."""
    body, places = bytearray(HEADER_SIZE), []
    for name, content in sections.items():
        places.append(f"{name} {len(body)} {len(body) + len(content)}")
        body += content
        body += bytes(-len(body) % _ALIGNMENT)
    header = [f"{MAGIC} {FORMAT_VERSION} {sys.byteorder} {len(body)} {digest}", *places]
    body[:HEADER_SIZE] = "\n".join(header).encode().ljust(HEADER_SIZE)
    return with_checksum(bytes(body))


def _key_sections(name: str, own_keys: list[list[str]], offsets: Iterable[int]) -> Sections:
    """File some records, given the keys and the offset of each."""
    owners = array("I", chain.from_iterable(map(repeat, offsets, map(len, own_keys))))
    trie, order, starts = _filing(list(chain.from_iterable(own_keys)))
    return {
        name: trie.tobytes(),
        f"{name}.starts": _numbers(starts),
        f"{name}.offsets": _numbers(map(owners.__getitem__, order)),
    }


def _filing(strings: list[str]) -> _Filing:
    trie = marisa_trie.Trie(strings)
    numbers = list(map(trie.key_id, strings))
    counts = [0] * len(trie)
    for number in numbers:
        counts[number] += 1
    order = sorted(range(len(numbers)), key=numbers.__getitem__)
    return _Filing(trie, order, list(accumulate(counts, initial=0)))


def _block_sections(name: str, blocks: list[str]) -> Sections:
    return _text_sections(name, "".join(blocks), accumulate(map(len, blocks), initial=0))


def _text_sections(name: str, text: str, starts: Iterable[int]) -> Sections:
    alphabet = _ASCII + "".join(sorted(set(text).difference(_ASCII)))
    if len(alphabet) > 256:
        raise DataError("{name} has more than 256 different characters", name=name)
    content, _ = charmap_encode(text, "strict", charmap_build(alphabet.ljust(256, "\ufffe")))
    return {
        name: content,
        f"{name}.starts": _numbers(starts),
        f"{name}.alphabet": alphabet.encode(),
    }


def _numbers(numbers: Iterable[int]) -> bytes:
    return array("I", numbers).tobytes()
