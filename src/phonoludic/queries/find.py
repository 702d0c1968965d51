"""Which words hold this pattern?"""

from collections.abc import Iterator
from typing import Any

from phonoludic.asking.listing import WordListing
from phonoludic.counts import first_of
from phonoludic.lexicon.grammar import PARTS_OF_SPEECH
from phonoludic.lexicon.word import Word
from phonoludic.messages import Message
from phonoludic.search.finding import find_words
from phonoludic.text.layout import Layout


class Find(WordListing):
    """`find`."""

    function = find_words
    summary = Message("list the words whose sound holds a pattern")
    help = {
        "pattern": Message(
            "in quotes, written like the context of a rule: # is the edge of the word, and . of a "
            "syllable. With none, every word is listed"
        ),
        "part_of_speech": Message("a word's commonest: {choices}", choices=list(PARTS_OF_SPEECH)),
        "syllables": Message("only words of N syllables"),
    }
    examples = ('"a ʒ #"', '"# p ::vowel:: t #"', '"# [+nasal]" --part-of-speech noun')
    layout = Layout({"pattern": "pattern patterns motif motifs"}, free_text=True)
    key = "words"
    nothing = Message("no word")

    def call(self, *, limit: int | None = None, **arguments: Any) -> Iterator[Word]:
        """Stop the search at the limit."""
        return first_of(find_words(**arguments), limit)


QUERY = Find
