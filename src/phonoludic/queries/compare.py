"""Do two texts sound the same?"""

from collections.abc import Iterator

from phonoludic.asking.query import Query, Style
from phonoludic.judging.compare import Comparison, compare
from phonoludic.messages import Message, printable


class Compare(Query[Comparison]):
    """`compare`."""

    function = compare
    summary = Message("do two texts sound the same, or rhyme?")
    help = {
        "first": Message("a word, a phrase in quotes, or /IPA/"),
        "second": Message("what to compare it with"),
    }
    examples = ('"Gall, amant de la reine" "galamment de l\'arène"',)
    columns = "first second same distance rhyme"

    def lines(self, styled: Style) -> Iterator[str]:
        """Yield the answer, and then the words that stand for each other."""
        yield self.file_line(styled)
        for link in self.result.links:
            first = f"{link.first} /{link.first_ipa}/" if link.first else "∅"
            second = f"{link.second} /{link.second_ipa}/" if link.second else "∅"
            yield f"  {printable(first)} {'=' if link.same else '≠'} {printable(second)}"

    def file_line(self, styled: Style, **flags: object) -> str:
        """Return the answer, with the distance if there is one."""
        result = self.result
        answer = styled(result.explain(self.language), "yes" if result else "no")
        apart = self.say(Message("Distance: {distance}.", distance=result.distance))
        return answer if result else f"{answer} {apart}"


QUERY = Compare
