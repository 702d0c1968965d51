"""Judge an answer to a Déconnaissance riddle: is it the wordplay, or only the original?

phonoludic judge "victor ubleau" "Victor Hublot" --original "Victor Hugo"
"""

from argparse import ArgumentParser, Namespace
from functools import partial

from phonoludic.cli import asking, options
from phonoludic.cli.output import styled
from phonoludic.cli.sheet import Sheet
from phonoludic.judging.result import Judgement, Verdict
from phonoludic.messages import printable
from phonoludic.queries.judge import COMMAND
from phonoludic.text.layout import Layout, echo_of

VERDICTS = {
    Verdict.CORRECT: {"en": "correct", "fr": "correct"},
    Verdict.NO_WORDPLAY: {"en": "no_wordplay", "fr": "sans jeu de mots"},
    Verdict.UNCLEAR: {"en": "unclear", "fr": "incertain"},
    Verdict.WRONG: {"en": "wrong", "fr": "faux"},
}
_DECIDED = {"en": "  decided by: ", "fr": "  passage décisif : "}
_COLUMNS = {
    "answer": "answer answers reponse reponses proposition guess essai reponsedujoueur",
    "wordplay": "wordplay jeudemots jeudemot calembour pun solution attendu expected",
    "original": "original originale origine",
}
LAYOUT = Layout(
    _COLUMNS,
    positional=3,
    required=("answer", "wordplay"),
    telltale=echo_of("original", "wordplay"),
)
_SHEET = Sheet("answer wordplay original verdict score reason")


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument("answer", metavar="ANSWER", nargs="?")
    parser.add_argument(
        "wordplay", metavar="WORDPLAY", nargs="?", help="in quotes, like the answer"
    )
    parser.add_argument(
        "--also", metavar="W", action="append", default=[], help="another right answer"
    )
    parser.add_argument("--original", metavar="O", help="the phrase that the wordplay distorts")
    parser.add_argument("--spoken", action="store_true", help="a transcript: only sound counts")
    options.add_accent(parser)
    options.add_files(parser)
    options.add_output(parser, csv=True)


def run(arguments: Namespace) -> int:
    """Answer one query, or each of a file's."""
    show = partial(asking.show_yes_or_no, described)
    return asking.run(arguments, COMMAND, show, LAYOUT, _SHEET, also=arguments.also)


def described(result: Judgement, language: str) -> str:
    """Return a judgement as the shell shows it."""
    verdict = styled(VERDICTS[result.verdict][language], "yes" if result else "no")
    text = f"{verdict} ({result.score}/100). {result.explain(language)}"
    return f"{text}\n{_DECIDED[language]}{printable(result.stretch)}" if result.stretch else text
