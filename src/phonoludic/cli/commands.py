"""The commands: one for each query, and a few that are modules. Each is imported when it runs."""

import argparse
import sys
from importlib import import_module
from itertools import pairwise
from typing import Any, NoReturn

from phonoludic import __version__
from phonoludic.cli.output import BAD_INPUT, LANGUAGE, default_language, placeholder, warn, worded
from phonoludic.cli.progress import showing_progress
from phonoludic.cli.query import QueryCommand
from phonoludic.locale import languages
from phonoludic.messages import Message, unknown_choice
from phonoludic.queries import query_named, query_names

# Each module has `add_arguments` and `run`, and may have `EXAMPLES`.
_MODULES = {
    "accent": Message("list, show, compare and test accents"),
    "deck": Message("check, print or make a deck of tiles or riddles"),
    "play": Message("play Syllabus or Déconnaissance"),
    "serve": Message("serve the referee and both games to browsers and phones"),
    "check": Message("verify the installed word index and models"),
}
_EXAMPLES = ("match MÂT ROND", "ipa les oiseaux", 'judge "victor ubleau" "Victor Hublot"')
# What argparse says itself, listed so that the catalogues have it.
_ARGPARSE_MESSAGES = (
    Message("usage: "),
    Message("positional arguments"),
    Message("options"),
    Message("show this help message and exit"),
    Message("argument %(argument_name)s: %(message)s"),
    Message("unrecognized arguments: %s"),
    Message("the following arguments are required: %s"),
    Message("expected one argument"),
    Message("ignored explicit argument %r"),
    Message("not allowed with argument %s"),
    Message("invalid %(type)s value: %(value)r"),
    Message("invalid choice: %(value)r (choose from %(choices)s)"),
)


def run_command(arguments: list[str]) -> int:
    """Run the command that the arguments name, and return its status."""
    LANGUAGE.set(_language_in(arguments))
    argparse._ = lambda text: worded(Message(text))  # type: ignore[attr-defined]
    if arguments[:1] == ["--lang"]:  # it may also come before the command
        arguments = [*arguments[2:3], *arguments[:2], *arguments[3:]]
    name = arguments[0] if arguments else ""
    command: Any
    if name in _MODULES:
        command = import_module(f"phonoludic.cli.{name}")
        summary, examples = _MODULES[name], getattr(command, "EXAMPLES", ())
    elif name in query_names() and (query := query_named(name)).is_a_command:
        command = QueryCommand(query)
        summary, examples = query.summary, query.examples
    else:
        _explain_commands(arguments)
    parser = _Parser(f"phonoludic {name}", summary, examples)
    command.add_arguments(parser)
    # Left to find the usage itself, argparse would cut off as many letters as English has.
    parser.usage = parser.format_usage().removeprefix(worded(Message("usage: ")))
    with showing_progress():
        status: int = command.run(parser.parse_intermixed_args(arguments[1:]))
    return status


def _language_in(arguments: list[str]) -> str:
    """It is needed before the parser is, whose help and errors it words."""
    words = [part for argument in arguments for part in argument.split("=", 1)]
    asked = [value for flag, value in pairwise(words) if flag == "--lang" and value in languages()]
    return asked[-1] if asked else default_language()


def _explain_commands(arguments: list[str]) -> NoReturn:
    parser = _Parser("phonoludic", Message("A referee for French word games, by ear."), _EXAMPLES)
    version, told = f"phonoludic {__version__}", Message("show program's version number and exit")
    parser.add_argument("--version", action="version", version=version, help=worded(told))
    parser.add_argument("--lang", choices=languages(), help=argparse.SUPPRESS)
    commands = parser.add_subparsers(
        metavar=placeholder("command"), parser_class=argparse.ArgumentParser
    )
    queries = {name: query_named(name) for name in query_names()}
    summaries = {name: query.summary for name, query in queries.items() if query.is_a_command}
    summaries |= _MODULES
    if arguments and not arguments[0].startswith("-"):
        raise unknown_choice(Message("command"), arguments[0], summaries)
    for name, summary in summaries.items():
        commands.add_parser(name, help=worded(summary))
    parser.parse_args(arguments)
    parser.print_help(sys.stderr)
    sys.exit(BAD_INPUT)


def _formatter(prog: str) -> argparse.HelpFormatter:
    # A fixed width spares argparse the import of shutil, a tenth of the start-up.
    return argparse.RawDescriptionHelpFormatter(prog, width=80)


class _Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, summary: Message, examples: tuple[str, ...]) -> None:
        sentence = worded(summary)
        shown = "".join(f"\n  {prog} {example}".rstrip() for example in examples)
        description = f"{sentence[0].upper()}{sentence[1:]}\n{shown}"
        super().__init__(
            prog, description=description, formatter_class=_formatter, allow_abbrev=False
        )

    def error(self, message: str) -> NoReturn:
        warn(Message("{problem} (see {command} --help)", problem=message[:200], command=self.prog))
        sys.exit(BAD_INPUT)
