"""Which puns can be made on this phrase, or with these words?"""

from collections.abc import Iterator

from phonoludic.asking.listing import Listing
from phonoludic.asking.query import Style
from phonoludic.messages import Message, in_context, printable
from phonoludic.text.layout import Layout
from phonoludic.wordplay.mechanism import Mechanism
from phonoludic.wordplay.puns import Pun, puns

_WIDEST = 50

_MECHANISMS = {
    Mechanism.HOMOPHONE: in_context("mechanism", "homophone"),
    Mechanism.RECUT: in_context("mechanism", "recut"),
    Mechanism.NEAR: in_context("mechanism", "near"),
    Mechanism.SPOONERISM: in_context("mechanism", "spoonerism"),
    Mechanism.PORTMANTEAU: in_context("mechanism", "portmanteau"),
}


class Puns(Listing[Pun]):
    """`puns`."""

    function = puns
    summary = Message("find puns on a phrase, or plant a theme or a topic in known phrases")
    help = {
        "mechanism": Message("only one of: {choices}", choices=list(Mechanism)),
        "theme": Message("words to plant, with commas"),
        "topic": Message("a subject whose words to bring in, such as cuisine"),
        "coarse": Message("allow coarse words"),
    }
    examples = (
        "la mer Noire",
        "un mot de vous --mechanism spoonerism",
        "--theme thon,sole,bar",
        "--topic cuisine",
    )
    layout = Layout({"phrase": "phrase phrases text texte original originals"}, free_text=True)
    key = "puns"
    nothing = Message("no pun")
    separator = " | "

    def label(self, item: Pun) -> str:
        """Return the wordplay."""
        return item.wordplay

    def item_lines(self, styled: Style) -> Iterator[str]:
        """Yield each pun with its score and mechanism, and its original if none was given."""
        width = min(_WIDEST, max(len(pun.wordplay) for pun in self.result))
        for pun in self.result:
            note = f"{pun.score:3} {self.say(_MECHANISMS[pun.mechanism])}"
            if not self.asked["phrase"]:
                note += ", " + self.say(Message("from {original}", original=pun.original))
            yield f"{printable(pun.wordplay):{width}}  {styled(note, 'faint')}"


QUERY = Puns
