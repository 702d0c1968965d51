"""Is this answer the expected pun?"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from phonoludic.asking.query import JsonObject, Query, Style
from phonoludic.judging.judge import judge
from phonoludic.judging.result import Judgement, Verdict
from phonoludic.matching.telltales import echo_of
from phonoludic.messages import Message, in_context
from phonoludic.text.layout import Layout

VERDICTS = {
    Verdict.CORRECT: in_context("verdict", "correct"),
    Verdict.NO_WORDPLAY: in_context("verdict", "no_wordplay"),
    Verdict.UNCLEAR: in_context("verdict", "unclear"),
    Verdict.WRONG: in_context("verdict", "wrong"),
}


class Judge(Query[Judgement]):
    """`judge`."""

    function = judge
    summary = Message("is this answer the expected pun?")
    help = {
        "wordplay": Message("in quotes, like the answer"),
        "original": Message("the phrase that the wordplay distorts"),
        "spoken": Message("a transcript: only sound counts"),
        "also": Message("another right answer"),
    }
    examples = ('"victor ubleau" "Victor Hublot" --original "Victor Hugo"',)
    layout = Layout(
        {
            "answer": "answer answers reponse reponses proposition guess essai reponsedujoueur",
            "wordplay": "wordplay jeudemots jeudemot calembour pun solution attendu expected",
            "original": "original originale origine",
        },
        positional=3,
        required=("answer", "wordplay"),
        telltale=echo_of("original", "wordplay"),
    )
    columns = "answer wordplay original verdict score reason"

    @classmethod
    def from_cells(cls, cells: Mapping[str, list[str]]) -> JsonObject:
        """Take an empty cell for a player who said nothing."""
        return {"answer": ""} | super().from_cells(cells)

    def call(self, *, also: Sequence[str] = (), **arguments: Any) -> Judgement:
        """Add the other right answers, unless the query lists its own."""
        if isinstance(wordplay := arguments["wordplay"], str):
            arguments["wordplay"] = [wordplay, *also]
        return judge(**arguments)

    def lines(self, styled: Style) -> Iterator[str]:
        """Yield the verdict, and the words that decided it."""
        result = self.result
        verdict = styled(self.say(VERDICTS[result.verdict]), "yes" if result else "no")
        yield f"{verdict} ({result.score}/100). {result.explain(self.language)}"
        if result.stretch:
            yield "  " + self.say(Message("decided by: {words}", words=result.stretch))


QUERY = Judge
