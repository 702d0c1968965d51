"""Flags that commands declare by hand."""

from argparse import ArgumentParser

from phonoludic.cli.flags import add_output

__all__ = ["add_accent", "add_output"]


def add_accent(parser: ArgumentParser) -> None:
    """Add --accent."""
    parser.add_argument(
        "--accent", metavar="A", default="standard", help="an accent's name, or a rule file"
    )
