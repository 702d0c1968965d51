"""Which cards make this word?"""

from typing import Any, NamedTuple

from phonoludic.g2p.lookup import words_typed_as
from phonoludic.g2p.user_words import Lexicon
from phonoludic.lexicon.entry import Tier
from phonoludic.lexicon.store import as_store
from phonoludic.matching.result import Match
from phonoludic.queries import Command, JsonObject, Key
from phonoludic.text.typed import tidy
from phonoludic.wordplay.splits import splits

BEST = "best"


class Splits(NamedTuple):
    """A word as it was typed, and the ways of making it with `parts` cards."""

    word: str
    parts: int | None
    found: tuple[Match, ...]
    lexicon: Lexicon | None

    def word_is_known(self) -> bool:
        """Tell whether it is a phrase or a word of the lexicon, as it must be to have a split."""
        text = tidy(self.word)
        return not text.isalpha() or bool(words_typed_as(text, as_store(self.lexicon), Tier.ALL))


def _call(word: str, parts: Any = None, lexicon: Lexicon | None = None, **options: Any) -> Splits:
    """`parts` may be "best", which is the default for a phrase."""
    if parts is None:
        parts = BEST if isinstance(word, str) and " " in word.strip() else 2
    parts = None if parts == BEST else parts
    return Splits(word, parts, splits(word, parts=parts, lexicon=lexicon, **options), lexicon)


def _answer_for(result: Splits) -> JsonObject:
    return {"word": result.word, "splits": [split.to_dict() for split in result.found]}


COMMAND = Command(
    {
        "word": Key(str, required=True),
        "parts": Key(int | str),
        "limit": Key(int),
        "rules": Key(str | dict),
        "accent": Key(str),
    },
    _call,
    _answer_for,
)
