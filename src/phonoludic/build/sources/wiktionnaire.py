"""The Wiktionnaire's pronunciations: one reading a spelling, with no part of speech."""

import lzma
import re
import struct
from collections.abc import Iterator
from multiprocessing import Pool

from phonoludic.phonology.alignment import UNEXPLAINED_COST, align_with_cost
from phonoludic.phonology.phonemes import SOUNDS, from_ipa, has_vowel
from phonoludic.phonology.underlying import underlying_from
from phonoludic.text.typed import tidy

_FIRST_PAIR = 6_251_442
_LETTER = "A-Za-zÀ-ÖØ-öø-ÿŒœŸ"
# Affixes, symbols, formulas and pronominal infinitives (s'avilir) fail this.
_SPELLING = re.compile(f"(?!s')[{_LETTER}]+(?:[-'][{_LETTER}]+)*")
_FOREIGN = str.maketrans("xχɾɹɪʊ", "ʁʁʁʁiu", "hʔ/\\")
_SOUNDS = frozenset(SOUNDS)

# An infinitive's ending, two forms that prove it a verb, and the endings of its conjugation.
_FUTURE = "rai ras ra rons rez ront rais rait rions riez raient"
_IMPERFECT = "ais ait ions iez aient ons ez ent ant"
_PAST_IN_A = "ai as a âmes âtes asse asses ât assions assiez assent"
_PAST_IN_I = "is it îmes îtes irent isse isses ît issions issiez issent"
_CONJUGATIONS = (
    (
        "er",
        ("ez", "èrent"),
        [
            *f"e es é ée és ées èrent {_IMPERFECT}".split(),
            *(f"e{ending}" for ending in _FUTURE.split()),
            *_PAST_IN_A.split(),
        ],
    ),
    (
        "ir",
        ("irez", "irent"),
        [
            *f"i ie ies {_PAST_IN_I} {_IMPERFECT}".split(),
            *(f"i{ending}" for ending in _FUTURE.split()),
            *(f"iss{ending}" for ending in _IMPERFECT.split()),
        ],
    ),
    ("re", ("rez", "irent"), f"s u ue us ues {_FUTURE} {_IMPERFECT} {_PAST_IN_I}".split()),
)


def rows(content: bytes) -> Iterator[tuple[str, str, str]]:
    """Yield spelling, form and, for a verb, its infinitive."""
    with Pool() as pool:
        forms = dict(filter(None, pool.imap(_entry, _pairs(lzma.decompress(content)), 5000)))
    infinitives = _infinitives(forms)
    for spelling, form in forms.items():
        yield spelling, form, infinitives.get(spelling, "")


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


def _entry(pair: tuple[str, str]) -> tuple[str, str] | None:
    # Its few length marks are regional or foreign; /ɛː/ is derived from the spelling.
    spelling, sounds = tidy(pair[0]), from_ipa(pair[1].replace("ː", "")).translate(_FOREIGN)
    if not (_SPELLING.fullmatch(spelling) and _SOUNDS.issuperset(sounds) and has_vowel(sounds)):
        return None
    alignment, cost = align_with_cost(spelling, sounds)
    if spelling.isupper() and cost >= UNEXPLAINED_COST:
        return spelling, sounds  # an acronym that is spelled out
    # What the letters can't explain is an abbreviation or a typing error, unless it is a name.
    if cost >= UNEXPLAINED_COST * (2 if spelling.istitle() else 1):
        return None
    return spelling, underlying_from(alignment)


def _infinitives(spellings: dict[str, str]) -> dict[str, str]:
    infinitives = {}
    for spelling in spellings:
        for ending, proofs, endings in _CONJUGATIONS:
            stem = spelling.removesuffix(ending)
            if stem != spelling and all(stem + proof in spellings for proof in proofs):
                infinitives[spelling] = spelling
                for variant in _stems(stem):
                    for conjugated in endings:
                        infinitives.setdefault(variant + conjugated, spelling)
    return infinitives


def _stems(stem: str) -> list[str]:
    """Return a stem as in placer, plaçons; manger, mangeons; lever, lève; jeter, jette."""
    stems = [stem]
    if stem.endswith(("c", "g", "y")):
        stems.append(stem[:-1] + {"c": "ç", "g": "ge", "y": "i"}[stem[-1]])
    if found := re.search("[eé]([^aeiouyéè]{1,2})$", stem):
        stems.append(f"{stem[: found.start()]}è{found[1]}")
    if stem.endswith(("el", "et")):
        stems.append(stem + stem[-1])
    return stems
