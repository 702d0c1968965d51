"""Lines typed at the keyboard, with a time limit if need be, or piped by a script."""

import sys
from functools import cached_property
from typing import TYPE_CHECKING, TextIO

from phonoludic.messages import InputError
from phonoludic.text.typed import tidy

if TYPE_CHECKING:
    from prompt_toolkit import PromptSession

_LONGEST_LINE = 4_000  # bytes


class Keyboard:
    """Shows a prompt on `screen`, and reads a line."""

    def __init__(self, screen: TextIO, encoding: str | None) -> None:
        self.is_terminal = sys.stdin is not None and sys.stdin.isatty()
        self._screen = screen
        self._encoding = encoding  # of a pipe

    def line(self, prompt: str, seconds: float | None, *, erased: bool = False) -> str | None:
        """Return the next line, or None once the time is up. Raise EOFError at the end of input.

        What was half typed when the time ran out stays on the screen, and is forgotten. A
        terminal keeps nothing of a prompt that is `erased`.
        """
        if self.is_terminal:
            self._session.app.erase_when_done = erased
            typed = self._session.prompt(prompt, pre_run=lambda: self._stop_after(seconds))
            return None if typed is None else tidy(typed[:_LONGEST_LINE])
        print(prompt, end="", file=self._screen, flush=True)
        try:
            return _next_line(self._encoding)  # a script's lines are never late
        finally:
            print(file=self._screen, flush=True)

    @cached_property
    def _session(self) -> "PromptSession[str | None]":
        from prompt_toolkit import PromptSession
        from prompt_toolkit.output import create_output
        from prompt_toolkit.output.vt100 import Vt100_Output

        output = create_output(self._screen if self._screen.isatty() else sys.stderr)
        if isinstance(output, Vt100_Output):
            output.enable_cpr = False  # one line needs no cursor report, which some never send
        return PromptSession(output=output)

    def _stop_after(self, seconds: float | None) -> None:
        import asyncio

        application = self._session.app

        async def stop(delay: float) -> None:
            await asyncio.sleep(delay)
            if not application.is_done:
                application.exit(result=None)

        if seconds is not None:
            application.create_background_task(stop(seconds))


def _next_line(encoding: str | None) -> str:
    typed = sys.stdin.buffer.readline(_LONGEST_LINE) if sys.stdin else b""
    if not typed:
        raise EOFError
    if len(typed) == _LONGEST_LINE:
        raise InputError("a line of input has more than {most:,} bytes", most=_LONGEST_LINE)
    return tidy(typed.decode(encoding or "utf-8", "replace"))
