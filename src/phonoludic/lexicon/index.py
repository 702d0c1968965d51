"""The packed index: one memory-mapped file of named sections, in which nothing is read early.

A text header gives the format version, the byte order, the file's size and a hash of its inputs,
then the place and checksum of each section.
"""

import mmap
import sys
import zlib
from codecs import charmap_decode
from collections.abc import Iterable
from functools import cache

import marisa_trie

from phonoludic.errors import DataError
from phonoludic.lexicon.inputs import check_fresh
from phonoludic.resources import resource_path

MAGIC = "phonoludic-index"
FORMAT_VERSION = 2
HEADER_SIZE = 4096
INDEX_PATH = resource_path("_data/lexicon.index")


class Index:
    """An index whose header has been checked."""

    def __init__(self, content: bytes | mmap.mmap, path: str) -> None:
        self.content = content
        self.path = path
        try:
            first, *lines = content[:HEADER_SIZE].decode().splitlines()
            magic, version, *details = first.split()
            if magic == MAGIC and version != str(FORMAT_VERSION):
                raise self.fault(f"has format {version}, not {FORMAT_VERSION}")
            byte_order, size, self.digest = details
            self._sections = {
                name: (int(start), int(length), int(checksum))
                for name, start, length, checksum in map(str.split, lines)
            }
        except ValueError as error:
            raise self.fault("is damaged") from error
        if (magic, size) != (MAGIC, str(len(content))):
            raise self.fault("is damaged")
        if byte_order != sys.byteorder:
            raise self.fault("was packed for a processor with another byte order")

    def fault(self, problem: str) -> DataError:
        """Return the error for a problem with this file."""
        return _fault(self.path, problem)

    def start_of(self, name: str) -> int:
        """Return where a section starts."""
        if name not in self._sections:
            raise self.fault("is damaged")
        return self._sections[name][0]

    def section(self, name: str, *, verify: bool = False) -> memoryview:
        """Return a section without copying it."""
        start = self.start_of(name)
        _, length, checksum = self._sections[name]
        view = memoryview(self.content)[start : start + length]
        if verify and zlib.crc32(view) != checksum:
            raise self.fault("is damaged")
        return view

    def trie(self, name: str) -> marisa_trie.Trie:
        """Return a trie, valid while this object lives. It is verified, or damage would crash."""
        return marisa_trie.Trie().map(self.section(name, verify=True))


class Blocks:
    """Numbered blocks of text, stored with one byte a character in an alphabet of their own."""

    def __init__(self, index: Index, name: str) -> None:
        self._content = index.content
        self._first = index.start_of(name)
        self._starts = index.section(f"{name}.starts").cast("I")
        self._alphabet = str(index.section(f"{name}.alphabet", verify=True), "utf-8")

    def __len__(self) -> int:
        return len(self._starts) - 1

    def text(self, number: int, stop: int | None = None) -> str:
        """Return a block, or all those from it to `stop`."""
        start = self._first + self._starts[number]
        end = self._first + self._starts[number + 1 if stop is None else stop]
        return charmap_decode(self._content[start:end], "replace", self._alphabet)[0]

    def lines_at(self, offsets: Iterable[int]) -> list[str]:
        """Return the lines that start so many characters into the blocks."""
        content, lines = self._content, b""
        for offset in offsets:
            start = self._first + offset
            lines += content[start : content.find(b"\n", start) + 1]
        return charmap_decode(lines, "replace", self._alphabet)[0].splitlines()


def open_index(path: str) -> Index:
    """Map an index into memory."""
    try:
        # Opened here and not by marisa, which can't open accented paths on Windows.
        with open(path, "rb") as file:
            return Index(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ), path)
    except OSError as error:
        raise _fault(path, f"can't be opened ({error.strerror})") from error
    except ValueError as error:  # an empty file can't be mapped
        raise _fault(path, "is damaged") from error


@cache
def shipped_index() -> Index:
    """Return the package's own index."""
    index = open_index(INDEX_PATH)
    check_fresh(INDEX_PATH, index.digest)
    return index


def _fault(path: str, problem: str) -> DataError:
    return DataError(f"the word index {path} {problem}; install phonoludic again")
