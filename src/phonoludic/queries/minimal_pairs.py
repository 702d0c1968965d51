"""Which words differ only in these two sounds, and how much does that matter?"""

from collections.abc import Iterable, Iterator
from typing import Any

from phonoludic.asking.columns import columns_of
from phonoludic.asking.listing import Listing
from phonoludic.asking.query import JsonObject, Style
from phonoludic.counts import first_of
from phonoludic.lexicon.word import Word, word_of
from phonoludic.messages import Message, plural, printable
from phonoludic.search.minimal_pairs import Opposition, minimal_pairs
from phonoludic.text.layout import Layout


class MinimalPairs(Listing[tuple[Word, Word]]):
    """`minimal-pairs`."""

    function = minimal_pairs
    summary = Message("list the words that two sounds tell apart, and give the functional load")
    help = dict.fromkeys(["first", "second"], Message("a sound, in IPA"))
    examples = ("y u", "e ɛ --accent conservative")
    layout = Layout(
        {"first": "first premier firstsound premierson", "second": "second deuxieme secondsound"},
        positional=2,
        required=("first", "second"),
    )
    columns = f"{columns_of(Word, 'first')} {columns_of(Word, 'second')}"
    key = "minimal_pairs"

    def call(self, *, limit: int | None = None, **arguments: Any) -> list[tuple[Word, Word]]:
        """Get the pairs and the load from one search."""
        self._opposition = Opposition(**arguments)
        self._load = self._opposition.load()
        pairs = first_of(self._opposition.pairs, limit)
        return [(word_of(one), word_of(other)) for one, other in pairs]

    def answer(self) -> JsonObject:
        """Return the pairs with their load."""
        return super().answer() | {"load": self._load.to_dict()}

    def json_lines(self) -> Iterable[JsonObject]:
        """Return one object in all, so as to give the load."""
        return [self.answer()]

    def rows(self) -> Iterable[JsonObject]:
        """Return the two words of each pair."""
        return ({"first": one.to_dict(), "second": other.to_dict()} for one, other in self.result)

    def lines(self, styled: Style) -> Iterator[str]:
        """Yield the pairs, and then their load."""
        count = len(self.result)
        for one, other in self._opposition.pairs[:count]:
            sounds = f"/{self._opposition.ipa_of(one)}/ /{self._opposition.ipa_of(other)}/"
            yield f"{printable(f'{one.spelling}, {other.spelling}'):32} {styled(sounds, 'faint')}"
        yield self.file_line(styled)

    def file_line(self, styled: Style, **flags: Any) -> str:
        """Return the load alone."""
        return styled(self.say(self._load_message()), "strong")

    def remarks(self) -> Iterator[Message]:
        """Say nothing of a limit, since the load counts every pair."""
        return iter(())

    def table_remarks(self) -> Iterable[Message]:
        """Return the load."""
        return [self._load_message()]

    def _load_message(self) -> Message:
        load = plural(
            "/{first}/ and /{second}/: {count:,} minimal pair; merging them loses {share:.3%} "
            "of word entropy",
            "/{first}/ and /{second}/: {count:,} minimal pairs; merging them loses {share:.3%} "
            "of word entropy",
            count=self._load.pairs,
            share=self._load.entropy,
            **{name: self.asked[name].strip("/[] ") for name in self.subjects()},
        )
        if self._load.pairs or self.asked["accent"] != "standard":
            return load
        return Message("{load}. The accent conservative keeps more contrasts", load=load)


QUERY = MinimalPairs
