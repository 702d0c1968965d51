"""The Wiktionnaire's headwords of several words. Their definitions are left out."""

import gzip
import re
from collections.abc import Iterator

from phonoludic.text.typed import MAX_WORD_LENGTH, tidy

_WORD = "[A-Za-zÀ-ÖØ-öø-ÿŒœŸ]+"
_EXPRESSION = re.compile(f"(?=.*[ ']){_WORD}(?:[ '-]{_WORD})+")


def rows(content: bytes) -> Iterator[tuple[str]]:
    """Yield each expression that is written in French letters."""
    for line in gzip.decompress(content).decode().splitlines():
        headword = tidy(line.partition("\t")[0])
        if len(headword) <= MAX_WORD_LENGTH and _EXPRESSION.fullmatch(headword):
            yield (headword,)
