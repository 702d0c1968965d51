"""Grammalecte's Hunspell dictionary, expanded: every form with its lemma and part of speech."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from phonoludic.lexicon.entry import Tag
from phonoludic.text.typed import tidy

_NEEDS_AFFIX = "()"
# Units take metric prefixes or keep their case, and numerals are never suggested.
_SYMBOL_FLAGS = {"U.", "||", "--"}
_NEVER_WORDS = {"po:err", "po:pfx", "po:sfx", "po:nbro", "po:1isg"}
_SPELLING = re.compile(r"[A-Za-zÀ-ÖØ-öø-ÿŒœŸ]+(?:[-'][A-Za-zÀ-ÖØ-öø-ÿŒœŸ]+)*")
_TAGS = {
    "po:nom": Tag.NOUN,
    "po:adj": Tag.ADJECTIVE,
    "po:adv": Tag.ADVERB,
    "po:interj": Tag.INTERJECTION,
    "po:prn": Tag.FIRST_NAME,
    "po:patr": Tag.SURNAME,
    "po:npr": Tag.PROPER,
}


class _Suffix(NamedTuple):
    stripped: str
    added: str
    condition: re.Pattern[str]
    fields: set[str]


def rows(dictionary: bytes, affixes: bytes) -> Iterator[tuple[str, str, str]]:
    """Yield spelling, lemma and tags."""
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
                yield spelling, tidy(lemma), _tags(fields)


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


def _tags(fields: set[str]) -> str:
    if any(re.match("po:v[0-3]", field) for field in fields):
        if "po:infi" in fields:
            return Tag.INFINITIVE
        # It tags every past participle as an adjective too, which would let all of them through.
        return Tag.CONJUGATED + (Tag.THIRD_PLURAL if fields & {"po:3pl", "po:3pl!"} else "")
    tags = "".join(tag for field, tag in _TAGS.items() if field in fields)
    return tags + Tag.FEMININE * (Tag.NOUN in tags and "is:fem" in fields) or Tag.GRAMMATICAL
