"""Write charades: the cards that make a word or a phrase, things that one can draw first.

phonoludic splits chapeau
phonoludic splits cinéma --parts 3
phonoludic splits anniversaire --parts best"""

from argparse import ArgumentParser, Namespace

from phonoludic.cli import asking, options
from phonoludic.cli.output import NO, YES
from phonoludic.cli.sheet import Sheet
from phonoludic.cli.word_lines import ONE_WORD
from phonoludic.matching.referee import MAX_CARDS
from phonoludic.messages import printable
from phonoludic.queries.splits import COMMAND, Splits

LAYOUT = ONE_WORD
_NONE = {"en": "no split into {} cards", "fr": "aucun découpage en {} cartes"}
_UNKNOWN = {"en": "not in the lexicon", "fr": "absent du lexique"}


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument("word", metavar="WORD", nargs="*", help="or a phrase, or IPA")
    parser.add_argument(
        "--parts", metavar="N", type=_parts, help="cards, or best (default: 2; best for a phrase)"
    )
    options.add_limit(parser, 20)
    options.add_rules(parser)
    options.add_accent(parser)
    options.add_files(parser)
    options.add_output(parser, csv=True)


def run(arguments: Namespace) -> int:
    """Answer one query, or each of a file's."""
    arguments.word = " ".join(arguments.word) or None
    return asking.run(arguments, COMMAND, _show, LAYOUT, Sheet("cards ipa reason", "splits"))


def _parts(text: str) -> int | str:
    return int(text) if text.isdecimal() else text


def _show(result: Splits, arguments: Namespace) -> int:
    charades = [" + ".join(split.cards) for split in result.found]
    if arguments.file or not charades:
        listed = ", ".join(charades) or _why_none(result, arguments.lang)
        asking.print_text(printable(f"{result.word}: {listed}"), arguments)
    else:
        print("\n".join(charades))
    return YES if charades else NO


def _why_none(result: Splits, language: str) -> str:
    parts = result.parts or f"2-{MAX_CARDS}"
    return (_NONE if result.word_is_known() else _UNKNOWN)[language].format(parts)
