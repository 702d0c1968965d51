"""The options that several commands share."""

from argparse import ArgumentParser

from phonoludic.cli.output import default_language
from phonoludic.text.language import LANGUAGES


def add_output(parser: ArgumentParser) -> None:
    """Add --json and --lang."""
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")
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
    parser.add_argument("--accent", metavar="A", default="standard", help="an accent's name")


def add_vocabulary(parser: ArgumentParser, default: str = "dictionary") -> None:
    """Add --vocabulary."""
    parser.add_argument(
        "--vocabulary",
        metavar="V",
        default=default,
        help=f"common, dictionary or all (default: {default})",
    )
