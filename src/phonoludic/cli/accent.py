"""Work with accents. A and B are names or rule files.

phonoludic accent list
phonoludic accent show A
phonoludic accent compare A B    the homophones that B gains and loses
phonoludic accent test A FILE    check pairs marked same or different, and transcriptions"""

from argparse import ArgumentParser, Namespace

from phonoludic.cli import accent_compare, accent_test, options, user_files
from phonoludic.cli.output import YES, print_json
from phonoludic.messages import InputError, printable
from phonoludic.phonology.accent import Accent, accent_names, accent_text, as_accent

_OPERANDS = {"list": "", "show": "A", "compare": "A B", "test": "A FILE"}


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument("action", choices=list(_OPERANDS))
    parser.add_argument("operands", metavar="A", nargs="*")
    parser.add_argument(
        "--limit",
        metavar="N",
        type=int,
        help="pairs to list each way (default: 20; all with --json or --csv)",
    )
    parser.add_argument(
        "--by-lemma", action="store_true", help="compare: count each two lemmas once"
    )
    options.add_vocabulary(parser, default="common")
    parser.add_argument("--words", dest="lexicon", metavar="FILE", help="words to add, for test")
    options.add_output(parser, csv=True)


def run(arguments: Namespace) -> int:
    """Do one of the four actions."""
    action, operands = arguments.action, arguments.operands
    if len(operands) != len(_OPERANDS[action].split()):
        raise InputError(f"usage: phonoludic accent {action} {_OPERANDS[action]}")
    if arguments.csv and action in ("list", "show"):
        raise InputError("--csv is for compare and test")
    user_files.load_files(arguments)
    if action == "list":
        return _list(arguments)
    accent = as_accent(user_files.accent_argument(operands[0]))
    if action == "compare":
        other = as_accent(user_files.accent_argument(operands[1]))
        return accent_compare.compare(accent, other, arguments)
    if action == "test":
        return accent_test.check(accent, operands[1], arguments)
    return _show(accent, arguments)


def _list(arguments: Namespace) -> int:
    width = max(map(len, accent_names()))
    for name in accent_names():
        if arguments.json:
            print_json(as_accent(name).to_dict())
        else:
            print(f"{name:{width}}  {accent_text(name).splitlines()[0].removeprefix('% ')}")
    return YES


def _show(accent: Accent, arguments: Namespace) -> int:
    if arguments.json:
        print_json(accent.to_dict())
    elif arguments.operands[0] in accent_names():
        print(accent_text(accent.name), end="")
    else:
        print("\n".join(map(printable, accent.rules)))
    return YES
