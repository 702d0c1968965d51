"""Which tiles combine well?"""

from collections.abc import Iterator

from phonoludic.asking.query import JsonObject, Query, Style
from phonoludic.games.syllabus.deck import Tile
from phonoludic.games.syllabus.making import make_deck
from phonoludic.messages import Message


class DeckMake(Query[tuple[Tile, ...]]):
    """`deck-make`, which in the shell is an action of `deck`."""

    function = make_deck
    summary = Message("make a deck of tiles that combine well")
    help = {
        "seed": Message("another number makes another deck"),
        "tiles": Message("how many tiles"),
        "cards": Message("the cards to choose from (default: everyday words)"),
    }
    is_a_command = False

    def answer(self) -> JsonObject:
        """Return the tiles, as a table takes them."""
        return {"deck": [list(tile) for tile in self.result]}

    def lines(self, styled: Style) -> Iterator[str]:
        """Yield a row for each tile."""
        return map("\t".join, self.result)


QUERY = DeckMake
