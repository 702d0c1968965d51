"""A table of bits that rules out most keys several times faster than a trie does.

A key's CRC can be continued from that of its first part, so two cards need not even be joined.
"""

from collections.abc import Iterable, Sequence
from zlib import crc32

# `table[crc >> shift] & BITS[crc & 7]` is 0 only for keys that were never added.
Sieve = tuple[Sequence[int], int]
BITS = tuple(1 << position for position in range(8))
OPEN_SIEVE: Sieve = (b"\xff", 32)
SHIFT = 13  # half a megabyte, which stays in the processor's cache


def sieve_table(keys: Iterable[str]) -> bytes:
    """Return the table for a set of keys."""
    table = bytearray(1 << (32 - SHIFT))
    for crc in map(crc32, map(str.encode, keys)):
        table[crc >> SHIFT] |= BITS[crc & 7]
    return bytes(table)
