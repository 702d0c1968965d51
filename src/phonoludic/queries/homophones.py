"""Which words sound like this one?"""

from collections.abc import Iterable

from phonoludic.asking.listing import WordListing, word_lines
from phonoludic.asking.query import Style
from phonoludic.lexicon.store import vocabulary_of
from phonoludic.matching.homophones import homophones, sounding_like
from phonoludic.messages import Message
from phonoludic.phonology.accent import as_accent


class Homophones(WordListing):
    """`homophones`."""

    function = homophones
    summary = Message("list the words that sound like a word")
    examples = ("ver", "/bɔ̃/", "patte --accent quebec")
    key = "homophones"
    nothing = Message("no homophone")

    def item_lines(self, styled: Style) -> Iterable[str]:
        """Return each word with the accent's rules that make the two alike."""
        asked = self.asked
        accent = as_accent(asked["accent"])
        words = vocabulary_of(asked["vocabulary"], asked["lexicon"], asked["family"])
        notes = {}
        for entry, reading in sounding_like(asked["word"], accent, words):
            names = accent.listener.merging_rules(entry, reading)
            notes[entry.spelling] = f"[{', '.join(names)}]" if names else ""
        return word_lines(self, [(word, notes[word.spelling]) for word in self.result], styled)


QUERY = Homophones
