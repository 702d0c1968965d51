"""A packed network: NumPy's archive, then its checksum.

The archive's own checksums leave out its directory, where damage could hide an array.
"""

import zlib

from phonoludic.lexicon.inputs import how_to_repair
from phonoludic.messages import DataError
from phonoludic.resources import resource_path

MODEL_PATH = resource_path("_data/model.npz")
TAGGER_PATH = resource_path("_data/tagger.npz")
_CHECKSUM_SIZE = 4  # bytes


def with_checksum(archive: bytes) -> bytes:
    """Return what the packed file holds."""
    return archive + _checksum(archive)


def read_model(path: str) -> bytes:
    """Return the archive, verified."""
    try:
        with open(path, "rb") as file:
            content = file.read()
    except OSError as error:
        raise _fault(path, f"can't be opened ({error.strerror})") from error
    archive, checksum = content[:-_CHECKSUM_SIZE], content[-_CHECKSUM_SIZE:]
    if not archive or checksum != _checksum(archive):
        raise _fault(path, "is damaged")
    return archive


def _checksum(archive: bytes) -> bytes:
    return zlib.crc32(archive).to_bytes(_CHECKSUM_SIZE, "little")


def _fault(path: str, problem: str) -> DataError:
    return DataError(f"the model {path} {problem}; {how_to_repair()}")
