"""The terminal itself: lines out and answers in, whether a person or a pipe is at the other end."""

import codecs
import locale
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TypeVar

from rich.control import Control
from rich.segment import ControlType
from rich.text import Text

from huntbox.core.errors import BadInput, IllegalMove
from huntbox.pirate.terminal import palette
from huntbox.pirate.terminal.board import WIDTH
from huntbox.terminal.console import console, printable

Answer = TypeVar("Answer")

_ROOMY_HEIGHT = 36  # lines: the longest outline, four shovels, the board and the first question


class Quit(Exception):
    """The player typed `quit`."""


class Deck:
    """Only a live terminal gets wrapped lines, pauses and a board that is redrawn in place."""

    def __init__(self) -> None:
        self._console = console()
        self._has_256_colours = self._console.color_system in ("256", "truecolor")
        self._console.push_theme(palette.map_theme(has_256_colours=self._has_256_colours))
        self.is_live = sys.stdin.isatty() and sys.stdout.isatty()
        self._erasable_lines = 0
        if self.is_live:
            with suppress(ImportError):  # Where there is one, it lets `input` take arrow keys.
                import readline  # noqa: F401

    @property
    def width(self) -> int:
        """How many columns there are to draw in."""
        return self._console.width if self._console.is_terminal else WIDTH

    @property
    def is_short(self) -> bool:
        """Whether a person's terminal is too short to hold the rules above the first board."""
        return self.is_live and self._console.height < _ROOMY_HEIGHT

    @property
    def has_blocks(self) -> bool:
        """Whether pictures can be made of coloured half blocks."""
        # In the C locale Python writes UTF-8 anyway, though the terminal may not read it.
        is_ascii_locale = codecs.lookup(locale.getencoding()).name == "ascii"
        is_coloured = self._has_256_colours and not self._console.no_color
        return is_coloured and self.shown("▄") == "▄" and not is_ascii_locale

    def shown(self, text: str) -> str:
        """Return text as this output will spell it, so that it can be measured and compared."""
        encoding = self._console.encoding
        return text.encode(encoding, sys.stdout.errors or "replace").decode(encoding)

    def say(self, *parts: str | Text | tuple[str, str]) -> None:
        """Print one line, made of text and (text, style) pairs."""
        line = Text.assemble(*parts)
        if not self.is_live:
            self._console.print(line, soft_wrap=True)
        else:  # An ASCII terminal spells the ellipsis as three dots, so leave it room.
            self._console.print(line, width=self.width - 3, overflow="fold")
        self._erasable_lines = 0

    def draw(self, lines: Sequence[Text]) -> None:
        """Print a picture, with a blank line above and below."""
        self._console.print(Text("\n").join([Text(), *lines, Text()]), soft_wrap=True)
        fits = len(lines) + 2 < self._console.height and self.width >= WIDTH
        self._erasable_lines = len(lines) + 1 if self.is_live and fits else 0

    def erase_drawing(self) -> None:
        """Take back a picture that nothing has followed, so that the next can take its place."""
        up_and_clear = (ControlType.CURSOR_UP, 1), (ControlType.ERASE_IN_LINE, 2)
        self._console.control(Control(*up_and_clear * self._erasable_lines))
        self._erasable_lines = 0

    def pause(self, seconds: float) -> None:
        """Give a person time to look."""
        if self.is_live:
            time.sleep(seconds)

    def ask(self, question: str, read: Callable[[str], Answer]) -> Answer:
        """Ask until `read` accepts the answer, saying each time what was wrong and what will do."""
        while True:
            try:
                return read(self._answer(question))
            except (BadInput, IllegalMove) as error:
                self.complain(error)

    def complain(self, error: Exception) -> None:
        """Show a refusal as a sentence, though one that begins with a path keeps its case."""
        message = printable(str(error)).rstrip(".") + "."
        if getattr(error, "file", None) is None:
            message = message[0].upper() + message[1:]
        self.say((message, palette.TROUBLE))

    def _answer(self, question: str) -> str:
        """Read one line. The end of input raises `EOFError`."""
        self._erasable_lines = 0
        try:
            answer = input(self.shown(f"{question} "))
        except (EOFError, KeyboardInterrupt):
            with suppress(OSError):  # The terminal may have been closed.
                print()
            raise
        if not self.is_live:  # No terminal has echoed the Enter.
            print()
        return answer.replace("\ufeff", "").strip()  # Windows begins piped text with that mark.
