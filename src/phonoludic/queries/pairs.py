"""Which words do two of these cards make?"""

from collections.abc import Iterable, Iterator, Mapping

from phonoludic.asking.query import JsonObject, Query, Style
from phonoludic.matching.pairs import MAX_DECK, pairs
from phonoludic.matching.result import Match
from phonoludic.matching.telltales import one_more
from phonoludic.messages import InputError, Message
from phonoludic.queries.match import CARD_HEADINGS, MatchQuery, verdict_line
from phonoludic.text.layout import Layout
from phonoludic.text.typed import tidy


class Pairs(Query[Iterator[Match]]):
    """`pairs`. They are given once, as they are found, since there may be too many to keep."""

    function = pairs
    summary = Message("list every word that a set of cards can make")
    examples = ("CHAT PEAU MÂT ROND", "--file deck.csv")
    layout = Layout(
        {"cards": CARD_HEADINGS},
        repeated="cards",
        places=(),
        telltale=one_more("cards", fewest=1, most=MAX_DECK),
    )
    columns = MatchQuery.columns

    @classmethod
    def from_cells(cls, cells: Mapping[str, list[str]]) -> JsonObject:
        """Return a row's cards."""
        return MatchQuery.from_cells(cells)

    def find_result(self) -> Iterator[Match]:
        """Start the search."""
        found = super().find_result()
        if len(self.asked["cards"]) < 2:
            raise InputError("pairs needs at least 2 cards")
        self._cards = list(dict.fromkeys(map(tidy, self.asked["cards"])))
        self._used: set[str] = set()
        return self._noting_cards(found)

    def _noting_cards(self, found: Iterator[Match]) -> Iterator[Match]:
        for pair in found:
            self._used.update(pair.cards)
            yield pair

    def _unused(self) -> list[str]:
        return [card for card in self._cards if card not in self._used]

    def __bool__(self) -> bool:
        return bool(self._used)

    def answer(self) -> JsonObject:
        """Return the cards, the pairs, and the cards that are in none."""
        return {"cards": self._cards, "pairs": list(self.rows()), "unused": self._unused()}

    def rows(self) -> Iterable[JsonObject]:
        """Return the data of each pair."""
        return (pair.to_dict() for pair in self.result)

    json_lines = rows

    def lines(self, styled: Style) -> Iterable[str]:
        """Return each pair with its first word."""
        return (verdict_line(self, pair, styled) for pair in self.result)

    def remarks(self) -> Iterator[Message]:
        """Name the cards that are in no pair."""
        if unused := self._unused():
            yield Message("combine with nothing: {cards}", cards=unused)


QUERY = Pairs
