"""Reading people's text files, however their editor or spreadsheet saved them."""

import math
import re
from pathlib import Path

from huntbox.core.errors import BadInput

MEGABYTE = 1_000_000

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]  # UTF-16 and UTF-32 need a byte-order mark.
_UNMARKED_UTF_16 = ["utf_16_le", "utf_16_be"]
_BINARY = re.compile("[\x00-\x08\x0e-\x1a\x1c-\x1f]")
_DAMAGED = ("ÿþ", "þÿ", "ï»¿")  # byte-order marks, when what follows does not fit their encoding


def read_text(path: Path, what: str, limit: int = MEGABYTE, *, may_be_empty: bool = False) -> str:
    """Return a file's text with LF line ends, or raise `BadInput`. `what` is "level", say."""
    text = decoded(_read_bytes(path, what, limit))
    if text is None or _BINARY.search(text) or text.startswith(_DAMAGED):
        raise BadInput("this is not a text file", f"Save the {what} as plain text.", path)
    if not text.strip() and not may_be_empty:
        raise BadInput("the file is empty", f"Name a file that holds a {what}.", path)
    return re.sub("\r\r?\n|\r", "\n", text)


def _read_bytes(path: Path, what: str, limit: int) -> bytes:
    """Read at most `limit` bytes, so that an endless file is refused like a large one."""
    try:
        if path.is_dir():
            raise BadInput("this is a folder", f"Name the {what} file itself.", path)
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise BadInput("there is no such file", f"Check the {what}'s path.", path) from None
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        cause = f"the {what} cannot be read ({reason})"
        raise BadInput(cause, "Check its path and permissions.", path) from None
    if len(data) > limit:
        cause = f"the file is larger than {limit / MEGABYTE:g} MB, the limit for a {what}"
        raise BadInput(cause, "Check that it is the right file.", path)
    return data


def decoded(data: bytes) -> str | None:
    """Return the text that the bytes hold, or None if they fit none of the encodings."""
    from charset_normalizer import from_bytes  # not at the top: many commands read no file

    # The library prefers what looks like prose, and code and tables often do not. So it samples
    # one byte, and asks only which encodings fit. Unmarked UTF-16 fits almost any bytes, so it is
    # offered only for a file with zeros, and with a sample long enough to show the byte order.
    has_zeros = b"\0" in data
    match = from_bytes(
        data,
        steps=1,
        chunk_size=512 if has_zeros else 1,
        threshold=math.inf,
        cp_isolation=_ENCODINGS + _UNMARKED_UTF_16 if has_zeros else _ENCODINGS,
        preemptive_behaviour=False,  # A "coding:" comment may be out of date.
    ).best()
    # Joining files leaves byte-order marks in the middle, and DOS ends a file with Ctrl-Z.
    return None if match is None else str(match).replace("\ufeff", "").removesuffix("\x1a")
