"""What the back end asks of the browser. `web/src/worker/worker.ts` supplies it."""

from typing import Protocol


class Browser(Protocol):
    """The few calls from Python to the worker's JavaScript."""

    def draw(self, operations: bytes) -> None:
        """Carry out a marshalled list of drawing operations."""

    def measure(self, words: str, pixels: int, is_bold: bool) -> float:
        """Return the width of a line of text."""

    def play(self, samples: str, rate: int) -> None:
        """Start a sound, given as 16-bit mono samples in Base64."""

    def silence(self) -> None:
        """Stop every sound."""


_connected: Browser


def connect(to: Browser) -> None:
    """Choose the browser, once, before anything is drawn."""
    global _connected
    _connected = to


def browser() -> Browser:
    """Return the browser that was connected."""
    return _connected
