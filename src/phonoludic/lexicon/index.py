"""The packed index: one memory-mapped file of named sections, in which nothing is read early.

A text header gives the format version, the byte order, the file's size and a hash of its inputs,
then the place of each section. A table of checksums ends the file: for each boundary between pages,
the CRC-32 of all that comes before it. So any run of pages is verified in one call, and a sound
page in the wrong place fails too. No answer rests on a byte whose page has not been verified.
"""

import mmap
import sys
from codecs import charmap_decode
from collections.abc import Iterable
from functools import cache
from zlib import crc32

import marisa_trie

from phonoludic.lexicon.inputs import check_fresh, how_to_repair
from phonoludic.messages import DataError
from phonoludic.resources import resource_path

MAGIC = "phonoludic-index"
FORMAT_VERSION = 4
HEADER_SIZE = 4096
_PAGE_BITS = 12  # with smaller pages, more look-ups pay for a first read, and to_ipa is slower
PAGE_SIZE = 1 << _PAGE_BITS
_NUMBER_SIZE = 4  # bytes
_NUMBERS_BITS = _PAGE_BITS - 2  # the numbers in a page, as a power of two
_BYTE_ORDERS = ("little", "big")
INDEX_PATH = resource_path("_data/lexicon.index")


class Index:
    """An index whose header has been checked."""

    def __init__(self, content: bytes | mmap.mmap, path: str) -> None:
        self.content = content
        self.path = path
        try:
            first, *lines = content[:HEADER_SIZE].decode().splitlines()
            magic, version, *details = first.split()
            if magic == MAGIC and int(version) != FORMAT_VERSION:
                raise _fault(path, f"has format {version}, not {FORMAT_VERSION}")
            byte_order, size, self.digest = details
            self._sections = {
                name: (int(start), int(end)) for name, start, end in map(str.split, lines)
            }
        except ValueError as error:
            raise _damaged(path) from error
        pages, rest = divmod(len(content), PAGE_SIZE + _NUMBER_SIZE)
        if (magic, size, rest) != (MAGIC, str(len(content)), _NUMBER_SIZE):
            raise _damaged(path)
        # The tries and the numbers, checksums included, are in the order of the packing machine.
        if byte_order != sys.byteorder and byte_order in _BYTE_ORDERS:
            raise _fault(path, "was packed for a processor with another byte order")
        self._view = memoryview(content)
        self._checksums = self._view[pages * PAGE_SIZE :].cast("I")
        self.verified = bytearray(pages)  # a flag for each page
        self.verify(0, HEADER_SIZE)

    def verify(self, start: int, end: int) -> None:
        """Refuse damage in the pages that hold some bytes. Known pages are not summed again."""
        first, stop = start >> _PAGE_BITS, (end + PAGE_SIZE - 1) >> _PAGE_BITS
        checksums = self._checksums
        if end < start or stop >= len(checksums):
            raise _damaged(self.path)
        if 0 in self.verified[first:stop]:
            pages = self._view[first << _PAGE_BITS : stop << _PAGE_BITS]
            if crc32(pages, checksums[first]) != checksums[stop]:
                raise _damaged(self.path)
            self.verified[first:stop] = b"\1" * (stop - first)

    def verify_page(self, page: int) -> None:
        """Refuse damage in one page. Most look-ups need no more, and this is the quicker way."""
        start, checksums = page << _PAGE_BITS, self._checksums
        if crc32(self._view[start : start + PAGE_SIZE], checksums[page]) != checksums[page + 1]:
            raise _damaged(self.path)
        self.verified[page] = 1

    def verify_all(self) -> None:
        """Refuse damage anywhere. It goes a page at a time, so that each checksum is read too."""
        for page in range(len(self.verified)):
            self.verify_page(page)

    def place(self, name: str) -> tuple[int, int]:
        """Return where a section starts and ends."""
        return self._sections[name]

    def section(self, name: str) -> memoryview:
        """Return a section, verified whole, without copying it."""
        start, end = self._sections[name]
        self.verify(start, end)
        return self._view[start:end]

    def trie(self, name: str) -> marisa_trie.Trie:
        """Return a trie, valid while this object lives."""
        return marisa_trie.Trie().map(self.section(name))


