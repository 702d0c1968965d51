"""The patterns of the notation tables, which name their common parts as `<shape>`."""

import re
from functools import cache

from phonoludic.g2p.phrase.units import CURRENCIES, MULTIPLES
from phonoludic.resources import resource_rows

_NAME = re.compile(r"(?<!\?P)<([a-z-]+)>")
_ALTERNATIVES: dict[str, list[str]] = {
    name: [re.escape(symbol) for symbol in sorted(symbols, key=len, reverse=True)]
    for name, symbols in (("currency-symbol", CURRENCIES), ("multiple-symbol", MULTIPLES))
}
for _name, _pattern, *_ in resource_rows("g2p/phrase/shapes.tsv"):
    _ALTERNATIVES.setdefault(_name, []).append(_pattern)


@cache
def compiled(pattern: str) -> re.Pattern[str]:
    """Compile a pattern at its first use: most texts need very few of them."""
    return re.compile(_written_out(pattern), re.MULTILINE)


def _written_out(pattern: str) -> str:
    return _NAME.sub(lambda name: f"(?:{_written_out('|'.join(_ALTERNATIVES[name[1]]))})", pattern)
