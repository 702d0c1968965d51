"""Which cards make this word?"""

from typing import Any

from phonoludic.asking.listing import ONE_WORD, Listing
from phonoludic.g2p.lookup import words_typed_as
from phonoludic.lexicon.entry import Tier
from phonoludic.lexicon.store import as_store
from phonoludic.matching.referee import MAX_CARDS
from phonoludic.matching.result import Match
from phonoludic.messages import InputError, Message
from phonoludic.text.typed import tidy
from phonoludic.wordplay.splits import MAX_SPLITS, splits

_BEST = "best"


class Splits(Listing[Match]):
    """`splits`."""

    function = splits
    summary = Message("list the cards that make a word or a phrase")
    help = {
        "word": Message("a word, a phrase, or IPA between slashes"),
        "parts": Message("how many cards, or best (default: 2; best for a phrase)"),
    }
    examples = ("chapeau", "cinéma --parts 3", "anniversaire --parts best")
    layout = ONE_WORD
    columns = "cards ipa reason"
    key = "splits"
    highest_limit = MAX_SPLITS

    def call(self, *, parts: int | str | None = None, **arguments: Any) -> tuple[Match, ...]:
        """Choose the number of cards for a phrase."""
        if parts is None:
            parts = _BEST if " " in arguments["word"].strip() else 2
        if isinstance(parts, str) and parts != _BEST:
            raise InputError("parts must be a whole number, or best")
        self._parts = None if isinstance(parts, str) else parts
        return splits(parts=self._parts, **arguments)

    def label(self, item: Match) -> str:
        """Return the cards."""
        return " + ".join(item.cards)

    def why_nothing(self) -> Message:
        """Tell an unknown word from one that has no split."""
        text = tidy(self.asked["word"])
        if text.isalpha() and not words_typed_as(text, as_store(self.asked["lexicon"]), Tier.ALL):
            return Message("not in the lexicon")
        if self._parts is None:
            return Message("no split into 2 to {most} cards", most=MAX_CARDS)
        return Message("no split into {parts} cards; try --parts best", parts=self._parts)


QUERY = Splits
