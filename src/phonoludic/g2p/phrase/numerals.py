"""Numbers in digits or in Roman numerals, as French words."""

import re
from functools import lru_cache

from phonoludic.resources import resource_rows

NUMERALS = {row[0]: row[1] for row in resource_rows("g2p/phrase/numerals.tsv")}
_LONGEST_NUMBER = 15  # digits; longer ones are read a digit at a time
_ROMAN = re.compile("M{0,3}(?:C[MD]|D?C{0,3})(?:X[CL]|L?X{0,3})(?:I[XV]|V?I{0,3})")
_ROMAN_VALUES = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}


def cardinal(digits: str) -> list[str]:
    """Return the words of a whole number. Leading zeros are said: 007."""
    significant = digits.lstrip("0")
    numbers = ["0"] * (len(digits) - len(significant))
    numbers += significant if len(significant) > _LONGEST_NUMBER else significant.split()
    return [word for number in numbers for word in _in_words(int(number)).split()]


@lru_cache(maxsize=4096)
def _in_words(number: int) -> str:
    from num2words import num2words

    words: str = num2words(number, lang="fr")
    return words


def ordinal(digits: str, suffix: str = "") -> list[str]:
    """Return the words of an ordinal, whose suffix gives the gender: 1re, 2nd, 20e."""
    singular = suffix.rstrip("s")
    for end in (singular[-2:], singular[-1:], ""):
        if irregular := NUMERALS.get(f"ordinal {digits} {end}".strip()):
            return [irregular]
    *words, last = cardinal(digits)
    changes = (change.split(">") for change in NUMERALS["ordinal-ends"].split())
    ends = (re.subn(f"{old}$", new, last, count=1) for old, new in changes)
    return [*words, next(word for word, changed in ends if changed)]


def other_names(digits: str) -> list[str]:
    """Return the other words that may be said for a number on its own."""
    return NUMERALS.get(f"also {digits}", "").split()


def fraction(parts: str, of: str) -> list[str]:
    """Return the words of a simple fraction: 3/4."""
    name = NUMERALS.get(f"part {of}")
    return [*cardinal(parts), *([name] if name else ordinal(of))]


def roman_value(letters: str) -> int:
    """Return the value of a Roman numeral in capitals, or 0 if it is none."""
    if not _ROMAN.fullmatch(letters):
        return 0
    values = [_ROMAN_VALUES[letter] for letter in letters]
    return sum(
        -value if value < following else value
        for value, following in zip(values, [*values[1:], 0], strict=False)
    )
