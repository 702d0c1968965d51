"""`accent`: list, show, compare and test accents."""

from argparse import ArgumentParser, Namespace

from phonoludic.asking.columns import columns_of
from phonoludic.cli import accent_trial, user_files
from phonoludic.cli.flags import add_flags, add_output, flag_values
from phonoludic.cli.output import YES, placeholder, print_json, styled, warn, worded
from phonoludic.cli.sheet import Sheet
from phonoludic.counts import check_count
from phonoludic.lexicon.store import vocabulary_of
from phonoludic.matching.contrasts import Contrast, contrasts
from phonoludic.messages import InputError, Message, printable
from phonoludic.phonology.accent import Accent, accent_names, accent_summary, accent_text, as_accent
from phonoludic.progress import followed
from phonoludic.queries.accent_compare import AccentCompare

_OPERANDS = {"list": "", "show": "A", "compare": "A B", "test": "A FILE"}
EXAMPLES = ("list", "show midi", "compare standard midi", "test quebec pairs.csv")
_COMPARING = [
    own
    for own in AccentCompare.arguments()
    if own.name in ("limit", "by_lemma", "vocabulary", "family")
]


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    actions = Message(
        "compare gives the homophones that the second accent gains and loses; test checks pairs "
        "marked same or different, and transcriptions"
    )
    parser.add_argument("action", choices=list(_OPERANDS), help=worded(actions))
    accents = Message("an accent's name, or a rule file")
    parser.add_argument("operands", metavar="A", nargs="*", default=[], help=worded(accents))
    add_flags(parser, _COMPARING)
    user_files.add_word_lists(parser)
    add_output(parser, csv=True)


def run(arguments: Namespace) -> int:
    """Do one of the four actions."""
    action, operands = arguments.action, arguments.operands
    wanted = [placeholder(name) for name in _OPERANDS[action].split()]
    if len(operands) != len(wanted):
        raise InputError("usage: phonoludic accent {form}", form=" ".join([action, *wanted]))
    if arguments.csv and action in ("list", "show"):
        raise InputError("--csv is for compare and test")
    user_files.load_files(arguments)
    if action == "list":
        return _list(arguments)
    accent = as_accent(user_files.accent_argument(operands[0], arguments.encoding))
    if action == "compare":
        other = user_files.accent_argument(operands[1], arguments.encoding)
        return _compare(accent, as_accent(other), arguments)
    if action == "test":
        return accent_trial.check(accent, operands[1], arguments)
    return _show(accent, arguments)


def _list(arguments: Namespace) -> int:
    width = max(map(len, accent_names()))
    for name in accent_names():
        if arguments.json:
            print_json(as_accent(name).to_dict())
        else:
            print(f"{name:{width}}  {worded(accent_summary(name))}")
    return YES


def _show(accent: Accent, arguments: Namespace) -> int:
    if arguments.json:
        print_json(accent.to_dict())
    elif arguments.operands[0] in accent_names():
        print(accent_text(accent.name), end="")
    else:
        print("\n".join(map(printable, accent.rules)))
    return YES


def _compare(first: Accent, second: Accent, arguments: Namespace) -> int:
    """Print the commonest pairs of each side as text, or by default all of them as data."""
    given = flag_values(arguments, _COMPARING)
    if not (arguments.json or arguments.csv):
        answered = AccentCompare(given | {"base": first, "accent": second}, arguments.lang)
        print(*answered.lines(styled), sep="\n", flush=True)
        for remark in answered.remarks():
            warn(remark)
        return YES
    asked, limit = AccentCompare.defaults() | given, given.get("limit")
    check_count("limit", limit, 0, optional=True)
    words = vocabulary_of(asked["vocabulary"], None, asked["family"])
    found = contrasts((first, second), words, by_lemma=asked["by_lemma"])
    sheet, counts = Sheet(columns_of(Contrast)), [0, 0]
    if arguments.csv:
        sheet.print_header()
    show = print_json if arguments.json else sheet.print_row
    for side, contrast in followed(found, "pairs"):
        if limit is None or counts[side] < limit:
            counts[side] += 1
            show(contrast.to_dict())
    return YES
