"""Numbers in digits or in Roman numerals, as French words. What is no number has no words."""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache, partial
from itertools import product

from phonoludic.g2p.tokens import Tens
from phonoludic.resources import resource_rows

NUMERALS = {row[0]: row[1] for row in resource_rows("g2p/phrase/numerals.tsv")}
_LONGEST_NUMBER = 15  # digits; longer ones are read a digit at a time
_LONGEST_DECIMALS = 3  # likewise: 3,14159
_REGULAR_TEN = 30
_ROMAN = "M{0,3}(?:C[MD]|D?C{0,3})(?:X[CL]|L?X{0,3})(?:I[XV]|V?I{0,3})"
_ROMAN_VALUES = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}
_THOUSANDS = r"[1-9]\d{0,2}(?:(?:[ .']\d{3})+|(?:,\d{3}){2,})(?!\d)"


def cardinal(digits: str) -> list[str]:
    """Return the words of a whole number. Leading zeros are said: 007."""
    significant = digits.lstrip("0")
    numbers = ["0"] * (len(digits) - len(significant))
    numbers += significant if len(significant) > _LONGEST_NUMBER else significant.split()
    return [word for number in numbers for word in _in_words(int(number)).split()]


@lru_cache(maxsize=4096)
def _in_words(number: int) -> str:
    if number > 100 and number % 100:  # num2words is slow, and years share their halves
        hundreds = _in_words(number - number % 100)
        return f"{re.sub('(?<=cent)s$', '', hundreds)} {_in_words(number % 100)}"
    from num2words import num2words

    words: str = num2words(number, lang="fr")
    return words


def whole_and_decimals(written: str) -> tuple[str, str]:
    """Return the digits on each side of the point: of 1 250,5, 1.250,5, XIV or ¹²."""
    if written.isdecimal():
        return written, ""
    written = unicodedata.normalize("NFKC", written)
    if written.isalpha():
        return str(_roman_value(written.upper()) or ""), ""
    if grouped := re.match(_THOUSANDS, written):
        return re.sub(r"\D", "", grouped[0]), written[grouped.end() + 1 :]
    digits, _, decimals = written.replace(",", ".").partition(".")
    return digits, decimals


def number(written: str) -> list[str]:
    """Return the words of a number, with its decimals."""
    digits, decimals = whole_and_decimals(written)
    if not decimals:
        return cardinal(digits)
    groups = list(decimals) if len(decimals.lstrip("0")) > _LONGEST_DECIMALS else [decimals]
    return [*cardinal(digits), NUMERALS["point"], *(w for one in groups for w in cardinal(one))]


def whole(digits: str) -> list[str]:
    """Return the words of a number whose leading zeros only fill a column: 08 h."""
    return cardinal(digits.lstrip("0") or "0")


def feminine(digits: str) -> list[str]:
    """Return the words of a number of feminine things that aren't named after it: 14h21."""
    *words, last = whole(digits)
    masculine, changed = NUMERALS["feminine"].split(">")
    return [*words, re.sub(rf"\b{masculine}$", changed, last)]


def dotted(written: str) -> list[str]:
    """Return the words of numbers with dots between them: 3.11.2."""
    return [word for one in written.split(".") for word in (NUMERALS["dot"], *cardinal(one))][1:]


def ordinal(written: str, suffix: str = "") -> list[str]:
    """Return the words of an ordinal, whose suffix gives the gender and the number: 1re, 2nds."""
    digits = whole_and_decimals(written)[0].lstrip("0")
    if not digits:
        return []
    singular = suffix.lower().removesuffix(NUMERALS["plural"])
    plural = suffix.lower().removeprefix(singular)
    for end in (singular[-2:], singular[-1:], ""):
        if irregular := NUMERALS.get(f"ordinal {digits} {end}".strip()):
            return [irregular + plural]
    *words, last = cardinal(digits)
    if words == cardinal("1"):  # le millionième
        words = []
    changes = (change.split(">") for change in NUMERALS["ordinal-ends"].split())
    ends = (re.subn(f"{old}$", new, last, count=1) for old, new in changes)
    return [*words, next(word for word, changed in ends if changed) + plural]


def fraction(written: str) -> list[str]:
    """Return the words of a fraction: 3/4, ¾."""
    parts, of = re.split("[/⁄]", unicodedata.normalize("NFKC", written))
    *words, name = NUMERALS.get(f"part {of}", "").split() or ordinal(of)
    if int(parts) > 1:
        name = name.removesuffix(NUMERALS["plural"]) + NUMERALS["plural"]
    return [*cardinal(parts), *words, name]


def day(digits: str) -> list[str]:
    """Return the words for a day of the month, of which only the first is an ordinal."""
    return ordinal(digits) if int(digits) == 1 else whole(digits)


def month(digits: str) -> list[str]:
    """Return the name of a month."""
    return [NUMERALS["months"].split()[int(digits) - 1]]


def other_names(digits: str) -> list[str]:
    """Return the other words that may be said for a number on its own."""
    return NUMERALS.get(f"also {digits}", "").split()


@lru_cache(maxsize=16)
def with_regional(tens: Tens) -> Callable[[str], str]:
    """Return what rewrites the words of numbers with a region's tens, which count like trente."""
    regular, changes = _in_words(_REGULAR_TEN).removesuffix("e"), {}
    readers: list[Callable[[str], list[str]]] = [cardinal, ordinal, partial(ordinal, suffix="s")]
    for ten, name in tens:
        for unit, reader in product(range(10), readers):
            usual, like = (" ".join(reader(str(one + unit))) for one in (ten, _REGULAR_TEN))
            changes[usual] = like.replace(regular, name.removesuffix("e"))
        changes[_in_words(ten).removesuffix(NUMERALS["plural"])] = name  # quatre-vingt mille
    pattern = re.compile(rf"(?:{'|'.join(sorted(changes, key=len, reverse=True))})(?![\w-])")
    return partial(pattern.sub, lambda found: changes[found[0]])


def _roman_value(letters: str) -> int:
    if not re.fullmatch(_ROMAN, letters):
        return 0
    values = [_ROMAN_VALUES[letter] for letter in letters]
    return sum(
        -value if value < following else value
        for value, following in zip(values, [*values[1:], 0], strict=False)
    )
