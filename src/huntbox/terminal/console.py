"""Consoles that print text as it is, whatever the terminal can or cannot show."""

import codecs
import io
import sys
import unicodedata
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.console import Console

_PLAIN_PUNCTUATION = {"…": "...", "’": "'", "‘": "'", "“": '"', "”": '"', "–": "-", "±": "+/-"}
_FALLBACK = "huntbox.plain"


def console(*, stderr: bool = False) -> "Console":
    """Make a console on which `[bold]` is just text. Style with `rich.text.Text` instead."""
    from rich.console import Console  # not at the top: most callers want only `note`

    class RaisingConsole(Console):
        """Rich's console, except that a closed pipe reaches `cli` like any other error."""

        def on_broken_pipe(self) -> None:
            """Raise, where Rich would exit silently."""
            raise BrokenPipeError

    return RaisingConsole(stderr=stderr, markup=False, emoji=False, highlight=False)


def note(message: str) -> None:
    """Tell the user something on standard error, which keeps standard output exact."""
    print("\n".join(printable(line) for line in message.split("\n")), file=sys.stderr, flush=True)


def printable(text: str) -> str:
    """Escape control characters, so that a name or a log cannot control the terminal."""
    return "".join(ascii(char)[1:-1] if _is_control(char) else char for char in text)


def tolerate_any_encoding() -> None:
    """Make the standard streams substitute, not fail, where they cannot encode or decode."""
    codecs.register_error(_FALLBACK, _nearest_ascii)
    for stream, errors in (sys.stdin, "replace"), (sys.stdout, _FALLBACK), (sys.stderr, _FALLBACK):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)
    stdin = sys.stdin
    if isinstance(stdin, io.TextIOWrapper) and codecs.lookup(stdin.encoding).name == "ascii":
        stdin.reconfigure(encoding="utf-8", errors="replace")  # UTF-8 includes all of ASCII.


def _is_control(char: str) -> bool:
    """Return whether a character moves the cursor, reorders text or is no character at all."""
    reorders = "\u202a" <= char <= "\u202e" or "\u2066" <= char <= "\u2069"
    return reorders or unicodedata.category(char) in ("Cc", "Cs")


def _nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    """Replace what cannot be encoded by its nearest ASCII, or else by a question mark."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    nearest = (
        _PLAIN_PUNCTUATION.get(char)
        or unicodedata.normalize("NFKD", char).encode("ascii", "ignore").decode()
        or "?"
        for char in error.object[error.start : error.end]
    )
    return "".join(nearest), error.end


@cache
def note_once(words: str) -> None:
    """Print a note, unless this process has printed it before. A loop may ask for it many times."""
    note(words)
