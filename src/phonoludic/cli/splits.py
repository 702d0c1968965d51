"""Write charades: the cards that make a word, everyday words first.

phonoludic splits chapeau
phonoludic splits cinéma --parts 3"""

from argparse import ArgumentParser, Namespace

from phonoludic.cli import asking, options
from phonoludic.cli.output import NO, YES
from phonoludic.cli.sheet import Sheet
from phonoludic.cli.word_lines import ONE_WORD
from phonoludic.queries.splits import COMMAND, Splits
from phonoludic.text.typed import printable

LAYOUT = ONE_WORD
_NONE = {"en": "no split into {} cards", "fr": "aucun découpage en {} cartes"}
_UNKNOWN = {"en": "not in the lexicon", "fr": "absent du lexique"}


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    options.add_word(parser)
    parser.add_argument("--parts", metavar="N", type=int, default=2, help="cards (default: 2)")
    options.add_limit(parser, 20)
    options.add_rules(parser)
    options.add_accent(parser)
    options.add_files(parser)
    options.add_output(parser, csv=True)


def run(arguments: Namespace) -> int:
    """Answer one query, or each of a file's."""
    return asking.run(arguments, COMMAND, _show, LAYOUT, Sheet("cards ipa reason", "splits"))


def _show(result: Splits, arguments: Namespace) -> int:
    charades = [" + ".join(split.cards) for split in result.found]
    if arguments.file or not charades:
        listed = ", ".join(charades) or _why_none(result, arguments.lang)
        asking.print_text(printable(f"{result.word}: {listed}"), arguments)
    else:
        print("\n".join(charades))
    return YES if charades else NO


def _why_none(result: Splits, language: str) -> str:
    return (_NONE if result.word_is_known() else _UNKNOWN)[language].format(result.parts)
