"""The one command of every query: asked once from its arguments, or for each row of --file."""

from argparse import SUPPRESS, ArgumentParser, Namespace
from typing import Any

from phonoludic.asking.arguments import alternatives, arguments_of
from phonoludic.asking.query import Query
from phonoludic.cli.flags import add_flags, add_output, flag_values, help_of
from phonoludic.cli.output import NO, YES, placeholder, worded
from phonoludic.cli.printer import Printer
from phonoludic.cli.user_files import load_files
from phonoludic.messages import InputError, Message


class QueryCommand:
    """Like the module of any other command, it has `add_arguments` and `run`."""

    def __init__(self, query: type[Query[Any]]) -> None:
        self.query = query
        self.subjects = [own for own in query.arguments() if own.is_subject]
        self.options = [own for own in query.arguments() if not own.is_subject]
        self.text_flags = [own for own in arguments_of(query.lines) if not own.is_subject]

    def add_arguments(self, parser: ArgumentParser) -> None:
        """Declare the subjects, a flag for each option, and the flags of every query."""
        count = "*" if len(self.subjects) == 1 else "?"
        for own in self.subjects:
            shown = placeholder(own.name)
            parser.add_argument(own.name, metavar=shown, nargs=count, help=help_of(own))
        add_flags(parser, [*self.options, *self.text_flags])
        if "rules" in self.query.defaults():
            parser.add_argument(
                "--strict",
                action="store_true",
                default=SUPPRESS,
                help=worded(Message("the same as --rules forts-en-theme")),
            )
        rows = Message("read the rows of a file; - is stdin")
        parser.add_argument("--file", metavar=placeholder("file"), help=worded(rows))
        numbered = Message("start each answer with its line in the file")
        parser.add_argument("--numbered", action="store_true", help=worded(numbered))
        add_output(parser, csv=True)

    def run(self, arguments: Namespace) -> int:
        """Return the status of one query, or for a file 0 if every row was answered."""
        subjects = self._given_subjects(arguments)
        if "strict" in arguments:
            if "rules" in arguments:
                raise InputError("give --rules or --strict, not both")
            arguments.rules = "forts-en-theme"
        load_files(arguments)
        settings = flag_values(arguments, self.options)
        printer = Printer(self.query, arguments, flag_values(arguments, self.text_flags))
        if arguments.file is not None:
            from phonoludic.cli.batch import answer_file  # it would slow a single query's start

            return answer_file(self.query, settings, printer, arguments)
        answered = self.query(settings | subjects, arguments.lang)
        printer.start_table()
        printer.show(answered)
        return YES if answered else NO

    def _given_subjects(self, arguments: Namespace) -> dict[str, Any]:
        given = {}
        for own in self.subjects:
            value = getattr(arguments, own.name)
            if value not in (None, []):
                is_one_text = isinstance(value, list) and str in alternatives(own.annotation)
                given[own.name] = " ".join(value) if is_one_text else value
        names = " ".join(placeholder(own.name) for own in self.subjects)
        if given and arguments.file is not None:
            raise InputError("give {subjects} or --file, not both", subjects=names)
        is_lacking = any(own.is_required and own.name not in given for own in self.subjects)
        if is_lacking and arguments.file is None:
            raise InputError("give {subjects}, or --file", subjects=names)
        return given
