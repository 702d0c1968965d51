"""Running a query command once from its arguments, or once for each row of --file."""

from argparse import Namespace
from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeVar

from phonoludic._errors import InputError
from phonoludic._record import Value
from phonoludic.cli.options import load_files
from phonoludic.cli.output import NO, YES, print_json

_Result = TypeVar("_Result", bound=Value)
CARD_HEADINGS = (
    "card cards carte cartes syllable syllables syllabe syllabes tile tuile first second third "
    "left right premiere deuxieme seconde troisieme gauche droite pair pairs paire paires "
    "firstcard secondcard premierecarte deuxiemecarte secondecarte carda cardb cartea carteb"
)


class Shape(NamedTuple):
    """What a command's query is made of. Each name is an argument of the command."""

    columns: Mapping[str, str]  # with the headings that it may have in a table
    required: tuple[str, ...]
    options: tuple[str, ...]  # what a JSON line may set besides
    free_text: bool = False


def run(arguments: Namespace, shape: Shape, answer: Callable[[Namespace], int]) -> int:
    """Return the status of one query, or for a file 0 if every row was answered."""
    given = [getattr(arguments, name) not in (None, []) for name in shape.required]
    if arguments.file is not None and any(given):
        raise InputError(f"give the {shape.required[0]} or --file, not both")
    if arguments.file is None and not all(given):
        raise InputError(f"give the {' and the '.join(shape.required)}, or --file")
    load_files(arguments)
    if arguments.file is None:
        return answer(arguments)
    from phonoludic.cli.batch import answer_file

    return answer_file(arguments, shape, answer)


def show(result: _Result, describe: Callable[[_Result, str], str], arguments: Namespace) -> int:
    """Print a yes-or-no result, and return its status. Under --file it takes one line."""
    if arguments.json:
        print_json(result)
    else:
        text = describe(result, arguments.lang)
        print(text if arguments.file is None else text.replace("\n", ""))
    return YES if result else NO
