"""The command `check`: verify every byte of the installed word index, model and tagger."""

from argparse import ArgumentParser, Namespace

from phonoludic.cli.flags import add_output
from phonoludic.cli.output import BAD_INPUT, YES, print_json, warn, worded
from phonoludic.lexicon.index import shipped_index
from phonoludic.lexicon.packed import INDEX_PATH, MODEL_PATH, TAGGER_PATH, read_verified
from phonoludic.messages import DataError, Message


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    add_output(parser)


def run(arguments: Namespace) -> int:
    """Report on each packed file."""
    status = YES
    for path in (INDEX_PATH, MODEL_PATH, TAGGER_PATH):
        problem = None
        try:
            read_verified(path)
            if path == INDEX_PATH:
                shipped_index()  # it may be whole, and yet stale or of another format
        except DataError as error:
            problem, status = error.message, BAD_INPUT
        if arguments.json:
            print_json({"file": path, "sound": not problem, "problem": problem and worded(problem)})
        elif problem:
            warn(problem)
        else:
            print(worded(Message("{path}: sound", path=path)))
    return status
