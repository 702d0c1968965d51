"""Words that start with a vowel, and yet bar liaison: les héros, les onze."""

import re
from functools import cache

from phonoludic.resources import resource_rows


@cache
def _beginnings() -> tuple[re.Pattern[str], dict[str, bool]]:
    rows = resource_rows("lexicon/aspirated.tsv")
    table = {start: kind == "aspirated" for kind, starts in rows for start in starts.split()}
    # The look-ahead turns most words away at their first letter.
    initials = "".join({start[0] for start in table})
    longest_first = "|".join(sorted(table, key=len, reverse=True))
    return re.compile(f"(?=[{initials}])(?:{longest_first})"), table


def is_aspirated(spelling: str, lemma: str, listed: frozenset[str]) -> bool:
    """Tell by the word's beginning, or else by the Wiktionnaire's list of words in h."""
    word = spelling.lower()
    pattern, table = _beginnings()
    if found := pattern.match(f"{word}#"):
        return table[found[0]]
    if not word.startswith("h") or spelling.isupper():
        return False
    return not spelling.islower() or word in listed or lemma in listed
