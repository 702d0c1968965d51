"""The options that several commands share."""

from argparse import ArgumentParser

from phonoludic.cli.output import default_language
from phonoludic.cli.user_files import add_word_lists
from phonoludic.text.language import LANGUAGES


def add_output(parser: ArgumentParser, *, csv: bool = False) -> None:
    """Add --json and --lang, and --csv for a command whose answers make a table."""
    formats = parser.add_mutually_exclusive_group()
    formats.add_argument("--json", action="store_true", help="print one JSON object a line")
    if csv:
        formats.add_argument("--csv", action="store_true", help="print a table")
    parser.add_argument(
        "--lang", choices=LANGUAGES, default=default_language(), help="language of explanations"
    )


def add_rules(parser: ArgumentParser) -> None:
    """Add --rules and its short form --strict."""
    group = parser.add_mutually_exclusive_group()
    group.add_argument(
        "--rules", metavar="R", default="standard", help="standard, forts-en-theme or by-ear"
    )
    group.add_argument(
        "--strict",
        dest="rules",
        action="store_const",
        const="forts-en-theme",
        help="the same as --rules forts-en-theme",
    )


def add_accent(parser: ArgumentParser) -> None:
    """Add --accent."""
    parser.add_argument(
        "--accent", metavar="A", default="standard", help="an accent's name, or a rule file"
    )


def add_vocabulary(parser: ArgumentParser, default: str = "dictionary") -> None:
    """Add --vocabulary."""
    parser.add_argument(
        "--vocabulary",
        metavar="V",
        default=default,
        help=f"common, dictionary or all (default: {default})",
    )


def add_files(parser: ArgumentParser, content: str = "one query a row") -> None:
    """Add --file and --words."""
    parser.add_argument("--file", metavar="PATH", help=f"read {content}; - is stdin")
    parser.add_argument(
        "--numbered", action="store_true", help="start each answer with its line in the file"
    )
    parser.set_defaults(line=None)  # of the row that is being answered
    add_word_lists(parser)


def add_word(parser: ArgumentParser) -> None:
    """Add the word that a command is about."""
    parser.add_argument("word", metavar="WORD", nargs="?", help="or IPA between slashes")


def add_syllables(parser: ArgumentParser) -> None:
    """Add --syllables, as a filter."""
    parser.add_argument("--syllables", metavar="N", type=int, help="only words of N syllables")


def add_limit(parser: ArgumentParser, default: int | None = None) -> None:
    """Add --limit."""
    parser.add_argument(
        "--limit",
        metavar="N",
        type=int,
        default=default,
        help=f"results (default: {default or 'all'})",
    )


def add_word_search(parser: ArgumentParser) -> None:
    """Add the options of the commands that go through the familiar words."""
    add_accent(parser)
    add_vocabulary(parser, default="common")
    add_files(parser)
    add_output(parser, csv=True)
