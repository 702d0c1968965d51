"""What is said for text that isn't spelled as it is said: 14h30, 15 M€, Mme, ami·e·s.

A line of a table has what is written, its context, what is said, and a reason or an example.

| Written | a regular expression with `<shapes>`; in abbreviations.tsv, spellings with `|` between |
| Context | `before_after`, two more expressions; either may be empty, and so may the column |
| Said    | words, `word=IPA`, `,` for a pause, and `reader(argument,...)`; `{1}` is a group |

The first line that fits is taken. A reader that knows no words for its arguments refuses the line.
A line that starts with `?` heads a section, and gives the characters that its notations start with
and a pattern that they all pass. Other text neither tries nor compiles the section's lines.
"""

import re
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from phonoludic.g2p.lookup import spelled_out
from phonoludic.g2p.phrase import numerals, shorthand, units
from phonoludic.g2p.phrase.shapes import compiled
from phonoludic.phonology.phonemes import from_ipa
from phonoludic.resources import resource_rows

_CONTEXT = 32  # characters that a line may look back on: a long word and a short one
_OPENING = re.compile(r"[^\W\d_]{1,16}|.")  # no abbreviation opens with a longer word


class Said(NamedTuple):
    """A word that is said for a notation. One without text is a pause."""

    text: str
    form: str = ""
    from_digits: bool = False


class Notation(NamedTuple):
    """The words for a stretch of text, and where the stretch ends."""

    words: list[Said]
    end: int


class _Line(NamedTuple):
    pattern: str
    before: str
    said: list[str]
    is_shorthand: bool = False


class _Section(NamedTuple):
    first_character: str
    pattern: str
    lines: list[_Line]


def read_notation(text: str, start: int) -> Notation | None:
    """Return what is said for the notation or the abbreviation at `start`, if there is one."""
    opening = _OPENING.match(text, start)
    filed = _abbreviation_lines(opening[0]) if opening and opening[0] in _ABBREVIATIONS else []
    lines = [line for spelling, line in filed if text.startswith(spelling, start)]
    if lines and (found := _first_fit((one for one in lines if one.is_shorthand), text, start)):
        return found  # before its digits are taken for a number: 2m1
    for section in _sections_opened_by(text[start]):
        if compiled(section.pattern).match(text, start) and (
            found := _first_fit(section.lines, text, start)
        ):
            return found
    return _first_fit((line for line in lines if not line.is_shorthand), text, start)


def _first_fit(lines: Iterable[_Line], text: str, start: int) -> Notation | None:
    for pattern, before, said, _ in lines:
        found = compiled(pattern).match(text, start)
        if not found or (
            before and not compiled(before).search(text, max(0, start - _CONTEXT), start)
        ):
            continue
        groups = (found[0], *found.groups(""))
        pieces = [_words(item, groups) for item in said]
        if all(pieces):
            return Notation([word for piece in pieces for word in piece], found.end())
    return None


def _words(item: str, groups: tuple[str, ...]) -> list[Said]:
    name, is_call, rest = item.partition("(")
    if not is_call:
        word, _, ipa = item.strip(",").partition("=")
        return [Said(word.format(*groups), ipa and from_ipa(ipa))]
    arguments = [argument.format(*groups) for argument in rest.removesuffix(")").split(",")]
    if name in _NUMERAL_READERS:
        return [Said(word, "", True) for word in _NUMERAL_READERS[name](*arguments)]
    if name in _UNIT_READERS:
        return [Said(word) for word in _UNIT_READERS[name](*arguments)]
    return _OTHER_READERS[name](*arguments)


def _letters(letters: str) -> list[Said]:
    return [Said(letters, entry.form) for entry in spelled_out(letters)]


def _acronym(initials: str) -> list[Said]:
    return [Said(initials.replace(".", ""))]


def _name(word: str) -> list[Said]:
    return [Said(word.title())]


