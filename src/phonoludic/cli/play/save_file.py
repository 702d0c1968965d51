"""The file that a game is kept in: one sitting holds it, and it is never half written.

Two hidden files stand beside it, a lock and the next save. Their names are fixed, so what a killed
sitting leaves is taken over by the next one, and nothing piles up.
"""

import errno
import os
import shutil
import sys
from contextlib import suppress

from phonoludic.messages import InputError

_TAKEN = (errno.EAGAIN, errno.EACCES)  # what a lock that is held gives, on Unix and on Windows
_LOCK_FLAGS = os.O_RDWR | os.O_CREAT | getattr(os, "O_TEMPORARY", 0)


class SaveFile:
    """A place to save to, held inside a `with`. A symbolic link is followed, and stays a link."""

    def __init__(self, path: str) -> None:
        self._path = path
        self._target = os.path.realpath(path)
        folder, name = os.path.split(self._target)
        self._unfinished = os.path.join(folder, f".{name}.phonoludic-part")
        self._lock_path = os.path.join(folder, f".{name}.phonoludic-lock")

    def write(self, text: str) -> None:
        """Write the save beside its place, then move it there."""
        try:
            _remove(self._unfinished)
            with open(self._unfinished, "x", encoding="utf-8") as file:
                with suppress(OSError):  # there is no save yet, or the disk keeps no permissions
                    shutil.copymode(self._target, self._unfinished)
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            os.replace(self._unfinished, self._target)
        except OSError as error:
            raise self._refusal(error.strerror) from error
        finally:
            _remove(self._unfinished)

    def __enter__(self) -> "SaveFile":
        if os.path.lexists(self._target):
            if not os.path.isfile(self._target):
                raise self._refusal("it is not a file")
            if not os.access(self._target, os.W_OK):
                raise self._refusal("it is read-only")
        try:
            self._lock = self._taken_lock()
        except OSError as error:
            raise self._refusal(error.strerror) from error
        return self

    def __exit__(self, *_: object) -> None:
        if sys.platform != "win32":  # there, O_TEMPORARY removes it when it is closed
            _remove(self._lock_path)
        os.close(self._lock)

    def _taken_lock(self) -> int:
        """The system frees a lock when its process dies, so a lock is never stale."""
        while True:
            lock = os.open(self._lock_path, _LOCK_FLAGS, 0o666)
            if not _locked(lock):
                os.close(lock)
                raise self._refusal("a game that is still running is saving to it")
            if sys.platform == "win32":
                return lock
            # A sitting that ended meanwhile has removed the file, whose lock then bars nobody.
            with suppress(FileNotFoundError):
                if os.path.samestat(os.stat(self._lock_path), os.fstat(lock)):
                    return lock
            os.close(lock)

    def _refusal(self, cause: str | None) -> InputError:
        return InputError(f"can't save to {self._path}: {cause}")


def _locked(descriptor: int) -> bool:
    """Lock a file, and tell whether it was free. A disk that has no locks still takes saves."""
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        return error.errno not in _TAKEN
    return True


def _remove(path: str) -> None:
    with suppress(OSError):
        os.remove(path)