class Numbers:
    """A section of whole numbers. It starts a page, so a position gives its page by one shift."""

    def __init__(self, index: Index, name: str) -> None:
        start, end = index.place(name)
        self._index = index
        self._first_page = start >> _PAGE_BITS
        self._verified = memoryview(index.verified)[self._first_page :]
        self._numbers = memoryview(index.content)[start:end].cast("I")

    def __len__(self) -> int:
        return len(self._numbers)

    def pair(self, position: int) -> tuple[int, int]:
        """Return a number and the next."""
        following = position + 1
        if not self._verified[position >> _NUMBERS_BITS]:
            self._index.verify_page(self._first_page + (position >> _NUMBERS_BITS))
        if not self._verified[following >> _NUMBERS_BITS]:
            self._index.verify_page(self._first_page + (following >> _NUMBERS_BITS))
        return self._numbers[position], self._numbers[following]

    def run(self, first: int, stop: int) -> memoryview:
        """Return the numbers from one position up to another."""
        for page in range(first >> _NUMBERS_BITS, (stop - 1 >> _NUMBERS_BITS) + 1):
            if not self._verified[page]:
                self._index.verify_page(self._first_page + page)
        return self._numbers[first:stop]


class Blocks:
    """Numbered blocks of text, stored with one byte a character in an alphabet of their own."""

    def __init__(self, index: Index, name: str) -> None:
        self._index = index
        self._first, _ = index.place(name)
        self._starts = Numbers(index, f"{name}.starts")
        # Python decodes faster with a table of all 256 bytes.
        self._alphabet = str(index.section(f"{name}.alphabet"), "utf-8").ljust(256, "\ufffe")

    def __len__(self) -> int:
        return len(self._starts) - 1

    def text(self, number: int) -> str:
        """Return a block."""
        index, (start, end) = self._index, self._starts.pair(number)
        start += self._first
        end += self._first
        page = start >> _PAGE_BITS
        if page != end >> _PAGE_BITS:
            index.verify(start, end)
        elif not index.verified[page]:
            index.verify_page(page)
        return charmap_decode(index.content[start:end], "strict", self._alphabet)[0]

    def text_between(self, first: int, stop: int) -> str:
        """Return the blocks from one up to another."""
        starts = self._starts.run(first, stop + 1)
        start, end = self._first + starts[0], self._first + starts[-1]
        self._index.verify(start, end)
        return charmap_decode(self._index.content[start:end], "strict", self._alphabet)[0]

    def lines_at(self, offsets: Iterable[int]) -> list[str]:
        """Return the lines that start so many characters into the blocks."""
        index, content, lines = self._index, self._index.content, b""
        for offset in offsets:
            start = self._first + offset
            end = content.find(b"\n", start) + 1  # if damage has moved it, the damage is before it
            page = start >> _PAGE_BITS
            if page != end >> _PAGE_BITS:
                index.verify(start, end)
            elif not index.verified[page]:
                index.verify_page(page)
            lines += content[start:end]
        return charmap_decode(lines, "strict", self._alphabet)[0].splitlines()


def open_index(path: str) -> Index:
    """Map an index into memory."""
    try:
        # Opened here and not by marisa, which can't open accented paths on Windows.
        with open(path, "rb") as file:
            return Index(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ), path)
    except OSError as error:
        raise _fault(path, f"can't be opened ({error.strerror})") from error
    except ValueError as error:  # an empty file can't be mapped
        raise _damaged(path) from error


@cache
def shipped_index() -> Index:
    """Return the package's own index."""
    index = open_index(INDEX_PATH)
    check_fresh(INDEX_PATH, index.digest)
    return index


def _damaged(path: str) -> DataError:
    return _fault(path, "is damaged")


def _fault(path: str, problem: str) -> DataError:
    return DataError(f"the word index {path} {problem}; {how_to_repair()}")
