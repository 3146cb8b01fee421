"""The one door for people's text files, however their editor or spreadsheet saved them."""

import codecs
import re
from pathlib import Path

from huntbox.core.errors import BadInput

MEGABYTE = 1_000_000

_MARKS = (  # UTF-32 comes first, because its mark begins with UTF-16's.
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_BINARY = re.compile("[\x00-\x08\x0e-\x1a\x1c-\x1f]")


def read_text(path: Path, what: str, limit: int = MEGABYTE, *, may_be_empty: bool = False) -> str:
    """Return a file's text with LF line ends, or raise `BadInput`. `what` is "level", say."""
    text = _decoded(_read_bytes(path, what, limit))
    if text is None or _BINARY.search(text):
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
        raise BadInput(
            f"the {what} cannot be read ({reason})", "Check its path and permissions.", path
        ) from None
    if len(data) > limit:
        raise BadInput(
            f"the file is larger than {limit / MEGABYTE:g} MB, the limit for a {what}",
            "Check that it is the right file.",
            path,
        )
    return data


def _decoded(data: bytes) -> str | None:
    """Decode by the first likely encoding that fits, or give None."""
    for encoding in _likely_encodings(data):
        try:
            # Joining files leaves marks in the middle, and DOS ends a file with Ctrl-Z.
            return data.decode(encoding).replace("\ufeff", "").removesuffix("\x1a")
        except UnicodeDecodeError:
            continue
    return None


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    """Go by the byte-order mark, or by the zeros of unmarked UTF-16; else UTF-8, then Windows."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return (encoding,)
    for offset, encoding in (1, "utf-16-le"), (0, "utf-16-be"):
        if data[offset::2].count(0) > len(data) / 4:
            return (encoding,)
    return ("utf-8", "cp1252")
