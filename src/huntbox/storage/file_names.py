"""Naming a file or folder after a person."""

import re
from itertools import count

_UNSAFE = re.compile(r"[^\w\-(), ]|^(?=(con|prn|aux|nul|com\d|lpt\d)$)", re.IGNORECASE)
_LONGEST_NAME = 60  # characters


def safe_file_name(text: str, used: set[str]) -> str:
    """Return a name that every system allows, and that differs in any case from those `used`."""
    safe = _UNSAFE.sub("_", text[:_LONGEST_NAME].strip()) or "_"
    names = (safe if n == 1 else f"{safe} ({n})" for n in count(1))
    name = next(name for name in names if name.casefold() not in used)
    used.add(name.casefold())
    return name
