"""What the commands print, and where."""

import errno
import io
import os
import stat
import sys
from collections.abc import Callable
from contextvars import ContextVar
from typing import Any, TextIO

from phonoludic.locale import ENGLISH, languages
from phonoludic.messages import InputError, Message, PhonoludicError, in_context, printable

YES, NO, BAD_INPUT = 0, 1, 2
LANGUAGE = ContextVar("language", default=ENGLISH)
_STYLES = {"yes": "1;32", "no": "1;31", "strong": "1", "faint": "2"}
# What stands for a value in a usage line, listed so that the catalogues have it.
_PLACEHOLDERS = (
    in_context("placeholder", "ANSWER"),
    in_context("placeholder", "CARDS"),
    in_context("placeholder", "COMMAND"),
    in_context("placeholder", "DECK"),
    in_context("placeholder", "FILE"),
    in_context("placeholder", "FIRST"),
    in_context("placeholder", "FOLDER"),
    in_context("placeholder", "GAME"),
    in_context("placeholder", "HOST"),
    in_context("placeholder", "ORIGIN"),
    in_context("placeholder", "PATTERN"),
    in_context("placeholder", "PHRASE"),
    in_context("placeholder", "SECOND"),
    in_context("placeholder", "TEXT"),
    in_context("placeholder", "WORD"),
    in_context("placeholder", "WORDPLAY"),
)


def prepare_streams() -> None:
    """Make stdout and stderr safe to print to, however the command was started."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # closed by the caller, who may want only the status
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8", errors="replace"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            # Windows would write a pipe in its code page, which has no IPA.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    if sys.platform == "win32" and _is_bare_pipe(sys.stdout):
        sys.stdout = _WindowsPipe(sys.stdout)


def _is_bare_pipe(stream: TextIO) -> bool:
    if not isinstance(stream, io.TextIOWrapper):
        return False
    try:
        return stat.S_ISFIFO(os.fstat(stream.fileno()).st_mode)
    except OSError:  # it has no descriptor
        return False


class _WindowsPipe:
    """A pipe that raises BrokenPipeError once its reader has gone, where Windows says EINVAL.

    Any other file can give EINVAL too, so the error is told apart here, where its cause is known.
    """

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> object:
        return self._sent(self._stream.write, text)

    def flush(self) -> None:
        self._sent(self._stream.flush)

    @staticmethod
    def _sent(send: Callable[..., object], *text: str) -> object:
        try:
            return send(*text)
        except OSError as error:
            if error.errno == errno.EINVAL:
                raise BrokenPipeError(errno.EPIPE, os.strerror(errno.EPIPE)) from error
            raise


def finish_streams() -> None:
    """Flush both, or drop what can't be written: Python would try again at exit, and complain."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except (OSError, KeyboardInterrupt):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def worded(message: Message | PhonoludicError) -> str:
    """Word a message in the language of the command that is running."""
    return message.explain(LANGUAGE.get())


def placeholder(name: str) -> str:
    """Return what stands for a value in a usage line, such as FILE."""
    return worded(in_context("placeholder", name.upper()))


def warn(message: Message | PhonoludicError | str) -> None:
    """Print a message on stderr."""
    text = printable(message) if isinstance(message, str) else worded(message)
    print(f"phonoludic: {text}", file=sys.stderr)


def print_json(data: dict[str, object]) -> None:
    """Print one object on one line."""
    import json

    try:
        line = json.dumps(data, ensure_ascii=False)
    except RecursionError:  # a query's id comes back as it is
        raise InputError("the JSON is nested too deeply") from None
    # JSON leaves some control characters and line separators as they are.
    print(line if line.isprintable() else json.dumps(data))


def styled(text: str, style: str) -> str:
    """Colour text on a terminal, unless NO_COLOR is set."""
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return text
    return f"\x1b[{_STYLES[style]}m{text}\x1b[0m"


def default_language() -> str:
    """Return the locale's language if it has a catalogue, or else English."""
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None)
    if name is None and sys.platform == "win32":
        import locale

        name = locale.getlocale()[0]
    code = (name or "")[:2].lower()
    return code if code in languages() else ENGLISH
