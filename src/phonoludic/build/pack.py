"""Pack the merged entries into the index that `lexicon.index` reads."""

import gc
import multiprocessing
import os
import shutil
import sys
import zlib
from array import array
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import accumulate
from pathlib import Path

import marisa_trie

from phonoludic.build.merge import Row, shelves
from phonoludic.lexicon.index import FORMAT_VERSION, HEADER_SIZE, MAGIC, sources_digest
from phonoludic.lexicon.sieve import sieve_table
from phonoludic.lexicon.verified import verified_sections
from phonoludic.phonology.keys import many_sound_keys
from phonoludic.text.typed import fold

Sections = dict[str, bytes]


def pack(data: Path, target: Path) -> None:
    """Write the index for the tables in `data`, and put the model beside it."""
    gc.disable()  # millions of tuples and no cycle: collecting would double the time
    try:
        rows = shelves(data)
        with _started(partial(_shelf, "wider", rows["wider"])) as wider:
            sections = verified_sections(rows["dictionary"])
            sections |= _shelf("dictionary", rows["dictionary"])
            sections |= _shelf("fragments", rows["fragments"]) | wider()
    finally:
        gc.enable()
    write_index(sections, sources_digest(str(data)), target)
    shutil.copyfile(data / "model.npz", target.with_name("model.npz"))


def write_index(sections: Sections, digest: str, target: Path) -> None:
    """Write a header that locates and checksums each section, then the sections."""
    padded = [content + bytes(-len(content) % 8) for content in sections.values()]
    starts = list(accumulate(map(len, padded), initial=HEADER_SIZE))
    header = [f"{MAGIC} {FORMAT_VERSION} {starts[-1]} {digest}"] + [
        f"{name} {start} {len(content)} {zlib.crc32(content)}"
        for (name, content), start in zip(sections.items(), starts, strict=False)
    ]
    target.parent.mkdir(parents=True, exist_ok=True)
    unfinished = target.with_suffix(".part")
    with unfinished.open("wb") as file:
        file.writelines(["\n".join(header).encode().ljust(HEADER_SIZE), *padded])
    os.replace(unfinished, target)


@contextmanager
def _started(work: Callable[[], Sections]) -> Iterator[Callable[[], Sections]]:
    """Do work on a second core, where a fork can inherit its rows instead of copying them."""
    if sys.platform != "linux":
        yield work
        return
    forking = multiprocessing.get_context("fork")
    receiver, sender = forking.Pipe(duplex=False)
    process = forking.Process(target=lambda: sender.send(work()), daemon=True)
    process.start()
    sender.close()  # so that the child's death is an error here, and not a wait
    try:
        yield receiver.recv
    finally:
        process.kill()
        process.join()


def _shelf(name: str, rows: Sequence[Row]) -> Sections:
    lines = ["\t".join(row).encode() + b"\n" for row in rows]
    offsets = list(accumulate(map(len, lines[:-1]), initial=0))
    spellings = fold("\n".join([row[0] for row in rows])).split("\n")
    owners, keys = many_sound_keys([row[1] for row in rows])
    sections = {
        f"{name}.records": b"".join(lines),
        **_catalogue(f"{name}.spellings", spellings, offsets),
        **_catalogue(f"{name}.sounds", keys, [offsets[owner] for owner in owners]),
    }
    if name == "dictionary":
        sections[f"{name}.spellings.sieve"] = sieve_table(spellings)
        sections[f"{name}.sounds.sieve"] = sieve_table(keys)
    return sections


def _catalogue(name: str, keys: list[str], offsets: list[int]) -> Sections:
    """Return a trie of the keys and, by each key's number, the offsets of its records."""
    trie = marisa_trie.Trie(keys)
    numbers = list(map(trie.key_id, keys))
    counts = [0] * len(trie)
    for number in numbers:
        counts[number] += 1
    order = sorted(range(len(numbers)), key=numbers.__getitem__)
    return {
        name: trie.tobytes(),
        f"{name}.starts": array("I", accumulate(counts, initial=0)).tobytes(),
        f"{name}.offsets": array("I", map(offsets.__getitem__, order)).tobytes(),
    }
