"""Find puns on a phrase, or plant a theme's words in known expressions, titles and names.

phonoludic puns la mer Noire
phonoludic puns un mot de vous --mechanism spoonerism
phonoludic puns --theme thon,sole,bar"""

from argparse import ArgumentParser, Namespace

from phonoludic.cli import asking, options
from phonoludic.cli.output import NO, YES, styled
from phonoludic.cli.sheet import Sheet
from phonoludic.messages import printable
from phonoludic.queries.listed import Listed
from phonoludic.queries.puns import COMMAND
from phonoludic.text.layout import Layout
from phonoludic.wordplay.mechanism import Mechanism
from phonoludic.wordplay.puns import Pun

LAYOUT = Layout({"phrase": "phrase phrases text texte original originals"}, free_text=True)
_SHEET = Sheet("wordplay original mechanism score", "puns")
_NONE = {"en": "no pun", "fr": "aucun jeu de mots"}
_WIDEST = 50


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument("phrase", metavar="PHRASE", nargs="*")
    parser.add_argument("--mechanism", choices=[*map(str, Mechanism)])
    parser.add_argument(
        "--theme", metavar="W", action="append", default=[], help="words to plant, with commas"
    )
    parser.add_argument("--coarse", action="store_true", help="allow coarse words")
    options.add_limit(parser, 20)
    options.add_accent(parser)
    options.add_files(parser)
    options.add_output(parser, csv=True)


def run(arguments: Namespace) -> int:
    """Answer one query, or each of a file's."""
    arguments.phrase = " ".join(arguments.phrase) or None
    arguments.theme = [word for word in ",".join(arguments.theme).split(",") if word.strip()]
    return asking.run(arguments, COMMAND, _show, LAYOUT, _SHEET)


def _show(result: Listed[Pun], arguments: Namespace) -> int:
    phrase, found = result
    if arguments.file or not found:
        listed = " | ".join(pun.wordplay for pun in found) or _NONE[arguments.lang]
        asking.print_text(printable(f"{phrase}: {listed}" if phrase else listed), arguments)
    else:
        width = min(_WIDEST, max(len(pun.wordplay) for pun in found))
        for pun in found:
            note = f"{pun.score:3} {pun.mechanism}" + ("" if phrase else f", from {pun.original}")
            print(f"{printable(pun.wordplay):{width}}  {styled(printable(note), 'faint')}")
    return YES if found else NO
