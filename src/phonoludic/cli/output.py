"""What the commands print, and where."""

import io
import os
import sys

from phonoludic.text.typed import printable
from phonoludic.values import Value

YES, NO, BAD_INPUT = 0, 1, 2
_STYLES = {"yes": "1;32", "no": "1;31", "strong": "1", "faint": "2"}


def prepare_streams() -> None:
    """Make stdout and stderr safe to print to, however the command was started."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # closed by the caller, who may want only the status
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8", errors="replace"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            # Windows would write a pipe in its code page, which has no IPA.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


def finish_streams() -> None:
    """Flush both, or drop what can't be written: Python would try again at exit, and complain."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except (OSError, KeyboardInterrupt):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def warn(message: str) -> None:
    """Print a message on stderr."""
    print(f"phonoludic: {printable(message)}", file=sys.stderr)


def print_json(result: Value | dict[str, object]) -> None:
    """Print one object on one line."""
    import json

    data = result.to_dict() if isinstance(result, Value) else result
    line = json.dumps(data, ensure_ascii=False)
    # JSON leaves some control characters and line separators as they are.
    print(line if line.isprintable() else json.dumps(data))


def styled(text: str, style: str) -> str:
    """Colour text on a terminal, unless NO_COLOR is set."""
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return text
    return f"\x1b[{_STYLES[style]}m{text}\x1b[0m"


def default_language() -> str:
    """Return "fr" under a French locale, else "en"."""
    for variable in ("LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return "fr" if value.lower().startswith("fr") else "en"
    if sys.platform == "win32":
        import locale

        return "fr" if (locale.getlocale()[0] or "").lower().startswith("fr") else "en"
    return "en"
