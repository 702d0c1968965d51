"""Transcribe French words and phrases into IPA.

phonoludic ipa les oiseaux
phonoludic ipa oiseau --explain"""

from argparse import ArgumentParser, Namespace
from unicodedata import combining

from phonoludic.cli import asking, options
from phonoludic.cli.output import YES, styled, warn
from phonoludic.g2p.reading import Reading
from phonoludic.g2p.transcribe import ENGINES
from phonoludic.queries import Reply
from phonoludic.queries.ipa import COMMAND, Transcription
from phonoludic.text.layout import Layout
from phonoludic.text.typed import printable

LAYOUT = Layout(
    {"text": "text texte texts textes phrase phrases sentence sentences word words mot mots"},
    free_text=True,
)


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument("text", metavar="TEXT", nargs="*", help="words, read as one phrase")
    parser.add_argument("--engine", choices=ENGINES, default="lexicon")
    parser.add_argument("--no-liaison", dest="liaison", action="store_false", help="link no words")
    parser.add_argument("--syllables", action="store_true", help="put a dot between syllables")
    parser.add_argument("--explain", action="store_true", help="show the letters over their sounds")
    options.add_files(parser)
    options.add_output(parser)


def run(arguments: Namespace) -> int:
    """Answer one query, or each of a file's."""
    arguments.text = " ".join(arguments.text) if arguments.text else None
    needs_words = arguments.syllables or arguments.explain
    return asking.run(arguments, COMMAND, _show, LAYOUT, needs_words=needs_words)


def _show(reply: Reply[Transcription], arguments: Namespace) -> int:
    result = reply.result
    if result.warning:
        warn(result.warning)
    if arguments.json:
        asking.print_answer(reply.answer, arguments)
        return YES
    asking.print_text(
        printable(result.syllabified if arguments.syllables else result.ipa), arguments
    )
    for _, reading in result.readings() if arguments.explain else ():
        print(_explained(reading))
    return YES


def _explained(reading: Reading) -> str:
    letters, sounds = "  ", "  "
    for written, said in reading.alignment:
        said = said or "·"
        width = max(_width(written), _width(said)) + 1
        letters += written + " " * (width - _width(written))
        sounds += said + " " * (width - _width(said))
    return f"{printable(letters)} {styled(f'({reading.source})', 'faint')}\n{sounds.rstrip()}"


def _width(text: str) -> int:
    return sum(not combining(character) for character in text)
