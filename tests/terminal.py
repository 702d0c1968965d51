"""Driving the command through a pseudo-terminal."""

import os
import sys

import pytest

pexpect = pytest.importorskip("pexpect")


def spawn(*arguments):
    """Start `phonoludic` in an 80-column terminal, in English and without colour."""
    return pexpect.spawn(
        sys.executable,
        ["-m", "phonoludic", *map(str, arguments)],
        env={**os.environ, "NO_COLOR": "1", "LC_ALL": "C.UTF-8"},
        encoding="utf-8",
        dimensions=(40, 80),
        timeout=60,
    )
