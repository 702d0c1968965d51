"""Which words rhyme with this one?"""

from collections.abc import Iterable

from phonoludic.asking.listing import ONE_WORD, WORD_HELP, Listing, word_lines
from phonoludic.asking.query import Style
from phonoludic.messages import Message
from phonoludic.search.rhymes import Rhyme, rhymes

_NOTES = {
    "masculine": Message("{shared} shared, masculine"),
    "feminine": Message("{shared} shared, feminine"),
}


class Rhymes(Listing[Rhyme]):
    """`rhymes`."""

    function = rhymes
    summary = Message("list the words that rhyme with a word")
    help = WORD_HELP | {
        "shared": Message("the fewest sounds shared"),
        "syllables": Message("only words of N syllables"),
    }
    examples = ("fromage", "amour --shared 3 --syllables 2")
    layout = ONE_WORD
    key = "rhymes"

    def label(self, item: Rhyme) -> str:
        """Return the spelling."""
        return item.word.spelling

    def item_lines(self, styled: Style) -> Iterable[str]:
        """Return each word with the richness and the gender of its rhyme."""
        noted = [
            (rhyme.word, self.say(_NOTES[rhyme.gender].given(shared=rhyme.shared)))
            for rhyme in self.result
        ]
        return word_lines(self, noted, styled)

    def why_nothing(self) -> Message:
        """Suggest a poorer rhyme, if there can be one."""
        if self.asked["shared"] > 1:
            return Message("no rhyme; try --shared 1")
        return Message("no rhyme")


QUERY = Rhymes
