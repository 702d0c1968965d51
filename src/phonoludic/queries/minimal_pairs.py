"""Which words differ only in these two sounds, and how much does that matter?"""

from typing import NamedTuple

from phonoludic.g2p.user_words import Lexicon
from phonoludic.lexicon.word import Word, word_of
from phonoludic.phonology.accent import Accent
from phonoludic.queries import Command, JsonObject, Key
from phonoludic.queries.listed import WORD_OPTIONS
from phonoludic.search.minimal_pairs import Load, Opposition
from phonoludic.text.typed import first_of


class MinimalPairs(NamedTuple):
    """Two sounds as they were typed, the pairs to list, and the load of all the pairs."""

    first: str
    second: str
    pairs: list[tuple[Word, Word]]
    load: Load


def _call(
    first: str,
    second: str,
    limit: int | None = None,
    accent: str | Accent = "standard",
    vocabulary: str = "common",
    lexicon: Lexicon | None = None,
) -> MinimalPairs:
    opposition = Opposition(first, second, accent, vocabulary, lexicon)
    pairs = [(word_of(one), word_of(other)) for one, other in first_of(opposition.pairs, limit)]
    return MinimalPairs(first, second, pairs, opposition.load())


def _answer_for(result: MinimalPairs) -> JsonObject:
    pairs = [{"first": one.to_dict(), "second": other.to_dict()} for one, other in result.pairs]
    sounds = {"first": result.first, "second": result.second}
    return sounds | {"load": result.load.to_dict(), "minimal_pairs": pairs}


_KEYS = dict.fromkeys(["first", "second"], Key(str, required=True)) | {"limit": Key(int)}
COMMAND = Command(_KEYS | WORD_OPTIONS, _call, _answer_for)
