"""Units and currencies as French words, which agree with their amount."""

import re

from phonoludic.g2p.phrase.numerals import NUMERALS, number, whole_and_decimals
from phonoludic.resources import resource_rows

_PREFIXES = {
    symbol: name
    for symbols, name in resource_rows("g2p/phrase/unit_prefixes.tsv")
    for symbol in symbols.split("|")
}
MULTIPLES = {
    symbol: name
    for symbols, name in resource_rows("g2p/phrase/multiples.tsv")
    for symbol in symbols.split("|")
}
CURRENCIES = {
    symbol: (name, hundredth)
    for symbols, name, hundredth in resource_rows("g2p/phrase/currencies.tsv")
    for symbol in symbols.split("|")
}
UNITS = {
    prefix + symbol: _PREFIXES.get(prefix, "") + name
    for symbols, prefixes, name, *_ in resource_rows("g2p/phrase/units.tsv")
    for symbol in symbols.split("|")
    for prefix in ("", *prefixes.split())
} | {symbol: name for symbol, (name, _) in CURRENCIES.items()}


def unit(symbol: str, amount: str, times: str = "") -> list[str]:
    """Return the words for a unit after an amount and its multiple. An unknown unit has none."""
    if symbol not in UNITS:
        return []
    first, *rest = _agreeing(UNITS[symbol], plural=bool(times) or _is_plural(amount))
    if times or number(amount)[-1] in MULTIPLES:  # million is a noun: un million d'euros
        elides = re.match(NUMERALS["elides"], first)
        return [*NUMERALS["of elided" if elides else "of"].format(first).split(), *rest]
    return [first, *rest]


def cents(symbol: str, amount: str) -> list[str]:
    """Return the words for the hundredths of a currency."""
    return _agreeing(CURRENCIES[symbol][1], plural=_is_plural(amount))


def multiple(symbol: str, amount: str) -> list[str]:
    """Return the word for the M of 15 M€."""
    return _agreeing(MULTIPLES[symbol], plural=_is_plural(amount))


def _is_plural(amount: str) -> bool:
    """The plural starts at two: 1,5 litre."""
    return whole_and_decimals(amount)[0].lstrip("0") not in ("", "1")


def _agreeing(name: str, *, plural: bool) -> list[str]:
    """A name is written mètre(s), or with both forms: cheval|chevaux."""
    form = name.split("|")[-1 if plural else 0]
    return re.sub(r"\((\w+)\)", r"\1" if plural else "", form).split()
