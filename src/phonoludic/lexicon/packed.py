"""The three files that packing writes. Each ends with the CRC-32 of all that comes before."""

import mmap
import zlib

from phonoludic.lexicon.inputs import how_to_repair
from phonoludic.messages import DataError, Message
from phonoludic.resources import resource_path

INDEX_PATH = resource_path("_data/lexicon.index")
MODEL_PATH = resource_path("_data/model.npz")
TAGGER_PATH = resource_path("_data/tagger.npz")
CHECKSUM_SIZE = 4  # bytes
DAMAGED = Message("{path} is damaged; {repair}")
_UNREADABLE = Message("{path} can't be opened ({reason}); {repair}")


def with_checksum(content: bytes) -> bytes:
    """Return what a packed file holds."""
    return content + _checksum(content)


def mapped(path: str) -> mmap.mmap:
    """Map a packed file into memory, without reading it."""
    try:
        with open(path, "rb") as file:
            return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    except OSError as error:
        from phonoludic.text.files import cause_of

        reason = cause_of(error)
        raise file_error(path, _UNREADABLE.given(reason=reason)) from error
    except ValueError as error:  # an empty file can't be mapped
        raise file_error(path, DAMAGED) from error


def read_verified(path: str) -> bytes:
    """Return all of a packed file but its checksum, or refuse it if that is wrong."""
    with mapped(path) as file:
        content, checksum = file[:-CHECKSUM_SIZE], file[-CHECKSUM_SIZE:]
    if not content or checksum != _checksum(content):
        raise file_error(path, DAMAGED)
    return content


def file_error(path: str, problem: Message) -> DataError:
    """Return the error that names a packed file, and says how to repair it."""
    return DataError(problem.given(path=path, repair=how_to_repair()))


def _checksum(content: bytes) -> bytes:
    return zlib.crc32(content).to_bytes(CHECKSUM_SIZE, "little")
