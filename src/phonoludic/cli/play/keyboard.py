"""Lines typed at the keyboard, with a time limit if need be."""

import queue
import sys
import threading
from io import FileIO

from phonoludic.errors import InputError
from phonoludic.lexicon.store import SHIPPED
from phonoludic.text.encodings import CodePage
from phonoludic.text.files import cleaned
from phonoludic.text.typed import tidy

_LONGEST_LINE = 4_000  # bytes


class Keyboard:
    """Reads stdin in a thread, since nothing else waits with a limit on every system."""

    def __init__(self) -> None:
        self.is_terminal = sys.stdin is not None and sys.stdin.isatty()
        self._lines: queue.Queue[str | None] = queue.Queue(maxsize=1)
        self._reader = threading.Thread(target=self._read, daemon=True)

    def line(self, seconds: float | None) -> str | None:
        """Return the next line, or None once the time is up. Raise EOFError at the end of input."""
        if not self.is_terminal:  # a script's lines are never late
            line = _next_line()
        else:
            if self._reader.ident is None:
                self._reader.start()
            try:
                line = self._lines.get(timeout=seconds)
            except queue.Empty:
                return None
        if line is None:
            raise EOFError
        return line

    def _read(self) -> None:
        # Unbuffered, because Python can't shut down while a thread holds stdin's lock.
        raw = FileIO(sys.stdin.fileno(), closefd=False)
        try:
            while typed := raw.readline(_LONGEST_LINE):
                self._lines.put(_decoded(typed))
        except OSError:  # the terminal was closed
            pass
        self._lines.put(None)


def _next_line() -> str | None:
    typed = sys.stdin.buffer.readline(_LONGEST_LINE) if sys.stdin else b""
    if len(typed) == _LONGEST_LINE:
        raise InputError(f"a line of input has more than {_LONGEST_LINE:,} bytes")
    return _decoded(typed) if typed else None


def _decoded(typed: bytes) -> str:
    line = typed.decode(errors="surrogateescape")
    try:
        return tidy(cleaned(line, CodePage(SHIPPED.has_word, lambda _: None)))
    except InputError:  # The player sees the letter that was lost, and the game goes on.
        return tidy(line)
