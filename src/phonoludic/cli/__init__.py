"""The `phonoludic` command. Each subcommand is a module, imported only when it runs."""

import sys
from argparse import ArgumentParser, HelpFormatter, RawDescriptionHelpFormatter
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

from phonoludic import __version__
from phonoludic.cli.output import BAD_INPUT, finish_streams, prepare_streams, warn
from phonoludic.cli.progress import showing_progress
from phonoludic.errors import PhonoludicError

_COMMANDS = {
    "match": "do these cards form a word?",
    "ipa": "transcribe words and phrases",
    "judge": "is this answer the expected pun?",
    "homophones": "list the words that sound like a word",
    "splits": "write charades for a word",
    "pairs": "list every word that a set of cards can make",
    "accent": "list, show, compare and test accents",
    "play": "play Syllabus or Déconnaissance",
}
_INTERRUPTED = 130
_PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command. The status is as in grep: 0 for yes, 1 for no, 2 for bad input."""
    prepare_streams()
    try:
        status = _run(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except BrokenPipeError:
        return _PIPE_CLOSED
    except (PhonoludicError, OSError) as error:
        problem = str(error)
    except MemoryError:
        problem = "there is not enough memory for this input"
    except KeyboardInterrupt:
        return _INTERRUPTED
    else:
        return status
    finally:
        finish_streams()
    # Said only now, when the memory that the error held is free again.
    with suppress(OSError):
        warn(problem)
    finish_streams()
    return BAD_INPUT


def _run(arguments: list[str]) -> int:
    if not arguments or arguments[0] not in _COMMANDS:
        _explain_commands(arguments)
    name = arguments[0]
    command = import_module(f"phonoludic.cli.{name}")
    parser = _Parser(f"phonoludic {name}", command.__doc__)
    command.add_arguments(parser)
    with showing_progress():
        status: int = command.run(parser.parse_intermixed_args(arguments[1:]))
    return status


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
