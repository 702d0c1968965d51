"""A path, written so that it can be pasted into the user's shell."""

import os
import re
import shlex
import sys

from phonoludic.messages import printable


def quoted_path(path: str) -> str:
    """Return a path as one argument of a command."""
    if path.startswith("-"):  # it would be taken for an option
        path = f"./{path}"
    if sys.platform != "win32":
        return _for_sh(path)
    if re.fullmatch(r"\w[\w.-]*", path):
        return path
    # Only cmd sets PROMPT. Double quotes suit both shells, unless they hold what one expands.
    if "PROMPT" in os.environ:
        return '"' + path.replace("%", '"^%"') + '"'
    return '"' + re.sub("[$`“”„]", r"`\g<0>", path) + '"'


def _for_sh(path: str) -> str:
    if printable(path) == path:
        return shlex.quote(path)
    # A message can't show a control character, or a byte that is no character.
    return "$'" + "".join(f"\\x{byte:02x}" for byte in os.fsencode(path)) + "'"
