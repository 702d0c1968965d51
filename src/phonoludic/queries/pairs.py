"""Which words do two of these cards make?"""

from collections.abc import Iterable, Iterator
from typing import Any

from phonoludic.g2p.cards import checked_card
from phonoludic.matching.pairs import pairs
from phonoludic.matching.result import Match
from phonoludic.messages import InputError, Message
from phonoludic.queries import Command, JsonObject, Key
from phonoludic.text.typed import tidy


class Pairing:
    """Yields the pairs of a set of cards once, as they are found: there may be too many to keep."""

    def __init__(self, cards: list[str], found: Iterable[Match]) -> None:
        self.cards = list(dict.fromkeys(map(tidy, cards)))
        self._found = found
        self._used: set[str] = set()

    def __iter__(self) -> Iterator[Match]:
        for pair in self._found:
            self._used.update(pair.cards)
            yield pair

    @property
    def unused(self) -> list[str]:
        """The cards that are in none of the pairs yielded so far."""
        return [card for card in self.cards if card not in self._used]


def checked_cards(query: JsonObject) -> list[str]:
    """Return the cards of a query that is only one part of a set."""
    cards = COMMAND.arguments(query)["cards"]
    return [checked_card(card, Message("a card")) for card in cards]


def _call(cards: list[str], **options: Any) -> Pairing:
    found = pairs(cards, **options)
    if len(cards) < 2:
        raise InputError("pairs needs at least 2 cards")
    return Pairing(cards, found)


def _answer_for(result: Pairing) -> JsonObject:
    found = [pair.to_dict() for pair in result]
    return {"cards": result.cards, "pairs": found, "unused": result.unused}


COMMAND: Command[Pairing] = Command(
    {
        "cards": Key(list, required=True),
        "rules": Key(str | dict),
        "accent": Key(str),
        "vocabulary": Key(str),
    },
    _call,
    _answer_for,
)
