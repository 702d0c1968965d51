"""The subcommands. Each is a module, imported only when it runs."""

import sys
from argparse import ArgumentParser, HelpFormatter, RawDescriptionHelpFormatter
from importlib import import_module
from itertools import pairwise
from typing import NoReturn

from phonoludic import __version__
from phonoludic.cli.output import BAD_INPUT, LANGUAGE, default_language, warn
from phonoludic.cli.progress import showing_progress
from phonoludic.locale import languages

_COMMANDS = {
    "match": "do these cards form a word?",
    "ipa": "transcribe words and phrases",
    "judge": "is this answer the expected pun?",
    "homophones": "list the words that sound like a word",
    "splits": "write charades for a word",
    "puns": "find puns on a phrase, or on a theme",
    "pairs": "list every word that a set of cards can make",
    "derive": "show how an accent's rules change a word",
    "find": "list the words whose sound holds a pattern",
    "rhymes": "list the words that rhyme with a word",
    "neighbours": "list the words that are one sound away",
    "minimal-pairs": "list the words that two sounds tell apart",
    "accent": "list, show, compare and test accents",
    "deck": "check or print a deck of tiles or riddles",
    "play": "play Syllabus or Déconnaissance",
    "serve": "serve the referee and both games to browsers and phones",
    "check": "verify the installed word index and model",
}


def run_command(arguments: list[str]) -> int:
    """Run the subcommand that the arguments name, and return its status."""
    LANGUAGE.set(_language_in(arguments))
    if not arguments or arguments[0] not in _COMMANDS:
        _explain_commands(arguments)
    name = arguments[0]
    command = import_module(f"phonoludic.cli.{name.replace('-', '_')}")
    parser = _Parser(f"phonoludic {name}", command.__doc__)
    command.add_arguments(parser)
    with showing_progress():
        status: int = command.run(parser.parse_intermixed_args(arguments[1:]))
    return status


def _language_in(arguments: list[str]) -> str:
    """It is needed before the parser is, whose help and errors it words."""
    words = [part for argument in arguments for part in argument.split("=", 1)]
    asked = [value for flag, value in pairwise(words) if flag == "--lang" and value in languages()]
    return asked[-1] if asked else default_language()


def _explain_commands(arguments: list[str]) -> NoReturn:
    parser = _Parser("phonoludic", "A referee for French word games, by ear.")
    parser.add_argument("--version", action="version", version=f"phonoludic {__version__}")
    commands = parser.add_subparsers(metavar="COMMAND")
    for name, summary in _COMMANDS.items():
        commands.add_parser(name, help=summary)
    parser.parse_args(arguments)
    parser.print_help(sys.stderr)
    sys.exit(BAD_INPUT)


def _formatter(prog: str) -> HelpFormatter:
    # A fixed width spares argparse the import of shutil, a tenth of the start-up.
    return RawDescriptionHelpFormatter(prog, width=80)


class _Parser(ArgumentParser):
    def __init__(self, prog: str, description: str | None = None, **_: object) -> None:
        super().__init__(
            prog, description=description, formatter_class=_formatter, allow_abbrev=False
        )

    def error(self, message: str) -> NoReturn:
        warn(f"{message[:200]} (see {self.prog} --help)")
        sys.exit(BAD_INPUT)
