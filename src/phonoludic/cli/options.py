"""The options that several commands share."""

import os
from argparse import ArgumentParser, Namespace
from collections.abc import Callable

from phonoludic.cli.output import default_language, warn
from phonoludic.errors import InputError
from phonoludic.g2p.user_words import Lexicon
from phonoludic.lexicon.store import SHIPPED
from phonoludic.phonology.accent import Accent, accent_names
from phonoludic.text.language import LANGUAGES
from phonoludic.text.typed import quoted


def add_output(parser: ArgumentParser, *, csv: bool = False) -> None:
    """Add --json and --lang, and --csv for a command whose answers make a table."""
    formats = parser.add_mutually_exclusive_group()
    formats.add_argument("--json", action="store_true", help="print one JSON object a line")
    if csv:
        formats.add_argument("--csv", action="store_true", help="print a table")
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
    parser.add_argument(
        "--accent", metavar="A", default="standard", help="an accent's name, or a rule file"
    )


def add_vocabulary(parser: ArgumentParser, default: str = "dictionary") -> None:
    """Add --vocabulary."""
    parser.add_argument(
        "--vocabulary",
        metavar="V",
        default=default,
        help=f"common, dictionary or all (default: {default})",
    )


def add_files(parser: ArgumentParser, content: str = "one query a row") -> None:
    """Add --file and --words."""
    parser.add_argument("--file", metavar="PATH", help=f"read {content}; - is stdin")
    parser.add_argument(
        "--numbered", action="store_true", help="start each answer with its line in the file"
    )
    parser.set_defaults(line=None)  # of the row that is being answered
    parser.add_argument("--words", dest="lexicon", metavar="FILE", help="words to add or to bar")


def add_word(parser: ArgumentParser) -> None:
    """Add the word that a command is about."""
    parser.add_argument("word", metavar="WORD", nargs="?", help="or IPA between slashes")


def add_syllables(parser: ArgumentParser) -> None:
    """Add --syllables, as a filter."""
    parser.add_argument("--syllables", metavar="N", type=int, help="only words of N syllables")


def add_limit(parser: ArgumentParser, default: int | None = None) -> None:
    """Add --limit."""
    parser.add_argument(
        "--limit",
        metavar="N",
        type=int,
        default=default,
        help=f"results (default: {default or 'all'})",
    )


def add_word_search(parser: ArgumentParser) -> None:
    """Add the options of the commands that go through the familiar words."""
    add_accent(parser)
    add_vocabulary(parser, default="common")
    add_files(parser)
    add_output(parser, csv=True)


def load_files(arguments: Namespace) -> None:
    """Replace the paths given to --accent and --words with what they hold."""
    if hasattr(arguments, "accent"):
        arguments.accent = accent_argument(arguments.accent)
    if path := getattr(arguments, "lexicon", None):
        arguments.lexicon = Lexicon.from_file(path, notice=notices_about(path))
    elif hasattr(arguments, "lexicon"):
        arguments.lexicon = None


def accent_argument(name: str) -> str | Accent:
    """Return a shipped accent's name, or the accent in a file."""
    if name in accent_names():
        return name
    if os.path.exists(name) or os.sep in name or "." in name:
        return _checked_accent(name)
    choices = ", ".join(accent_names())
    raise InputError(f"unknown accent {quoted(name)}; choose from {choices}, or give a rule file")


def _checked_accent(path: str) -> Accent:
    """Read a rule file, and say what in it can have no effect."""
    from phonoludic.phonology.idle_rules import idle_rule_remarks

    accent = Accent.from_file(path)
    for remark in idle_rule_remarks(accent.compiled):
        notices_about(path)(remark)
    lists = (one for r in accent.compiled for one in (r.only, r.unspoken, *r.spared) if one)
    listed = sorted(frozenset[str]().union(*(one.whole for one in lists)))
    if unknown := [word for word in listed if not SHIPPED.has_word(word)]:
        notices_about(path)(f"listed, but not in the dictionary: {quoted(', '.join(unknown), 200)}")
    return accent


def notices_about(path: str) -> Callable[[str], None]:
    """Return a function that says on stderr what was skipped in a file."""
    return lambda notice: warn(f"{'stdin' if path == '-' else path}, {notice}")
