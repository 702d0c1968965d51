"""List the words whose sound holds a pattern, commonest first. With no pattern, list them all.

A pattern is written like the context of a rule: # is the edge of the word, and . of a syllable.

phonoludic find "a ʒ #"
phonoludic find "# p ::vowel:: t #"
phonoludic find "# [+nasal]" --part-of-speech noun --syllables 1"""

from argparse import ArgumentParser, Namespace

from phonoludic.cli import asking, options
from phonoludic.cli.sheet import WORD_COLUMNS, Sheet
from phonoludic.cli.word_lines import show_words
from phonoludic.lexicon.grammar import PARTS_OF_SPEECH
from phonoludic.lexicon.word import Word
from phonoludic.queries.find import COMMAND
from phonoludic.queries.listed import Listed
from phonoludic.text.layout import Layout

LAYOUT = Layout({"pattern": "pattern patterns motif motifs"}, free_text=True)
_NONE = {"en": "no word", "fr": "aucun mot"}


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument("pattern", metavar="PATTERN", nargs="*", help="in quotes")
    parser.add_argument("--part-of-speech", choices=PARTS_OF_SPEECH, help="a word's commonest")
    options.add_syllables(parser)
    options.add_limit(parser)
    options.add_word_search(parser)


def run(arguments: Namespace) -> int:
    """Answer one query, or each of a file's."""
    arguments.pattern = " ".join(arguments.pattern) or None
    return asking.run(arguments, COMMAND, _show, LAYOUT, Sheet(WORD_COLUMNS, "words"))


def _show(result: Listed[Word], arguments: Namespace) -> int:
    return show_words(*result, lambda: [""] * len(result.found), _NONE, arguments)
