"""Driving the command through a pseudo-terminal."""

import os
import sys

import pyte
import pytest

pexpect = pytest.importorskip("pexpect")


def spawn(*arguments):
    """Start `phonoludic` in an 80-column terminal, in English and without colour."""
    return pexpect.spawn(
        sys.executable,
        ["-m", "phonoludic", *map(str, arguments)],
        env={**os.environ, "NO_COLOR": "1", "LC_ALL": "C.UTF-8", "TERM": "xterm"},
        encoding="utf-8",
        dimensions=(24, 80),
        timeout=60,
    )


class Screen:
    """What a person would see of a spawned command, in 80 columns and 24 rows."""

    def __init__(self, game):
        self._screen = pyte.Screen(80, 24)
        self._stream = pyte.Stream(self._screen)
        self._game = game
        game.logfile_read, game.delaybeforesend = self, None

    def prompt(self):
        """Wait for the next prompt, and return its line. Return None once the command ends."""
        editor_is_ready = r"\x1b\[\?2004h.*?\x1b\[\?25h"
        if self._game.expect([editor_is_ready, pexpect.EOF]):
            return None
        return self._screen.display[self._screen.cursor.y].strip()

    def write(self, text):
        self._stream.feed(text)

    def flush(self):
        pass

    def __str__(self):
        return "\n".join(line.rstrip() for line in self._screen.display)
