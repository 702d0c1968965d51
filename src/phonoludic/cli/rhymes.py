"""List the words that rhyme with a word, richest rhyme first.

phonoludic rhymes fromage
phonoludic rhymes amour --shared 3 --syllables 2"""

from argparse import ArgumentParser, Namespace

from phonoludic.cli import asking, options
from phonoludic.cli.sheet import Sheet, word_columns
from phonoludic.cli.word_lines import ONE_WORD, show_words
from phonoludic.queries.listed import Listed
from phonoludic.queries.rhymes import COMMAND
from phonoludic.search.rhymes import Rhyme

LAYOUT = ONE_WORD
_SHEET = Sheet(f"{word_columns('word')} shared gender", "rhymes")
_NONE = {"en": "no rhyme", "fr": "aucune rime"}
_FEWER = {"en": "; try --shared 1", "fr": " ; essayez --shared 1"}
_NOTE = {"en": "{} shared, {}", "fr": "{} en commun, {}"}
_FRENCH = {"masculine": "masculine", "feminine": "féminine"}


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    options.add_word(parser)
    parser.add_argument(
        "--shared", metavar="N", type=int, default=2, help="the fewest sounds shared (default: 2)"
    )
    options.add_syllables(parser)
    options.add_limit(parser, 50)
    options.add_word_search(parser)


def run(arguments: Namespace) -> int:
    """Answer one query, or each of a file's."""
    return asking.run(arguments, COMMAND, _show, LAYOUT, _SHEET)


def _show(result: Listed[Rhyme], arguments: Namespace) -> int:
    language = arguments.lang

    def note(rhyme: Rhyme) -> str:
        gender = _FRENCH[rhyme.gender] if language == "fr" else rhyme.gender
        return _NOTE[language].format(rhyme.shared, gender)

    none = {language: _NONE[language] + _FEWER[language] * (arguments.shared > 1)}
    words = [rhyme.word for rhyme in result.found]
    return show_words(result.asked, words, lambda: [*map(note, result.found)], none, arguments)
