"""The packed index: one memory-mapped file, in which nothing is parsed ahead of need.

A text header gives the format version, the file's size and a hash of its sources, then the place
and checksum of each section. A shelf is a run of records and two catalogues that point into it.
"""

import mmap
import os
import zlib
from collections.abc import Iterator
from functools import cache

import marisa_trie

from phonoludic._errors import DataError
from phonoludic._resources import PACKAGE_FOLDER, resource_path
from phonoludic.lexicon.entry import Entry

MAGIC = "phonoludic-index"
FORMAT_VERSION = 1
HEADER_SIZE = 4096
_FIELDS = len(Entry._fields)
INDEX_PATH = resource_path("_data/lexicon.index")
# Only a checkout has this folder.
SOURCES_FOLDER = os.path.join(os.path.dirname(os.path.dirname(PACKAGE_FOLDER)), "data", "lexique")


class IndexFile:
    """An open index, whose header has been checked."""

    def __init__(self, path: str) -> None:
        self.path = path
        try:
            # Opened here and not by marisa, which can't open accented paths on Windows.
            with open(path, "rb") as file:
                self.content = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
            first, *lines = self.content[:HEADER_SIZE].decode().splitlines()
            magic, version, size, self.digest = first.split()
            self._sections = {
                name: (int(start), int(length), int(checksum))
                for name, start, length, checksum in map(str.split, lines)
            }
        except OSError as error:
            raise self.fault(f"can't be opened ({error.strerror})") from error
        except ValueError as error:
            raise self.fault("is damaged") from error
        if (magic, size) != (MAGIC, str(len(self.content))):
            raise self.fault("is damaged")
        if version != str(FORMAT_VERSION):
            raise self.fault(f"has format {version}, not {FORMAT_VERSION}")

    def fault(self, problem: str) -> DataError:
        """Return the error for a problem with this file."""
        return DataError(f"the word index {self.path} {problem}; install phonoludic again")

    def span(self, name: str) -> tuple[int, int]:
        """Return where a section starts and ends."""
        if name not in self._sections:
            raise self.fault("is damaged")
        start, length, _ = self._sections[name]
        return start, start + length

    def section(self, name: str, *, verify: bool = False) -> memoryview:
        """Return a section without copying it."""
        start, end = self.span(name)
        view = memoryview(self.content)[start:end]
        if verify and zlib.crc32(view) != self._sections[name][2]:
            raise self.fault("is damaged")
        return view

    def trie(self, name: str) -> marisa_trie.Trie:
        """Return a trie, valid while this object lives. It is verified, or damage would crash."""
        return marisa_trie.Trie().map(self.section(name, verify=True))


class Catalogue:
    """The records of a shelf, by one kind of key."""

    def __init__(self, index: IndexFile, shelf: str, name: str) -> None:
        self._index = index
        self._first_record = index.span(f"{shelf}.records")[0]
        self._starts = index.section(f"{shelf}.{name}.starts").cast("I")
        self._offsets = index.section(f"{shelf}.{name}.offsets").cast("I")
        self.keys = index.trie(f"{shelf}.{name}")

    def find(self, key: str) -> Iterator[Entry]:
        """Yield the entries filed under a key."""
        number = self.keys.get(key)
        if number is None:
            return
        content = self._index.content
        for offset in self._offsets[self._starts[number] : self._starts[number + 1]]:
            start = self._first_record + offset
            fields = (
                content[start : content.find(b"\n", start)].decode(errors="replace").split("\t")
            )
            if len(fields) != _FIELDS:
                raise self._index.fault("is damaged")
            yield tuple.__new__(Entry, fields)  # twice as fast as calling Entry


_opened: dict[str, IndexFile] = {}


def open_index() -> IndexFile:
    """Return the package's index. Threads that race to open it all get the one that is kept."""
    if INDEX_PATH not in _opened:
        index = IndexFile(INDEX_PATH)
        check_fresh(index, SOURCES_FOLDER)
        _opened.setdefault(INDEX_PATH, index)
    return _opened[INDEX_PATH]


@cache
def catalogue(shelf: str, name: str) -> Catalogue:
    """Return a shelf's catalogue of "spellings" or of "sounds"."""
    return Catalogue(open_index(), shelf, name)


def records(shelf: str) -> Iterator[Entry]:
    """Yield every entry of a shelf."""
    for line in str(open_index().section(f"{shelf}.records", verify=True), "utf-8").splitlines():
        yield Entry._make(line.split("\t"))


def check_fresh(index: IndexFile, sources: str) -> None:
    """Refuse an index whose sources have changed. They are hashed only when one is newer."""
    if not os.path.exists(os.path.join(sources, "corrections.tsv")):
        return
    packed = os.path.getmtime(index.path)
    touched = any(os.path.getmtime(path) > packed for path in _source_files(sources))
    if touched and sources_digest(sources) != index.digest:
        raise DataError(
            f"the word index is older than {sources}; run: python -m phonoludic.build pack"
        )


def sources_digest(sources: str) -> str:
    """Return a hash of the tables that an index is packed from."""
    import hashlib

    digest = hashlib.sha256()
    for path in _source_files(sources):
        with open(path, "rb") as file:
            digest.update(file.read())
    return digest.hexdigest()


def _source_files(sources: str) -> list[str]:
    names = [name for name in sorted(os.listdir(sources)) if name.endswith((".tsv", ".xz", ".npz"))]
    standard = resource_path("phonology/accents/standard.rules")
    return [*(os.path.join(sources, name) for name in names), standard]
