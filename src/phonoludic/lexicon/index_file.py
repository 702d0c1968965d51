"""The index as a memory-mapped file of named sections, in which nothing is read early.

A text header gives the format version, the byte order, the size and a hash of the inputs, then the
place of each section.
"""

import mmap
import sys
from codecs import charmap_decode

import marisa_trie

from phonoludic.lexicon.packed import CHECKSUM_SIZE, DAMAGED, file_error
from phonoludic.messages import Message

MAGIC = "phonoludic-index"
FORMAT_VERSION = 6
HEADER_SIZE = 4096
_OTHER_FORMAT = Message("{path} has format {found}, not {expected}; {repair}")
_OTHER_ORDER = Message("{path} was packed for a processor with another byte order; {repair}")


class IndexFile:
    """The sections of an index whose header and size have been checked."""

    def __init__(self, content: bytes | mmap.mmap, path: str) -> None:
        self.content = content
        try:
            first, *lines = content[:HEADER_SIZE].decode().splitlines()
            magic, version, *details = first.split()
            if magic == MAGIC and int(version) != FORMAT_VERSION:
                raise file_error(path, _OTHER_FORMAT.given(found=version, expected=FORMAT_VERSION))
            byte_order, size, self.digest = details
            self.places = {
                name: slice(int(start), int(end)) for name, start, end in map(str.split, lines)
            }
        except ValueError as error:
            raise file_error(path, DAMAGED) from error
        if (magic, size) != (MAGIC, str(len(content) - CHECKSUM_SIZE)):
            raise file_error(path, DAMAGED)
        if byte_order != sys.byteorder:  # the tries and the numbers are in the packing machine's
            raise file_error(path, _OTHER_ORDER)

    def section(self, name: str) -> memoryview:
        """Return a section without copying it."""
        return memoryview(self.content)[self.places[name]]

    def numbers(self, name: str) -> memoryview:
        """Return a section of whole numbers."""
        return self.section(name).cast("I")

    def trie(self, name: str) -> marisa_trie.Trie:
        """Return a trie, valid while this object lives. marisa can't open every Windows path."""
        return marisa_trie.Trie().map(self.section(name))


class Blocks:
    """Numbered blocks of text, stored with one byte a character in an alphabet of their own."""

    def __init__(self, file: IndexFile, name: str) -> None:
        self._content = file.content
        self._origin = file.places[name].start
        self._starts = file.numbers(f"{name}.starts")
        # Python decodes faster with a table of all 256 bytes.
        self._alphabet = str(file.section(f"{name}.alphabet"), "utf-8").ljust(256, "\ufffe")

    def __len__(self) -> int:
        return len(self._starts) - 1

    def text(self, number: int, count: int = 1) -> str:
        """Return a block, or several in a row."""
        start, end = (
            self._origin + self._starts[number],
            self._origin + self._starts[number + count],
        )
        return charmap_decode(self._content[start:end], "strict", self._alphabet)[0]

    def line_at(self, offset: int) -> str:
        """Return the line that starts so many characters into the blocks."""
        start = self._origin + offset
        end = self._content.find(b"\n", start)
        return charmap_decode(self._content[start:end], "strict", self._alphabet)[0]
