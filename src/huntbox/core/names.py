"""Names as numbers, for rules that compile: compiled code cannot store or compare text."""

import zlib


def name_code(name: str) -> int:
    """Return a number of 31 bits for a name. Compiled code must give the name in quotes."""
    return zlib.crc32(name.encode()) >> 1
