"""Users' files as lines of text, however they were saved."""

import codecs
import io
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO, cast

from phonoludic.errors import InputError
from phonoludic.text.typed import MAX_TEXT

_LOOK_AHEAD = 1 << 16
_ENDLESS = 200  # times the limit of a line
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SIGNATURES = {
    (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"): "a spreadsheet or an archive; save it as CSV",
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF8"): "a picture, not text",
    (b"%PDF-", b"{\\rtf"): "a formatted document; save it as plain text",
}
_UNDECODED = re.compile("[\udc80-\udcff]")
# Byte order marks, the padding of old exports, and colour codes copied from a terminal.
_DEBRIS = re.compile(r"[\ufeff\x00\x1a]|\x1b\[[0-9;]{0,20}m")
_CONTROL = re.compile("[\x00-\x08\x0e-\x19]")


class Lines:
    """The lines of a stream, read one at a time. A line past the limit is given as None."""

    def __init__(self, stream: BinaryIO, name: str) -> None:
        self.name = name
        buffered = io.BufferedReader(cast("io.RawIOBase", _Unowned(stream)), _LOOK_AHEAD)
        start = buffered.peek(_LOOK_AHEAD)  # from a pipe, only what has already arrived
        encoding = _encoding(start, name)
        errors = "surrogateescape" if encoding == "utf-8" else "replace"
        text = start.decode(encoding, errors)
        # A bad JSON line is one bad query, and must not end a conversation.
        if not text.startswith('{"') and len(_CONTROL.findall(text)) > max(1, len(text) // 100):
            raise InputError(f"{name} is not a text file")
        self.first = [repaired(line) for line in re.split("\r\n|\r|\n", text)]
        self._text = io.TextIOWrapper(buffered, encoding, errors)

    def __iter__(self) -> Iterator[str | None]:
        while line := self._text.readline(MAX_TEXT + 1):
            if len(line) <= MAX_TEXT or line.endswith("\n"):
                yield repaired(line.rstrip("\n"))
                continue
            yield None
            for _ in range(_ENDLESS):
                line = self._text.readline(MAX_TEXT)
                if not line or line.endswith("\n"):
                    break
            else:
                raise InputError(f"{self.name} has a line with no end")


class _Unowned(io.RawIOBase):
    """Reads what a stream has ready, and leaves it open."""

    def __init__(self, stream: BinaryIO) -> None:
        self._read = getattr(stream, "read1", stream.read)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: "memoryview") -> int:  # type: ignore[override]
        content = self._read(len(buffer))
        buffer[: len(content)] = content
        return len(content)


def _encoding(start: bytes, name: str) -> str:
    for signatures, kind in _SIGNATURES.items():
        if start.startswith(signatures):
            raise InputError(f"{name} is {kind}")
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows as a zero in every other byte.
    even, odd = start[::2].count(0), start[1::2].count(0)
    if max(even, odd) > len(start) / 4 and min(even, odd) < len(start) / 20:
        return "utf-16-le" if odd > even else "utf-16-be"
    return "utf-8"


def repaired(line: str) -> str:
    """A line that isn't UTF-8 is Windows-1252. Files joined end to end may hold both."""
    if not line.isascii() and _UNDECODED.search(line):
        line = line.encode(errors="surrogateescape").decode("cp1252", "replace")
    return _DEBRIS.sub("", line)


@contextmanager
def open_lines(path: str | os.PathLike[str]) -> Iterator[Lines]:
    """Open a user's file."""
    name = os.fspath(path)
    if os.path.isdir(name):
        raise InputError(f"{name} is a folder, not a file")
    try:
        file = open(name, "rb")  # noqa: SIM115 - only the opening's errors are the file's fault
    except (OSError, ValueError) as error:
        raise InputError(f"can't read {name[:200]}: {getattr(error, 'strerror', error)}") from error
    with file:
        yield Lines(file, name)


def read_text(path: str | os.PathLike[str], limit: int = MAX_TEXT) -> str:
    """Return the whole of a small file."""
    kept, size = [], 0
    with open_lines(path) as lines:
        for line in lines:
            size += limit + 1 if line is None else len(line) + 1
            if size > limit:
                raise InputError(f"{lines.name} has more than {limit:,} characters")
            kept.append(line or "")
    return "\n".join(kept)
