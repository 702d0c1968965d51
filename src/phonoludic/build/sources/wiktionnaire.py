"""The Wiktionnaire's pronunciations: one reading a spelling, with no part of speech."""

import lzma
import re
import struct
from collections.abc import Collection, Iterator
from multiprocessing import Pool
from pathlib import Path

from phonoludic.build.transcriptions import written
from phonoludic.phonology.alignment import UNEXPLAINED_COST, align_with_cost
from phonoludic.phonology.phonemes import SOUNDS, from_ipa, has_vowel
from phonoludic.resources import commented_rows
from phonoludic.text.typed import tidy

_FIRST_PAIR = 6_251_442
_LETTER = "A-Za-zÀ-ÖØ-öø-ÿŒœŸ"
# Affixes, symbols, formulas and pronominal infinitives (s'avilir) fail this.
_SPELLING = re.compile(f"(?!s')[{_LETTER}]+(?:[-'][{_LETTER}]+)*")
_FOREIGN = str.maketrans("xχɾɹɪʊ", "ʁʁʁʁiu", "hʔ/\\")
_SOUNDS = frozenset(SOUNDS)


def rows(content: bytes, data: Path) -> Iterator[tuple[str, ...]]:
    """Yield spelling, sounds, alignment and, for a verb, its infinitive."""
    with Pool() as pool:
        found = filter(None, pool.imap(_entry, _pairs(lzma.decompress(content)), 5000))
        entries = {entry[0]: entry for entry in found}
    infinitives = _infinitives(entries, commented_rows(str(data / "conjugations.tsv")))
    for spelling, entry in entries.items():
        yield *entry, infinitives.get(spelling, "")


def _pairs(table: bytes) -> Iterator[tuple[str, str]]:
    (count,) = struct.unpack_from("<I", table, _FIRST_PAIR - 4)
    position = _FIRST_PAIR
    for _ in range(count):
        pair = []
        for _ in range(2):
            (length,) = struct.unpack_from("<H", table, position)
            position += 2 + length
            pair.append(table[position - length : position].decode())
        yield pair[0], pair[1]


def _entry(pair: tuple[str, str]) -> tuple[str, str, str] | None:
    # Its few length marks are regional or foreign; /ɛː/ is derived from the spelling.
    spelling, sounds = tidy(pair[0]), from_ipa(pair[1].replace("ː", "")).translate(_FOREIGN)
    if not (_SPELLING.fullmatch(spelling) and _SOUNDS.issuperset(sounds) and has_vowel(sounds)):
        return None
    alignment, cost = align_with_cost(spelling, sounds)
    if spelling.isupper() and cost >= UNEXPLAINED_COST:
        return spelling, sounds, ""  # an acronym that is spelled out
    # What the letters can't explain is an abbreviation or a typing error, unless it is a name.
    if cost >= UNEXPLAINED_COST * (2 if spelling.istitle() else 1):
        return None
    return spelling, sounds, written(alignment)


def _infinitives(spellings: Collection[str], facts: list[list[str]]) -> dict[str, str]:
    verbs = [(row[1], row[2].split(), row[3].split()) for row in facts if row[0] == "verb"]
    stems = [(re.compile(f"{row[1]}$"), row[2]) for row in facts if row[0] == "stem"]
    infinitives = {}
    for spelling in spellings:
        for ending, proofs, endings in verbs:
            stem = spelling.removesuffix(ending)
            if stem != spelling and all(stem + proof in spellings for proof in proofs):
                infinitives[spelling] = spelling
                for variant in dict.fromkeys([stem, *(old.sub(new, stem) for old, new in stems)]):
                    for conjugated in endings:
                        infinitives.setdefault(variant + conjugated, spelling)
    return infinitives
