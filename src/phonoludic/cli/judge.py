"""Judge an answer to a Déconnaissance riddle: is it the wordplay, or only the original?

phonoludic judge "victor ubleau" "Victor Hublot" --original "Victor Hugo"
"""

from argparse import ArgumentParser, Namespace

from phonoludic.cli import options, queries
from phonoludic.cli.output import styled
from phonoludic.judging.judge import judge
from phonoludic.judging.result import Judgement, Verdict
from phonoludic.text.typed import printable

VERDICTS = {
    Verdict.CORRECT: {"en": "correct", "fr": "correct"},
    Verdict.NO_WORDPLAY: {"en": "no_wordplay", "fr": "sans jeu de mots"},
    Verdict.UNCLEAR: {"en": "unclear", "fr": "incertain"},
    Verdict.WRONG: {"en": "wrong", "fr": "faux"},
}
_DECIDED = {"en": "  decided by: ", "fr": "  passage décisif : "}
_QUERY = queries.Shape(
    columns={
        "answer": "answer answers reponse reponses proposition",
        "wordplay": "wordplay jeudemots jeudemot calembour pun solution attendu expected",
        "original": "original originale origine",
    },
    required=("answer", "wordplay"),
    options=("spoken", "accent"),
)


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
    options.add_output(parser)


def run(arguments: Namespace) -> int:
    """Answer one query, or each of a file's."""
    return queries.run(arguments, _QUERY, _answer)


def _answer(arguments: Namespace) -> int:
    wordplay = arguments.wordplay  # a JSON line may give a list
    result = judge(
        arguments.answer,
        [wordplay, *arguments.also] if isinstance(wordplay, str) else wordplay,
        original=arguments.original,
        spoken=arguments.spoken,
        accent=arguments.accent,
        lexicon=arguments.lexicon,
    )
    return queries.show(result, described, arguments)


def described(result: Judgement, language: str) -> str:
    """Return a judgement as the shell shows it."""
    verdict = styled(VERDICTS[result.verdict][language], "yes" if result else "no")
    text = f"{verdict} ({result.score}/100). {result.explain(language)}"
    return f"{text}\n{_DECIDED[language]}{printable(result._stretch)}" if result._stretch else text
