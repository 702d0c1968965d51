"""Verify every byte of the installed word index, model and tagger.

The status is 0 if all are sound, and 2 if not."""

from argparse import ArgumentParser, Namespace

from phonoludic.cli.options import add_output
from phonoludic.cli.output import BAD_INPUT, YES, print_json, warn
from phonoludic.g2p.model_file import MODEL_PATH, TAGGER_PATH, read_model
from phonoludic.lexicon.index import INDEX_PATH, open_index
from phonoludic.lexicon.inputs import check_fresh
from phonoludic.messages import DataError, printable

_SOUND = {"en": "{}: sound", "fr": "{} : intact"}


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    add_output(parser)


def run(arguments: Namespace) -> int:
    """Report on each packed file."""
    status = YES
    for path, verify in (
        (INDEX_PATH, _verify_index),
        (MODEL_PATH, read_model),
        (TAGGER_PATH, read_model),
    ):
        problem = None
        try:
            verify(path)
        except DataError as error:
            problem, status = str(error), BAD_INPUT
        if arguments.json:
            print_json({"file": path, "sound": problem is None, "problem": problem})
        elif problem:
            warn(problem)
        else:
            print(printable(_SOUND[arguments.lang].format(path)))
    return status


def _verify_index(path: str) -> None:
    index = open_index(path)
    index.verify_all()
    check_fresh(path, index.digest)
