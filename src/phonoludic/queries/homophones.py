"""Which words sound like this one?"""

from typing import NamedTuple

from phonoludic.g2p.user_words import Lexicon
from phonoludic.lexicon.entry import Entry
from phonoludic.lexicon.store import as_store, widest_tier
from phonoludic.lexicon.word import Word, word_of
from phonoludic.matching.homophones import sounding_like
from phonoludic.phonology.accent import Accent, as_accent
from phonoludic.queries import Command, JsonObject, Key


class Homophones(NamedTuple):
    """A word as it was typed, and those that sound like it."""

    word: str
    found: list[Word]
    accent: Accent
    entries: list[tuple[Entry, Entry]]  # each one found, and the reading that it sounds like

    def merging_rules(self) -> list[list[str]]:
        """Return, for each word found, the accent's rules that make the two alike."""
        return [self.accent.ear.merging_rules(*pair) for pair in self.entries]


def _call(
    word: str,
    accent: str | Accent = "standard",
    vocabulary: str = "dictionary",
    lexicon: Lexicon | None = None,
) -> Homophones:
    accent = as_accent(accent)
    alike = sounding_like(word, accent, widest_tier(vocabulary), as_store(lexicon))
    found = [word_of(entry) for entry, _ in alike]
    return Homophones(word, found, accent, alike)


def _answer_for(result: Homophones) -> JsonObject:
    return {"word": result.word, "homophones": [word.to_dict() for word in result.found]}


COMMAND = Command(
    {"word": Key(str, required=True), "accent": Key(str), "vocabulary": Key(str)},
    _call,
    _answer_for,
)
