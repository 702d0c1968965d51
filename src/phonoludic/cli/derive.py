"""Show how an accent's rules lead from a text's underlying form to what is said.

phonoludic derive petite --accent quebec"""

from argparse import ArgumentParser, Namespace

from phonoludic.cli import asking, options
from phonoludic.cli.ipa import LAYOUT
from phonoludic.cli.output import YES
from phonoludic.cli.sheet import Sheet
from phonoludic.messages import printable
from phonoludic.queries.derive import COMMAND, Derivation


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument("text", metavar="TEXT", nargs="*", help="words, or IPA between slashes")
    options.add_accent(parser)
    options.add_files(parser)
    options.add_output(parser, csv=True)


def run(arguments: Namespace) -> int:
    """Answer one query, or each of a file's."""
    arguments.text = " ".join(arguments.text) or None
    sheet = Sheet("rule ipa", "steps")
    return asking.run(arguments, COMMAND, _show, LAYOUT, sheet, remark=lambda r, _: r.warning)


def _show(result: Derivation, arguments: Namespace) -> int:
    if arguments.file:
        steps = " > ".join(f"/{step.ipa}/ [{step.rule}]" for step in result.steps)
        asking.print_text(printable(f"{result.text}: {steps}"), arguments)
    else:
        width = max(len(step.rule) for step in result.steps)
        for step in result.steps:
            print(printable(f"{step.rule:{width}}  {step.ipa}"))
    return YES
