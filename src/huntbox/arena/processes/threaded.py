"""A bot's process on Windows, where pipes cannot be polled, so each has a thread."""

import shutil
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, Full, Queue, SimpleQueue
from typing import IO, cast

from huntbox.arena.processes.process import (
    CHUNK,
    PARTING_TIME,
    Ending,
    Launch,
    Log,
    python_arguments,
    steady_environment,
)
from huntbox.arena.processes.windows import CREATION_FLAGS, confine

_SPELL = 0.25  # seconds; on Windows a longer wait is deaf to Ctrl-C


class ThreadedProcess:
    """Runs the bot in a job object, which limits its memory and dies with the referee."""

    def __init__(self, launch: Launch) -> None:
        if launch.is_script:
            words = [sys.executable, *python_arguments("huntbox.arena.script"), *launch.words]
        else:
            words = [shutil.which(launch.words[0]) or launch.words[0], *launch.words[1:]]
        self._process = subprocess.Popen(
            words,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            bufsize=0,
            env=steady_environment() | launch.environment,
            creationflags=CREATION_FLAGS,
        )
        self._kill_family = confine(self._process, launch.memory)
        self._outgoing: SimpleQueue[bytes] = SimpleQueue()
        self._incoming: Queue[bytes] = Queue(maxsize=4)  # A flood must wait in the bot's pipe.
        self._log = Log()
        self._has_ended = False
        _in_background(self._write)
        _in_background(self._read)
        self._logger = _in_background(self._read_log)

    def send(self, data: bytes) -> None:
        """Queue bytes for the writing thread."""
        self._outgoing.put(data)

    def receive(self, seconds: float) -> bytes | None:
        """Wait a spell for the reading thread."""
        try:
            return self._incoming.get(timeout=min(seconds, _SPELL))
        except Empty:
            return None

    def time_queued(self) -> float:
        """Windows does not say."""
        return 0.0

    def end(self, *, is_stuck: bool) -> Ending:
        """End the bot's input, give it a moment unless it is stuck, and kill its family."""
        self._has_ended = True
        self._outgoing.put(b"")
        try:
            status: int | None = self._process.wait(0 if is_stuck else PARTING_TIME)
        except subprocess.TimeoutExpired:
            status = None
        finally:
            self._kill_family()
            self._process.kill()
            self._process.wait()
        self._logger.join(PARTING_TIME)
        return Ending(status, False, self._log.text())

    def _write(self) -> None:
        """Feed the bot's input until an empty message closes it."""
        with suppress(OSError), cast(IO[bytes], self._process.stdin) as pipe:
            while data := self._outgoing.get():
                while data:
                    data = data[pipe.write(data) :]

    def _read(self) -> None:
        """Pass on the bot's output, and then an empty message."""
        with cast(IO[bytes], self._process.stdout) as pipe:
            data = None
            while data != b"":
                data = pipe.read(CHUNK)
                while not self._has_ended:
                    with suppress(Full):
                        self._incoming.put(data, timeout=_SPELL)
                        break

    def _read_log(self) -> None:
        """Soak up the bot's standard error."""
        with cast(IO[bytes], self._process.stderr) as pipe:
            while data := pipe.read(CHUNK):
                self._log.add(data)


def _in_background(task: Callable[[], None]) -> threading.Thread:
    """Start a thread that never keeps the program from ending."""
    thread = threading.Thread(target=task, daemon=True)
    thread.start()
    return thread
