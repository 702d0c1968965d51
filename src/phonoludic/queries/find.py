"""Which words hold this pattern?"""

from collections.abc import Iterator
from typing import Any

from phonoludic.lexicon.word import Word
from phonoludic.queries import Key
from phonoludic.queries.listed import WORD_OPTIONS, listing_command
from phonoludic.search.finding import find_words
from phonoludic.text.typed import first_of


def _call(limit: int | None = None, **arguments: Any) -> Iterator[Word]:
    return first_of(find_words(**arguments), limit)


_KEYS = {"pattern": Key(str), "part_of_speech": Key(str), "syllables": Key(int), "limit": Key(int)}
COMMAND = listing_command("pattern", "words", _KEYS | WORD_OPTIONS, _call)
