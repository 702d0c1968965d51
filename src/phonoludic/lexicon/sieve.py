"""A Bloom filter that rules out most keys several times faster than a trie does.

A key's CRC can be continued from that of its first part, so two cards need not even be joined.
"""

from collections.abc import Iterable, Sequence
from zlib import crc32

# A key clears two bits of one byte, so `table[crc >> shift] & BITS[crc & 63]` is 0 for every key.
Sieve = tuple[Sequence[int], int]
BITS = tuple(
    1 << first | 1 << (first + 1 + step % 7) % 8 for first in range(8) for step in range(8)
)
OPEN_SIEVE: Sieve = (b"\0", 32)
SHIFT = 13  # half a megabyte, which stays in the processor's cache


def sieve_table(keys: Iterable[str]) -> bytes:
    """Return the table for a set of keys."""
    table = bytearray(b"\xff" * (1 << (32 - SHIFT)))
    for crc in map(crc32, map(str.encode, keys)):
        table[crc >> SHIFT] &= ~BITS[crc & 63]
    return bytes(table)
