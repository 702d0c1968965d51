"""Write charades: the cards that make a word, everyday words first.

phonoludic splits chapeau
phonoludic splits cinéma --parts 3"""

from argparse import ArgumentParser, Namespace

from phonoludic.cli import asking, options
from phonoludic.cli.output import NO, YES
from phonoludic.queries import Reply
from phonoludic.queries.splits import COMMAND, Splits
from phonoludic.text.layout import Layout
from phonoludic.text.typed import printable

LAYOUT = Layout({"word": "word words mot mots"})
_NONE = {"en": "no split into {} cards", "fr": "aucun découpage en {} cartes"}
_UNKNOWN = {"en": "not in the lexicon", "fr": "absent du lexique"}


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument("word", metavar="WORD", nargs="?")
    parser.add_argument("--parts", metavar="N", type=int, default=2, help="cards (default: 2)")
    parser.add_argument("--limit", metavar="N", type=int, default=20, help="results (default: 20)")
    options.add_rules(parser)
    options.add_accent(parser)
    options.add_files(parser)
    options.add_output(parser)


def run(arguments: Namespace) -> int:
    """Answer one query, or each of a file's."""
    return asking.run(arguments, COMMAND, _show, LAYOUT)


def _show(reply: Reply[Splits], arguments: Namespace) -> int:
    result = reply.result
    charades = [" + ".join(split.cards) for split in result.found]
    if arguments.json:
        asking.print_listing(reply.answer, "splits", arguments)
    elif arguments.file or not charades:
        listed = ", ".join(charades) or _why_none(result, arguments.lang)
        asking.print_text(printable(f"{result.word}: {listed}"), arguments)
    else:
        print("\n".join(charades))
    return YES if charades else NO


def _why_none(result: Splits, language: str) -> str:
    return (_NONE if result.word_is_known() else _UNKNOWN)[language].format(result.parts)
