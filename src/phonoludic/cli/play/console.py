"""The screen and the keyboard: what is shown to people or to a program, and what they type."""

import re
import sys
import textwrap
from collections.abc import Sequence
from typing import Any

from phonoludic.cli.output import print_json, styled, worded
from phonoludic.cli.play.keyboard import Keyboard
from phonoludic.games.engine import Event
from phonoludic.locale import languages
from phonoludic.messages import Message, in_context, printable
from phonoludic.text.typed import unaccented

WIDTH = 79
# Commands start with a slash, since "aide" and "passe" are words that a player may mean.
_COMMANDS = {
    "hint": in_context("ways to type a command", "/hint ?"),
    "pass": in_context("ways to type a command", "/pass /p"),
    "overrule": in_context("ways to type a command", "/overrule /o"),
    "resign": in_context("ways to type a command", "/resign"),
    "card": in_context("ways to type a command", "/card"),
    "words": in_context("ways to type a command", "/words"),
    "table": in_context("ways to type a command", "/table"),
    "help": in_context("ways to type a command", "/help /h /?"),
    "quit": in_context("ways to type a command", "/quit /q"),
}
_YES = in_context("ways to type a command", "y yes")
_NEED_NO_SLASH = ("hint", "help", "pass", "overrule", "quit")  # no French word is spelled so


class Stopped(Exception):  # noqa: N818 - not an error
    """Someone quit, or the input ended."""


def wrapped(text: str, indent: str = "") -> list[str]:
    """Return text as lines of the screen. A space that sets a mark off from its word holds."""
    held = re.sub("(?<=«) | (?=[»:;!?])", "\0", printable(text))
    lines = textwrap.wrap(held, WIDTH, subsequent_indent=indent, break_on_hyphens=False)
    return [line.replace("\0", " ") for line in lines]


class Console:
    """With `json`, stdout has only events, and the screen goes to stderr if anyone watches it."""

    def __init__(self, *, json: bool, is_watched: bool, encoding: str | None) -> None:
        self._json = json
        self._is_shown = is_watched or not json
        self._screen = sys.stderr if json else sys.stdout
        self.keyboard = Keyboard(self._screen, encoding)

    def emit(self, *events: Event) -> None:
        """Give some events to the program that reads stdout, if one does."""
        if self._json:
            for event in events:
                print_json(event.to_dict())
            sys.stdout.flush()

    def say(self, sentence: str | Message, /, style: str = "", **values: Any) -> None:
        """Show a message, or the makings of one."""
        message = Message(sentence, **values) if isinstance(sentence, str) else sentence
        self.show(worded(message), style)

    def show(self, text: str, style: str = "") -> None:
        """Show a paragraph."""
        for line in wrapped(text, "    " if text.startswith(" ") else ""):
            self.draw(styled(line, style) if style else line)

    def draw(self, *lines: str) -> None:
        """Show lines that are already laid out."""
        if self._is_shown:
            print(*lines, sep="\n", file=self._screen, flush=True)

    def ask(
        self, prompt: Message, seconds: float | None = None, *, erased: bool = False
    ) -> str | None:
        """Return a tidied line, or None if the time ran out. Quitting raises Stopped.

        A command comes back under its English name, such as "/hint", however it was typed, and an
        empty line as "/pass". Any other line that starts with a slash gives "/help".
        """
        text = "\n".join(wrapped(worded(prompt)))
        try:
            line = self.keyboard.line(f"{text} ", seconds, erased=erased)
        except EOFError:
            raise Stopped from None
        command = None if line is None else _command(unaccented(line) or "/pass")
        if command == "quit":
            raise Stopped
        return f"/{command}" if command else line

    def agrees(self, question: Message) -> bool:
        """Ask a question, to which anything but yes is no."""
        return _is_among(unaccented(self.ask(question) or ""), _YES)

    def is_json(self, line: str) -> bool:
        """Tell whether a line is a move as JSON."""
        return self._json and line.startswith("{")

    def number(self, prompt: Message, numbers: Sequence[int]) -> int | None:
        """Ask until one of some numbers is typed. An empty line gives None."""
        while (line := self.ask(prompt)) not in (None, "/pass"):
            if line in map(str, numbers):
                return int(line or "")
        return None


def _command(typed: str) -> str | None:
    for name, ways in _COMMANDS.items():
        if _is_among(typed, ways):
            return name
    if typed in _NEED_NO_SLASH:
        return typed
    return "help" if typed.startswith("/") else None


def _is_among(typed: str, ways: Message) -> bool:
    """The words of every language work, whichever the screen is in."""
    return any(typed in unaccented(ways.explain(language)).split() for language in languages())
