"""The code in a share link: a version, a dot, and JSON that is compressed and put in Base64.

The JSON is `{"kind": ..., "data": ...}`. It is only data, and whoever reads it must check it.
"""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Any

from huntbox.core.encoding import Json, from_text, to_text
from huntbox.core.errors import BadInput

VERSION = 1
LONGEST_CODE = 16_000  # characters
LARGEST_CONTENT = 100_000  # bytes, once unpacked
ASK_AGAIN = "Ask for the link again, and copy all of it."

_CODE = re.compile(r"([1-9][0-9]{0,3})\.(.*)", re.DOTALL)
_BASE64 = re.compile(r"[\w-]*", re.ASCII)


def link_code(kind: str, data: Json) -> str:
    """Return the code for a `kind` of thing, such as "level". Refuse what is over the limits."""
    content = to_text({"kind": kind, "data": data}).encode()
    code = f"{VERSION}.{urlsafe_b64encode(zlib.compress(content, 9)).decode().rstrip('=')}"
    if len(content) > LARGEST_CONTENT or len(code) > LONGEST_CODE:
        raise BadInput(f"This {kind} is too large for a link", "Download it, and send the file.")
    return code


def read_link(code: str, kind: str) -> Any:
    """Return the data in a code, or raise `BadInput` unless it is whole and of this `kind`."""
    if len(code) > LONGEST_CODE:
        raise _too_large(f"is longer than {LONGEST_CODE:,} characters")
    parts = _CODE.fullmatch(code)
    if parts and int(parts[1]) > VERSION:
        cause = f"This link has format version {parts[1]}, newer than this Huntbox's {VERSION}"
        raise BadInput(cause, "Open it on the site that made it.")
    match _unpacked(parts[2]) if parts else None:
        case {"kind": found, "data": data}:
            if found != kind:
                raise BadInput(f"This link does not hold a {kind}", ASK_AGAIN)
            return data
    raise BadInput("This link is cut short or damaged", ASK_AGAIN)


def _unpacked(text: str) -> object:
    """Return the JSON in some Base64, or None if it is damaged. zlib's checksum shows that."""
    unpacker = zlib.decompressobj()
    try:
        content = unpacker.decompress(urlsafe_b64decode(f"{text}=="), LARGEST_CONTENT + 1)
        if len(content) > LARGEST_CONTENT:
            raise _too_large(f"unpacks to more than {LARGEST_CONTENT:,} bytes")
        is_whole = unpacker.eof and not unpacker.unused_data and _BASE64.fullmatch(text)
        return from_text(content.decode()) if is_whole else None
    except (ValueError, zlib.error, RecursionError):
        return None


def _too_large(how: str) -> BadInput:
    """Refuse a link that is over a limit."""
    return BadInput(f"This link {how}, which is the limit", "Ask for the file instead.")
