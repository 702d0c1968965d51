"""Grammalecte's Hunspell dictionary, expanded: every form with its lemma and part of speech."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from phonoludic.text.typed import tidy

_NEEDS_AFFIX = "()"
# Units take metric prefixes or keep their case, and numerals are never suggested.
_SYMBOL_FLAGS = {"U.", "||", "--"}
_NEVER_WORDS = {"po:err", "po:pfx", "po:sfx", "po:nbro", "po:1isg"}
_SPELLING = re.compile(r"[A-Za-zÀ-ÖØ-öø-ÿŒœŸ]+(?:[-'][A-Za-zÀ-ÖØ-öø-ÿŒœŸ]+)*")


class _Suffix(NamedTuple):
    stripped: str
    added: str
    condition: re.Pattern[str]
    fields: set[str]


def rows(dictionary: bytes, affixes: bytes) -> Iterator[tuple[str, str, str]]:
    """Yield spelling, lemma and labels."""
    suffixes = _suffixes(affixes.decode())
    for stem, flags, listed in _stems(dictionary.decode(), affixes.decode()):
        if _SYMBOL_FLAGS.intersection(flags):
            continue
        lemma = next((field[3:] for field in listed if field.startswith("st:")), stem)
        forms = [] if _NEEDS_AFFIX in flags else [(stem, set[str]())]
        forms += [
            (stem.removesuffix(suffix.stripped) + suffix.added, suffix.fields)
            for flag in flags
            for suffix in suffixes.get(flag, ())
            if suffix.condition.search(stem)
        ]
        for spelling, added in forms:
            fields = added.union(listed)
            if _SPELLING.fullmatch(spelling) and not fields & _NEVER_WORDS:
                yield spelling, tidy(lemma), _labels(fields)


def _stems(dictionary: str, affixes: str) -> Iterator[tuple[str, list[str], list[str]]]:
    """Yield each stem with its flags and fields. A unit gives one for each metric prefix."""
    for line in dictionary.splitlines()[1:]:
        head, *fields = line.split()
        stem, _, joined_flags = head.partition("/")
        flags = re.findall("..", joined_flags)
        if flags[:1] in (["Um"], ["Ui"]):
            for prefix in re.findall(rf"^PFX {flags[0]} 0 (\w+)/S", affixes, re.MULTILINE):
                yield prefix.strip("0") + stem, ["S."], fields
        else:
            yield stem, flags, fields


def _suffixes(affixes: str) -> dict[str, list[_Suffix]]:
    suffixes = defaultdict(list)
    for line in affixes.splitlines():
        cells = line.split()
        if len(cells) > 4 and cells[0] == "SFX":
            _, flag, stripped, added, condition, *fields = cells
            added = added.partition("/")[0]
            suffixes[flag].append(
                _Suffix(
                    stripped.strip("0"), added.strip("0"), re.compile(f"{condition}$"), set(fields)
                )
            )
    return suffixes


def _labels(fields: set[str]) -> str:
    """A verb's label also codes what it may govern, which is left out."""
    labels = (field[3:] for field in fields if field.startswith(("po:", "is:")))
    plain = (re.sub("^v[1-3].*", "verb", re.sub("^v0.*", "aux", label)) for label in labels)
    return " ".join(sorted(set(plain)))
