"""The queries that list things."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, ClassVar, TypeVar

from phonoludic.asking.query import JsonObject, Query, Style
from phonoludic.counts import check_count
from phonoludic.lexicon.word import Word
from phonoludic.messages import Message, in_context, plural, printable
from phonoludic.text.layout import Layout

ONE_WORD = Layout({"word": "word words mot mots"})
WORD_HELP = {"word": Message("a word, or IPA between slashes")}
_WIDEST_WORD = 24  # a long expression overflows its column, so as not to widen every line
_Item = TypeVar("_Item")


class Listing(Query[list[_Item]]):
    """Its answer has the subjects, the list under `key`, and `more` if a limit may cut the list."""

    key: ClassVar[str]
    nothing: ClassVar[Message] = Message("nothing found")
    separator: ClassVar[str] = ", "
    highest_limit: ClassVar[int | None] = None
    has_more = False

    def find_result(self) -> list[_Item]:
        """Ask for one more than the limit, to learn whether it cuts the list."""
        limit = self.asked.get("limit")
        check_count("limit", limit, 0, optional=True)
        wider = {} if limit in (None, self.highest_limit) else {"limit": self.asked["limit"] + 1}
        found = list(self.call(**self.asked | wider))
        self.has_more = limit is not None and len(found) > limit
        return found[:limit]

    def __bool__(self) -> bool:
        return bool(self.result) or self.has_more

    def answer(self) -> JsonObject:
        """Return what was asked about, and the list."""
        subjects = {name: self.asked[name] or "" for name in self.subjects()}
        more = {"more": self.has_more} if "limit" in self.asked else {}
        return subjects | {self.key: list(self.rows())} | more

    def json_lines(self) -> Iterable[JsonObject]:
        """Return each item on a line of its own."""
        return self.rows()

    def rows(self) -> Iterable[JsonObject]:
        """Return the data of each item."""
        items: Sequence[Any] = self.result
        return (item.to_dict() for item in items)

    def label(self, item: _Item) -> str:
        """Return an item in a few characters."""
        raise NotImplementedError

    def item_lines(self, styled: Style) -> Iterable[str]:
        """Return a line for each item, of which there is at least one."""
        return (printable(self.label(item)) for item in self.result)

    def why_nothing(self) -> Message:
        """Return what to say in the place of an empty list."""
        return self.nothing

    def lines(self, styled: Style) -> Iterable[str]:
        """Return a line for each item, or one that says that there is none."""
        if self.result:
            return self.item_lines(styled)
        return [] if self.has_more else [self.file_line(styled)]

    def file_line(self, styled: Style, **flags: Any) -> str:
        """Return the subject, then the label of each item."""
        listed = self.separator.join(map(self.label, self.result)) or "…"
        found = listed if self else self.why_nothing()
        if subject := self.asked[self.subjects()[0]]:
            return self.say(Message("{subject}: {found}", subject=subject, found=found))
        return printable(found) if isinstance(found, str) else self.say(found)

    def remarks(self) -> Iterator[Message]:
        """Say so when the list is cut by a limit that nobody chose, or that leaves nothing."""
        if self.has_more and not self.result:
            yield Message("there are results, but --limit 0 shows none")
        elif self.has_more and "limit" not in self.given:
            yield plural(
                "only the first result is shown; raise --limit for more",
                "only the first {count:,} results are shown; raise --limit for more",
                count=len(self.result),
            )


class WordListing(Listing[Word]):
    """A list of words, each shown with its IPA."""

    layout = ONE_WORD
    help = WORD_HELP

    def label(self, item: Word) -> str:
        """Return the spelling."""
        return item.spelling

    def item_lines(self, styled: Style) -> Iterable[str]:
        """Return the words in columns."""
        return word_lines(self, [(word, "") for word in self.result], styled)


def word_lines(
    query: Query[Any], noted: Sequence[tuple[Word, str]], styled: Style
) -> Iterator[str]:
    """Yield each word with its IPA and its note."""
    width = min(_WIDEST_WORD, max(len(word.spelling) for word, _ in noted))
    for word, note in noted:
        line = f"{printable(word.spelling):{width}}  /{word.ipa}/{rarity(query, word, styled)}"
        yield f"{line}  {styled(printable(note), 'faint')}" if note else line


def rarity(query: Query[Any], word: Word, styled: Style) -> str:
    """Return what follows a rare word."""
    return styled(f" ({query.say(in_context('word', 'rare'))})", "faint") if word.rare else ""
