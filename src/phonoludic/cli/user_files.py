"""The files that a command is given: tables of rows, word lists and rule files."""

import codecs
import os
import stat
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, BinaryIO

from phonoludic.cli.output import placeholder, warn, worded
from phonoludic.g2p.user_words import Lexicon
from phonoludic.lexicon.store import SHIPPED
from phonoludic.messages import InputError, Message, Notice, Remark, quoted
from phonoludic.phonology.accent import Accent, accent_names
from phonoludic.text.layout import Layout
from phonoludic.text.typed import MAX_TEXT

if TYPE_CHECKING:
    from phonoludic.text.table import Row

_STDIN = "stdin"


def add_word_lists(parser: ArgumentParser) -> None:
    """Add the options that `load_files` makes a lexicon of, and --encoding."""
    add, file = parser.add_argument, placeholder("file")
    add("--words", dest="lexicon", metavar=file, help=worded(Message("words to add or to bar")))
    add("--bar", metavar=file, help=worded(Message("a plain list of words to bar")))
    add("--encoding", metavar="E", help=worded(Message("that of your files, such as cp850")))


def load_files(arguments: Namespace) -> None:
    """Replace the paths given to --accent, --words and --bar with what they hold."""
    encoding = getattr(arguments, "encoding", None)
    if encoding is not None:
        from phonoludic.text.files import checked_encoding

        checked_encoding(encoding)
    if hasattr(arguments, "accent"):
        arguments.accent = accent_argument(arguments.accent, encoding)
    if (path := getattr(arguments, "lexicon", None)) is not None:
        arguments.lexicon = Lexicon.from_file(path, notice=notices_about(path), encoding=encoding)
    if (path := getattr(arguments, "bar", None)) is not None:
        lexicon = arguments.lexicon or Lexicon()
        arguments.lexicon = lexicon.barring(path, notice=notices_about(path), encoding=encoding)


def accent_argument(name: str, encoding: str | None = None) -> str | Accent:
    """Return a shipped accent's name, or the accent in a file."""
    if name in accent_names():
        return name
    if os.path.exists(name) or os.sep in name or "." in name:
        return _checked_accent(name, encoding)
    raise InputError(
        "unknown accent {name}; choose from {choices}, or give a rule file",
        name=quoted(name),
        choices=accent_names(),
    )


def _checked_accent(path: str, encoding: str | None) -> Accent:
    """Read a rule file, and say what in it can have no effect."""
    from phonoludic.phonology.idle_rules import idle_rule_remarks

    accent, notice = Accent.from_file(path, encoding=encoding), notices_about(path)
    if not accent.compiled:
        notice(Remark(Message("there is no rule, so every contrast is kept")))
    for remark in idle_rule_remarks(accent.compiled):
        notice(Remark(remark))
    lists = (one for r in accent.compiled for one in (r.only, r.unspoken, *r.spared) if one)
    listed = sorted(frozenset[str]().union(*(one.whole for one in lists)))
    if unknown := [word for word in listed if not SHIPPED.has_word(word)]:
        words = quoted(", ".join(unknown), 200)
        notice(Remark(Message("listed, but not in the dictionary: {words}", words=words)))
    return accent


def notices_about(path: str) -> Notice:
    """Return a function that says on stderr what was skipped in a file."""
    name = _STDIN if path == "-" else path
    return lambda notice: warn(Message("{name}, {message}", name=name, message=notice))


def rows_of(
    path: str, layout: Layout, *, replying: bool = False, encoding: str | None = None
) -> Iterator["Row"]:
    """Yield the rows of a file, or of stdin as they arrive.

    With `replying`, a program at the other end of a pipe is owed a reply to every line, so the
    rows that are skipped are yielded too.
    """
    # Imported here, since most commands read no table and start-up time is scarce.
    from phonoludic.g2p import user_rows
    from phonoludic.text.files import read_text, text_of
    from phonoludic.text.table import Table

    if path == "-" and sys.stdin is None:
        raise InputError("there is no stdin to read")
    is_piped = path == "-" and not _is_a_file(sys.stdin.buffer)
    name, notice = _STDIN if path == "-" else path, notices_about(path)
    table = Table(layout, is_whole=not is_piped)
    if is_piped:
        batches: Any = _arriving_lines(sys.stdin.buffer, encoding or "utf-8")
    elif path == "-":
        batches = [
            user_rows.lines_of(text_of(sys.stdin.buffer, name, user_rows.MAX_TABLE, encoding))
        ]
    else:
        batches = [user_rows.lines_of(read_text(path, user_rows.MAX_TABLE, encoding))]
    if is_piped and replying:  # each line is read alone, so that a reply never depends on timing
        for lines in batches:
            yield from (user_rows.checked_row(row) for one in lines for row in table.rows([one]))
        return
    is_empty = True
    for lines in batches:
        for row in user_rows.checked_rows(table, lines, name):
            if not user_rows.tell_if_skipped(row, notice):
                is_empty = False
                yield row
    if is_empty:
        notice(Remark(Message("no rows")))


def _is_a_file(stream: BinaryIO) -> bool:
    try:  # Windows calls its pipes seekable.
        return stat.S_ISREG(os.fstat(stream.fileno()).st_mode)
    except (OSError, ValueError):
        return stream.seekable()


def _arriving_lines(pipe: Any, encoding: str) -> Iterator[list[str]]:
    """Yield the lines that each read of a pipe completes. One past the limit is cut short."""
    from phonoludic.text.files import CHUNK, LINE_END, checked_encoding

    chunks = iter(lambda: pipe.read1(CHUNK), b"")
    unfinished, after_return = "", False
    try:
        for text in codecs.iterdecode(chunks, checked_encoding(encoding), "surrogateescape"):
            # A line is given at its \r, where io.TextIOWrapper would wait to see if \n follows.
            new = text.removeprefix("\n") if after_return else text
            *lines, unfinished = LINE_END.split(unfinished[: 2 * MAX_TEXT] + new)
            after_return = text.endswith("\r")
            yield lines
    except UnicodeError:
        raise InputError("{name} is not in {code}", name=_STDIN, code=encoding) from None
    yield [unfinished]
