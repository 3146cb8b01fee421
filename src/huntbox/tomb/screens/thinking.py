"""Slow thought on a thread of its own, so that a window never freezes."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import Generic, TypeVar

Answer = TypeVar("Answer")


class Thought(Generic[Answer]):
    """One piece of work. Unlike an executor's, it does not hold up quitting."""

    def __init__(self, think: Callable[[], Answer]) -> None:
        self._future: Future[Answer] = Future()
        threading.Thread(target=self._run, args=(think,), daemon=True).start()

    def is_ready(self, patience: float = 0.0) -> bool:
        """Tell whether it is done, after waiting up to so many seconds."""
        return bool(wait([self._future], patience).done)

    def answer(self) -> Answer:
        """Return the result, or raise what the work raised."""
        return self._future.result()

    def _run(self, think: Callable[[], Answer]) -> None:
        """Do the work, keeping any error for the thread that asks."""
        try:
            self._future.set_result(think())
        except BaseException as error:
            self._future.set_exception(error)
