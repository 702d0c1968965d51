"""Transcribe French into IPA.

phonoludic ipa oiseau"""

from argparse import ArgumentParser, Namespace

from phonoludic.cli import options
from phonoludic.cli.output import YES, print_json
from phonoludic.g2p.word import to_ipa


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument("text", metavar="TEXT", nargs="+")
    options.add_output(parser)


def run(arguments: Namespace) -> int:
    """Transcribe the text."""
    text = " ".join(arguments.text)
    ipa = to_ipa(text)
    if arguments.json:
        print_json({"text": text, "ipa": ipa})
    else:
        print(ipa)
    return YES
