"""Prints lines and reads answers, for a person at a terminal or for a pipe."""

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
from huntbox.pirate.presentation.commentary import error_in_words
from huntbox.pirate.terminal import palette
from huntbox.pirate.terminal.board import WIDTH
from huntbox.terminal.console import console

Answer = TypeVar("Answer")

_FULL_HEIGHT = 36  # lines: the longest outline, four shovels, the board and the first question


class Quit(Exception):
    """The player typed `quit`."""


class TerminalIO:
    """Standard input and output. It wraps, pauses and redraws only in an interactive terminal."""

    def __init__(self) -> None:
        self._console = console()
        self._has_256_colours = self._console.color_system in ("256", "truecolor")
        self._console.push_theme(palette.map_theme(has_256_colours=self._has_256_colours))
        self.is_interactive = sys.stdin.isatty() and sys.stdout.isatty()
        self._erasable_lines = 0
        if self.is_interactive:
            with suppress(ImportError):  # Where there is one, it lets `input` take arrow keys.
                import readline  # noqa: F401

    @property
    def width(self) -> int:
        """How many columns there are to draw in."""
        return self._console.width if self._console.is_terminal else WIDTH

    @property
    def is_short(self) -> bool:
        """Whether a person's terminal is too short to hold the rules above the first board."""
        return self.is_interactive and self._console.height < _FULL_HEIGHT

    @property
    def has_blocks(self) -> bool:
        """Whether pictures can be made of coloured half blocks."""
        # In the C locale Python writes UTF-8 anyway, though the terminal may not read it.
        is_ascii_locale = codecs.lookup(locale.getencoding()).name == "ascii"
        is_coloured = self._has_256_colours and not self._console.no_color
        return is_coloured and self.as_printed("▄") == "▄" and not is_ascii_locale

    def as_printed(self, text: str) -> str:
        """Return text as the output's encoding will show it, to be measured and compared."""
        encoding = self._console.encoding
        return text.encode(encoding, sys.stdout.errors or "replace").decode(encoding)

    def say(self, *parts: str | Text | tuple[str, str]) -> None:
        """Print one line, made of text and (text, style) pairs."""
        line = Text.assemble(*parts)
        if not self.is_interactive:
            self._console.print(line, soft_wrap=True)
        else:  # An ASCII terminal prints the ellipsis as three dots, so leave it room.
            self._console.print(line, width=self.width - 3, overflow="fold")
        self._erasable_lines = 0

    def draw(self, lines: Sequence[Text]) -> None:
        """Print a picture, with a blank line above and below."""
        self._console.print(Text("\n").join([Text(), *lines, Text()]), soft_wrap=True)
        fits = len(lines) + 2 < self._console.height and self.width >= WIDTH
        self._erasable_lines = len(lines) + 1 if self.is_interactive and fits else 0

    def erase_drawing(self) -> None:
        """Erase the last picture if nothing was printed after it, so the next can replace it."""
        up_and_clear = (ControlType.CURSOR_UP, 1), (ControlType.ERASE_IN_LINE, 2)
        self._console.control(Control(*up_and_clear * self._erasable_lines))
        self._erasable_lines = 0

    def pause(self, seconds: float) -> None:
        """Give a person time to look."""
        if self.is_interactive:
            time.sleep(seconds)

    def ask(self, question: str, read: Callable[[str], Answer]) -> Answer:
        """Ask until `read` accepts the answer. Show the error for each answer that it refuses."""
        while True:
            try:
                return read(self._read_line(question))
            except (BadInput, IllegalMove) as error:
                self.show_error(error)

    def show_error(self, error: Exception) -> None:
        """Show an error as a sentence."""
        self.say((error_in_words(error), palette.ERROR))

    def _read_line(self, question: str) -> str:
        """Read one line. The end of input raises `EOFError`."""
        self._erasable_lines = 0
        try:
            answer = input(self.as_printed(f"{question} "))
        except (EOFError, KeyboardInterrupt):
            with suppress(OSError):  # The terminal may have been closed.
                print()
            raise
        if not self.is_interactive:  # No terminal has echoed the Enter.
            print()
        return answer.replace("\ufeff", "").strip()  # Windows begins piped text with that mark.
