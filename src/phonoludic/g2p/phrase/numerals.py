"""Numbers in digits or in Roman numerals, as French words."""

import re

MONTHS = (
    "janvier",
    "février",
    "mars",
    "avril",
    "mai",
    "juin",
    "juillet",
    "août",
    "septembre",
    "octobre",
    "novembre",
    "décembre",
)
_PARTS = {"2": "demi", "3": "tiers", "4": "quart"}
_LONGEST_NUMBER = 15  # digits; longer ones are read a digit at a time
_ROMAN = re.compile("M{0,3}(?:C[MD]|D?C{0,3})(?:X[CL]|L?X{0,3})(?:I[XV]|V?I{0,3})")
_ROMAN_VALUES = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}


def cardinal(digits: str) -> list[str]:
    """Return the words of a whole number. Leading zeros are said: 007."""
    from num2words import num2words

    significant = digits.lstrip("0")
    words = ["zéro"] * (len(digits) - len(significant))
    if len(significant) > _LONGEST_NUMBER:
        names = [num2words(digit, lang="fr") for digit in range(10)]
        return words + [names[int(digit)] for digit in significant]
    return words + (num2words(int(significant), lang="fr").split() if significant else [])


def ordinal(digits: str, suffix: str) -> list[str]:
    """Return the words of an ordinal, whose suffix gives the gender: 1re, 2nd, 20e."""
    feminine = suffix.rstrip("s").endswith("e")
    if digits == "1":
        return ["première" if feminine else "premier"]
    if digits == "2" and "d" in suffix:
        return ["seconde" if feminine else "second"]
    *words, last = cardinal(digits)
    stem = re.sub("(?<!troi)s$|e$", "", last)
    return [*words, re.sub("q$", "qu", re.sub("f$", "v", stem)) + "ième"]


def fraction(parts: str, of: str) -> list[str]:
    """Return the words of a simple fraction: 3/4."""
    return [*cardinal(parts), *([_PARTS[of]] if of in _PARTS else ordinal(of, "e"))]


def roman_value(letters: str) -> int:
    """Return the value of a Roman numeral in capitals, or 0 if it is none."""
    if not _ROMAN.fullmatch(letters):
        return 0
    values = [_ROMAN_VALUES[letter] for letter in letters]
    return sum(
        -value if value < following else value
        for value, following in zip(values, [*values[1:], 0], strict=False)
    )
