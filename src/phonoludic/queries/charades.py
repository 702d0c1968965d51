"""Which charades can be told of this word?"""

from collections.abc import Iterable, Iterator

from phonoludic.asking.listing import ONE_WORD, Listing
from phonoludic.asking.query import JsonObject, Style
from phonoludic.messages import Message, printable
from phonoludic.wordplay.charades import Charade, charades
from phonoludic.wordplay.splits import MAX_SPLITS


class Charades(Listing[Charade]):
    """`charades`."""

    function = charades
    summary = Message("make charades of a word, with a clue for each card")
    help = {"word": Message("a word or a phrase (default: the best of the vocabulary)")}
    examples = ("poubelle", "--vocabulary children --limit 10")
    layout = ONE_WORD
    key = "charades"
    nothing = Message("no charade; splits also gives cards that have no clue")
    highest_limit = MAX_SPLITS

    def rows(self) -> Iterable[JsonObject]:
        """Return each charade with its wording."""
        return (charade.to_dict() | {"text": charade.text()} for charade in self.result)

    def label(self, item: Charade) -> str:
        """Return the cards."""
        return " + ".join(item.cards)

    def item_lines(self, styled: Style) -> Iterator[str]:
        """Yield each charade's answer, then its wording."""
        for charade in self.result:
            yield styled(printable(f"{self.label(charade)} = {charade.word}"), "strong")
            yield from (f"  {line}" for line in charade.text().splitlines())


QUERY = Charades
