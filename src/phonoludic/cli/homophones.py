"""List the words that sound like a word, each with the rules that make the two alike.

phonoludic homophones ver
phonoludic homophones /bɔ̃/
phonoludic homophones patte --accent quebec"""

from argparse import ArgumentParser, Namespace

from phonoludic.cli import asking, options
from phonoludic.cli.sheet import WORD_COLUMNS, Sheet
from phonoludic.cli.word_lines import ONE_WORD, show_words
from phonoludic.queries.homophones import COMMAND, Homophones

LAYOUT = ONE_WORD
_NONE = {"en": "no homophone", "fr": "aucun homophone"}


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    options.add_word(parser)
    options.add_accent(parser)
    options.add_vocabulary(parser)
    options.add_files(parser)
    options.add_output(parser, csv=True)


def run(arguments: Namespace) -> int:
    """Answer one query, or each of a file's."""
    return asking.run(arguments, COMMAND, _show, LAYOUT, Sheet(WORD_COLUMNS, "homophones"))


def _show(result: Homophones, arguments: Namespace) -> int:
    def rules() -> list[str]:
        return [f"[{', '.join(names)}]" if names else "" for names in result.merging_rules()]

    return show_words(result.word, result.found, rules, _NONE, arguments)
