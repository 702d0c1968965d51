"""List the words that differ from a word by one sound: added, removed or changed.

phonoludic neighbours poisson"""

from argparse import ArgumentParser, Namespace

from phonoludic.cli import asking, options
from phonoludic.cli.sheet import WORD_COLUMNS, Sheet
from phonoludic.cli.word_lines import ONE_WORD, show_words
from phonoludic.lexicon.word import Word
from phonoludic.queries.listed import Listed
from phonoludic.queries.neighbours import COMMAND

LAYOUT = ONE_WORD
_NONE = {"en": "no neighbour", "fr": "aucun voisin"}


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    options.add_word(parser)
    options.add_word_search(parser)


def run(arguments: Namespace) -> int:
    """Answer one query, or each of a file's."""
    return asking.run(arguments, COMMAND, _show, LAYOUT, Sheet(WORD_COLUMNS, "neighbours"))


def _show(result: Listed[Word], arguments: Namespace) -> int:
    return show_words(*result, lambda: [""] * len(result.found), _NONE, arguments)
