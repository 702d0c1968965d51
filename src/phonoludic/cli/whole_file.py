"""Writing a file whole or not at all."""

import os
import shutil
from contextlib import suppress


def write_whole(path: str, text: str, *, replace: bool) -> None:
    """Write UTF-8 text beside its place, then move it there. A failure is an OSError.

    Without `replace`, a file that exists is one. The unfinished file has a fixed name, so what a
    killed run leaves is taken over by the next one. A symbolic link is followed, and stays a link.
    """
    target = os.path.realpath(path)
    folder, name = os.path.split(target)
    unfinished = os.path.join(folder, f".{name}.phonoludic-part")
    try:
        _remove(unfinished)
        with open(unfinished, "x", encoding="utf-8") as file:
            with suppress(OSError):  # there is no file yet, or the disk keeps no permissions
                shutil.copymode(target, unfinished)
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        if not replace:
            open(target, "x").close()  # claims the name; a hard link would too, but not on FAT
        os.replace(unfinished, target)
    finally:
        _remove(unfinished)
    with suppress(OSError):  # Windows can't open a folder, and some disks can't sync one
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _remove(path: str) -> None:
    with suppress(OSError):
        os.remove(path)
