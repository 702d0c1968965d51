"""Users' files as text."""

import errno
import re
from contextlib import suppress
from itertools import islice
from typing import BinaryIO

from phonoludic.messages import InputError, Message, quoted
from phonoludic.text.typed import MAX_TEXT, FilePath, checked_path

CHUNK = 1 << 16
LINE_END = re.compile("\r\n|\r|\n")
_CONTROL = re.compile("[\x00-\x08\x0e-\x19]")
# The failures of the system that people meet. Any other is told in the system's own words.
_CAUSES: dict[int | None, Message] = {
    errno.ENOENT: Message("No such file or directory"),
    errno.EACCES: Message("Permission denied"),
    errno.EISDIR: Message("it is a folder, not a file"),
    errno.ENOTDIR: Message("Not a directory"),
    errno.ENAMETOOLONG: Message("File name too long"),
    errno.EEXIST: Message("File exists"),
    errno.ENOSPC: Message("No space left on device"),
    errno.EROFS: Message("Read-only file system"),
    errno.EADDRINUSE: Message("Address already in use"),
    errno.EADDRNOTAVAIL: Message("this machine has no such address"),
}


def cause_of(error: Exception) -> object:
    """Return why the system refused something, as a value for a message."""
    return _CAUSES.get(getattr(error, "errno", None)) or getattr(error, "strerror", None) or error


def read_text(path: FilePath, limit: int = MAX_TEXT, encoding: str | None = None) -> str:
    """Return the whole of a file of at most `limit` characters, with plain line ends."""
    name = checked_path(path)
    try:
        file = open(name, "rb")  # noqa: SIM115 - only the opening's errors are the file's fault
    except (OSError, ValueError) as error:
        cause = cause_of(error)
        raise InputError("can't read {name}: {cause}", name=name[:200], cause=cause) from None
    with file:
        return text_of(file, name, limit, encoding)


def text_of(file: BinaryIO, name: str, limit: int, encoding: str | None) -> str:
    """Like `read_text`, for a file that is open."""
    most_chunks = 2 * limit // CHUNK + 1  # a French letter takes two bytes at most
    content = b"".join(islice(iter(lambda: file.read(CHUNK), b""), most_chunks))
    if file.read(1) or len(text := _decoded(content, name, encoding)) > limit:
        raise InputError("{name} has more than {limit:,} characters", name=name, limit=limit)
    start = text[:CHUNK]
    if len(_CONTROL.findall(start)) > max(1, len(start) // 100) and not start.startswith('{"'):
        raise InputError("{name} is not text; save it as CSV, or give its encoding", name=name)
    return LINE_END.sub("\n", text).replace("\ufeff", "").removesuffix("\n").rstrip("\x00\x1a")


def _decoded(content: bytes, name: str, encoding: str | None) -> str:
    try:
        if encoding is not None:
            return content.decode(checked_encoding(encoding))
        with suppress(UnicodeDecodeError):  # importing ftfy takes as long as a whole match
            return content.decode()
        from ftfy import guess_bytes

        # Padded, since ftfy takes a last À for half a character in UTF-8, and drops it.
        return content.decode(guess_bytes(content + b"  ")[1])
    except UnicodeError:  # of the guesses, only UTF-16 can fail
        raise InputError("{name} is not in {code}", name=name, code=encoding or "UTF-16") from None


def checked_encoding(name: str) -> str:
    """Return the name of an encoding, refusing one that Python lacks."""
    try:
        "a".encode(name)
    except (LookupError, TypeError, ValueError):
        raise InputError("unknown encoding {name}; try cp850", name=quoted(str(name))) from None
    return name
