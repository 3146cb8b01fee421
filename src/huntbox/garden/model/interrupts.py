"""Letting Ctrl-C, or a notebook's stop button, wait for a moment at which a garden is whole."""

# The module `signal` wraps this one in enums, which cost half as much as a tick of `meadow`.
import _signal as signal  # type: ignore[import-not-found]
import threading
from typing import Self


class HeldInterrupt:
    """Within the block, the first interrupt is only noted, and is raised when the block ends.

    A second is raised at once, so that a behaviour's endless loop can still be stopped.
    """

    __slots__ = "_is_holding", "has_come"

    def __enter__(self) -> Self:
        self.has_come = False
        self._is_holding = (
            threading.current_thread() is threading.main_thread()
            and signal.getsignal(signal.SIGINT) is signal.default_int_handler
        )
        if self._is_holding:
            signal.signal(signal.SIGINT, self._note)
        return self

    def __exit__(self, error_type: object, error: object, trace: object) -> None:
        if self._is_holding:
            signal.signal(signal.SIGINT, signal.default_int_handler)
        if self.has_come and error is None:
            raise KeyboardInterrupt

    def _note(self, number: int, frame: object) -> None:
        """Take one interrupt."""
        if self.has_come:
            raise KeyboardInterrupt
        self.has_come = True
