"""List the words that sound like a word, each with the rules that make the two alike.

phonoludic homophones ver
phonoludic homophones patte --accent quebec"""

from argparse import ArgumentParser, Namespace

from phonoludic.cli import asking, options
from phonoludic.cli.match import rarity
from phonoludic.cli.output import NO, YES, styled
from phonoludic.queries import Reply
from phonoludic.queries.homophones import COMMAND, Homophones
from phonoludic.text.layout import Layout
from phonoludic.text.typed import printable

LAYOUT = Layout({"word": "word words mot mots"})
_NONE = {"en": "no homophone", "fr": "aucun homophone"}


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument("word", metavar="WORD", nargs="?")
    options.add_accent(parser)
    options.add_vocabulary(parser)
    options.add_files(parser)
    options.add_output(parser)


def run(arguments: Namespace) -> int:
    """Answer one query, or each of a file's."""
    return asking.run(arguments, COMMAND, _show, LAYOUT)


def _show(reply: Reply[Homophones], arguments: Namespace) -> int:
    result, words = reply.result, reply.result.found
    if arguments.json:
        asking.print_listing(reply.answer, "homophones", arguments)
    elif arguments.file or not words:
        listed = ", ".join(word.spelling for word in words) or _NONE[arguments.lang]
        asking.print_text(printable(f"{result.word}: {listed}"), arguments)
    else:
        width = max(len(word.spelling) for word in words)
        for word, names in zip(words, result.merging_rules(), strict=True):
            rules = ", ".join(names)
            line = f"{printable(word.spelling):{width}}  /{word.ipa}/{rarity(word)}"
            print(f"{line}  {styled(f'[{rules}]', 'faint')}" if rules else line)
    return YES if words else NO
