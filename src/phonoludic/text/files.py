"""Users' files as lines of text, however they were saved and however they arrive."""

import codecs
import os
import re
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import Enum, auto
from itertools import islice
from typing import BinaryIO, NamedTuple

from phonoludic.messages import InputError
from phonoludic.text.encodings import CodePage, IsWord, marked_encoding, wide_encoding
from phonoludic.text.typed import MAX_TEXT, checked_path

Notice = Callable[[str], None]

_CHUNK = 1 << 16
_ENDLESS = 20_000_000  # characters past the limit of a line
_SIGNATURES = {
    (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"): "a spreadsheet or an archive; save it as CSV",
    (b"\x1f\x8b\x08", b"\xfd7zXZ"): "compressed; unpack it first",
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF8"): "a picture, not text",
    (b"%PDF-", b"{\\rtf"): "a formatted document; save it as plain text",
}
_LINE_END = re.compile("\r\n|\r|\n")
# Byte order marks, the padding of old exports, and colour codes copied from a terminal.
_DEBRIS = re.compile(r"[\ufeff\x00\x1a]|\x1b\[[0-9;]{0,20}m")
_CONTROL = re.compile("[\x00-\x08\x0e-\x19]")


class Arrival(Enum):
    """How lines come, which decides how far a reader may look ahead."""

    FILE = auto()  # they are all there
    STREAM = auto()  # some are there, and the next may wait for an answer
    CONVERSATION = auto()  # each is read alone, so that a reply never depends on timing


class Line(NamedTuple):
    """A line's text, or why it can't be read."""

    number: int
    text: str
    error: str = ""
    blank: bool = False


def cleaned(line: str, code_page: CodePage) -> str:
    """Return a line that was decoded with surrogate escapes as its writer meant it."""
    return _DEBRIS.sub("", code_page.decode(line))


class Lines:
    """The lines of a stream, read one at a time."""

    def __init__(
        self,
        stream: BinaryIO,
        name: str,
        *,
        arrival: Arrival = Arrival.FILE,
        limit: int = MAX_TEXT,
        notice: Notice | None = None,
        is_word: IsWord | None = None,
    ) -> None:
        """`is_word` helps to tell old encodings apart, and `notice` is told what was assumed."""
        self.name = name
        self.arrival = arrival
        self.notice = notice or (lambda _: None)
        self._read = getattr(stream, "read1", stream.read)
        self._limit = limit
        self._code_page = CodePage(is_word or (lambda _: False), self.notice)
        self._waiting: deque[str | None] = deque()  # None is a line past the limit
        self._pieces: list[str] = []  # of the line that has no end yet
        self._length = self._count = 0
        self._after_return = self._ended = False
        start = self._start()
        is_conversation = arrival is Arrival.CONVERSATION
        encoding = marked_encoding(start) if is_conversation else wide_encoding(start)
        errors = "surrogateescape" if encoding == "utf-8" else "replace"
        if not is_conversation:
            _check_is_text(start, start.decode(encoding, errors), self)
        self._decoder = codecs.getincrementaldecoder(encoding)(errors)
        self._take(start)

    def __iter__(self) -> Iterator[Line]:
        while self._waiting or not self._ended:
            if self._waiting:
                self._count += 1
                yield self._line(self._count, self._waiting.popleft())
            else:
                self._take(self._read(_CHUNK))

    def ahead(self, most: int) -> list[Line]:
        """Return the next lines without using them up, if they can be had without waiting."""
        if self.arrival is Arrival.CONVERSATION:
            return []
        while self.arrival is Arrival.FILE and not self._ended and len(self._waiting) < most:
            self._take(self._read(_CHUNK))
        following = enumerate(islice(self._waiting, most), self._count + 1)
        return [self._line(number, raw) for number, raw in following]

    def _start(self) -> bytes:
        start = b""
        while len(start) < _CHUNK and (more := self._read(_CHUNK)):
            start += more
            if self.arrival is not Arrival.FILE and re.search(b"[\r\n]", more):
                break
        return start

    def _take(self, content: bytes) -> None:
        self._ended = not content
        text = self._decoder.decode(content, self._ended)
        if text:  # A line is given at its \r, without waiting to see if \n follows.
            skipped = self._after_return and text.startswith("\n")
            text, self._after_return = text[skipped:], text.endswith("\r")
        *complete, rest = _LINE_END.split(text)
        for piece in complete:
            self._extend(piece)
            self._end_line()
        self._extend(rest)
        if self._ended and self._length:
            self._end_line()

    def _extend(self, piece: str) -> None:
        if self._length <= self._limit < self._length + len(piece):
            self._waiting.append(None)
        self._length += len(piece)
        if self._length <= self._limit:
            self._pieces.append(piece)
        elif self._length > self._limit + _ENDLESS and self.arrival is not Arrival.CONVERSATION:
            raise InputError(f"{self.name} has a line with no end")

    def _end_line(self) -> None:
        if self._length <= self._limit:
            self._waiting.append(line := "".join(self._pieces))
            if self.arrival is not Arrival.CONVERSATION:
                self._code_page.weigh(line)
        self._pieces, self._length = [], 0

    def _line(self, number: int, raw: str | None) -> Line:
        if raw is None:
            return Line(number, "", f"the line has more than {self._limit:,} characters")
        try:
            return Line(number, cleaned(raw, self._code_page), blank=not raw.strip(" \t"))
        except InputError as error:
            return Line(number, "", str(error))


def _check_is_text(start: bytes, text: str, lines: Lines) -> None:
    for signatures, kind in _SIGNATURES.items():
        if start.startswith(signatures):
            raise InputError(f"{lines.name} is {kind}")
    # In a stream, the few bytes that have come may be one bad line among good ones.
    tolerated = max(1 if lines.arrival is Arrival.FILE else 100, len(text) // 100)
    if not text.startswith('{"') and len(_CONTROL.findall(text)) > tolerated:
        raise InputError(f"{lines.name} is not a text file")


@contextmanager
def open_lines(
    path: str | os.PathLike[str],
    *,
    limit: int = MAX_TEXT,
    notice: Notice | None = None,
    is_word: IsWord | None = None,
) -> Iterator[Lines]:
    """Open a user's file. The options are those of `Lines`."""
    name = checked_path(path)
    if os.path.isdir(name):
        raise InputError(f"{name} is a folder, not a file")
    try:
        file = open(name, "rb")  # noqa: SIM115 - only the opening's errors are the file's fault
    except (OSError, ValueError) as error:
        raise InputError(f"can't read {name[:200]}: {getattr(error, 'strerror', error)}") from error
    with file:
        yield Lines(file, name, limit=limit, notice=notice, is_word=is_word)


def read_text(path: str | os.PathLike[str], limit: int = MAX_TEXT) -> str:
    """Return the whole of a file of at most `limit` characters."""
    kept: list[str] = []
    size = 0
    with open_lines(path, limit=limit) as lines:
        for line in lines:
            if line.error:
                raise InputError(f"{lines.name}, line {line.number}: {line.error}")
            size += len(line.text)
            if size + len(kept) > limit:
                raise InputError(f"{lines.name} has more than {limit:,} characters")
            kept.append(line.text)
    return "\n".join(kept)