def _digit_groups(digits: str) -> list[Said]:
    """Say digits in pairs, or in a three where they are so written. A pause ends each group."""
    groups = re.findall(r"\d{3}(?!\d)(?<!\d{4})|\d\d?", digits)
    words = [word for group in groups for word in (*numerals.cardinal(group), "")]
    return [Said(word, "", True) for word in words]


def _address(address: str) -> list[Said]:
    words: list[Said] = []
    start = 0
    while start < len(address):
        piece, start = _first_fit(_ADDRESS_LINES, address, start) or Notation([], start + 1)
        words += piece
    return words


_NUMERAL_READERS: dict[str, Callable[..., list[str]]] = {
    "number": numerals.number,
    "whole": numerals.whole,
    "feminine": numerals.feminine,
    "ordinal": numerals.ordinal,
    "fraction": numerals.fraction,
    "day": numerals.day,
    "dotted": numerals.dotted,
}
_UNIT_READERS: dict[str, Callable[..., list[str]]] = {
    "month": numerals.month,
    "unit": units.unit,
    "cents": units.cents,
    "multiple": units.multiple,
}
_OTHER_READERS: dict[str, Callable[[str], list[Said]]] = {
    "letters": _letters,
    "acronym": _acronym,
    "name": _name,
    "groups": _digit_groups,
    "address": _address,
}


def _line(pattern: str, context: str, said: str) -> _Line:
    before, _, after = context.partition("_")
    return _Line(
        f"(?:{pattern})(?={after})" if after else pattern,
        before and rf"(?:{before})\Z",
        said.split(),
    )


def _sections() -> list[_Section]:
    sections: list[_Section] = []
    for written, context, said, _ in resource_rows("g2p/phrase/notations.tsv"):
        if written == "?":
            sections.append(_Section(context, said, []))
        else:
            sections[-1].lines.append(_line(written, context, said))
    return sections


@lru_cache(maxsize=1_000)
def _sections_opened_by(character: str) -> list[_Section]:
    return [one for one in _SECTIONS if compiled(one.first_character).match(character)]


def _abbreviations() -> dict[str, list[tuple[str, str, str, bool]]]:
    """File each spelling under its first letters, or under its first sign."""
    rows = [
        (spelling, context, said, False)
        for spellings, context, said, *_ in resource_rows("g2p/phrase/abbreviations.tsv")
        for spelling in spellings.split("|")
    ]
    for spelling, context, meant in shorthand.LISTED:
        rows.append((spelling, context, meant[0], True))
        if spelling[0].islower():  # a phone gives each sentence a capital; elsewhere it is a name's
            opening = context.replace("_", "<sentence-start>_") or "<sentence-start>_"
            rows.append((spelling[0].upper() + spelling[1:], opening, meant[0], True))
    filed: dict[str, list[tuple[str, str, str, bool]]] = {}
    for row in rows:
        filed.setdefault(_OPENING.findall(row[0])[0], []).append(row)
    return filed


@cache
def _abbreviation_lines(opening: str) -> list[tuple[str, _Line]]:
    lines = []
    longest_first = sorted(_ABBREVIATIONS[opening], key=lambda row: -len(row[0]))
    for spelling, context, said, is_shorthand in longest_first:
        end = ("<letters-end>" if context else "<word-end>") * spelling[-1].isalpha()
        line = _line(re.escape(spelling) + ("<alone>" if is_shorthand else end), context, said)
        lines.append((spelling, line._replace(is_shorthand=is_shorthand)))
    return lines


_SECTIONS = _sections()
_ADDRESS_LINES = [_line(*row[:3]) for row in resource_rows("g2p/phrase/addresses.tsv")]
_ABBREVIATIONS = _abbreviations()
# What looks like an ordinary word, yet may start a notation.
OPENING_WORDS = frozenset(units.UNITS).union(
    opening
    for opening, rows in _ABBREVIATIONS.items()
    if any(not re.match(r"[\w+'-]", spelling[len(opening) :]) for spelling, *_ in rows)
)
