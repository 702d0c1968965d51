"""The files that a command is given: tables of rows, word lists and rule files."""

import os
import stat
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from typing import BinaryIO

from phonoludic.cli.output import warn
from phonoludic.g2p.user_words import Lexicon
from phonoludic.lexicon.store import SHIPPED
from phonoludic.messages import InputError, quoted
from phonoludic.phonology.accent import Accent, accent_names
from phonoludic.text.files import Arrival, Lines, open_lines
from phonoludic.text.layout import Layout
from phonoludic.text.table import Row, read_rows


def add_word_lists(parser: ArgumentParser) -> None:
    """Add the options that `load_files` makes a lexicon of."""
    parser.add_argument("--words", dest="lexicon", metavar="FILE", help="words to add or to bar")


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


def rows_of(path: str, layout: Layout, *, replying: bool = False) -> Iterator[Row]:
    """Yield the rows of a file, or of stdin as they arrive.

    With `replying`, a program at the other end of a pipe is owed a reply to every line.
    """
    notice = notices_about(path)
    if path != "-":
        with open_lines(path, notice=notice, is_word=SHIPPED.has_word) as lines:
            yield from read_rows(lines, layout)
        return
    if sys.stdin is None:
        raise InputError("there is no stdin to read")
    piped = Arrival.CONVERSATION if replying else Arrival.STREAM
    arrival = Arrival.FILE if _is_a_file(sys.stdin.buffer) else piped
    lines = Lines(
        sys.stdin.buffer, "stdin", arrival=arrival, notice=notice, is_word=SHIPPED.has_word
    )
    yield from read_rows(lines, layout)


def _is_a_file(stream: BinaryIO) -> bool:
    try:  # Windows calls its pipes seekable.
        return stat.S_ISREG(os.fstat(stream.fileno()).st_mode)
    except (OSError, ValueError):
        return stream.seekable()
