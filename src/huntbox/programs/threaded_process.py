"""A limited process on Windows, where pipes cannot be polled, so each pipe has a thread."""

import shutil
import subprocess
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import Empty, Full, Queue, SimpleQueue
from typing import IO, cast

from huntbox.programs.process import (
    CHUNK_SIZE,
    EXIT_TIME,
    BoundedLog,
    ExitReport,
    InputState,
    Program,
    repeatable_environment,
)
from huntbox.programs.windows_job_objects import CREATION_FLAGS, put_in_job_object

_LONGEST_WAIT = 0.25  # seconds; on Windows, Ctrl-C does not interrupt a wait


class ThreadedProcess:
    """Runs a program in a job object, which limits its memory and kills it if we exit."""

    def __init__(self, program: Program) -> None:
        name, *arguments = program.command_line()
        self._is_module = bool(program.module)
        self._process = subprocess.Popen(
            [_executable(name, program.folder), *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            bufsize=0,
            cwd=program.folder,
            env=repeatable_environment() | program.environment,
            creationflags=CREATION_FLAGS,
        )
        try:
            self._kill_tree = put_in_job_object(self._process, program.memory)
        except BaseException:
            with self._process:  # Leaving this closes the pipes and waits.
                self._process.kill()
            raise
        self._outgoing: SimpleQueue[bytes] = SimpleQueue()
        self._incoming: Queue[bytes] = Queue(maxsize=4)  # More output waits in the pipe.
        self._log = BoundedLog()
        self._has_ended = False
        _start_thread(self._write)
        _start_thread(self._read)
        self._logger = _start_thread(self._read_log)

    def send(self, data: bytes) -> None:
        """Queue bytes for the writing thread."""
        self._outgoing.put(data)

    def receive(self, seconds: float) -> bytes | None:
        """Wait briefly for output from the reading thread."""
        try:
            return self._incoming.get(timeout=min(seconds, _LONGEST_WAIT))
        except Empty:
            return None

    def time_queued(self) -> float:
        """Return 0, because Windows does not report this time."""
        return 0.0

    def input_state(self) -> InputState:
        """Windows does not report what a program waits for."""
        return InputState.UNKNOWN

    def stop(self, *, is_stuck: bool) -> ExitReport:
        """Close the program's input, give it a moment to exit, and kill its process tree."""
        self._has_ended = True
        self._outgoing.put(b"")
        can_exit = self._is_module or not is_stuck  # A stuck module of ours first says where it is.
        try:
            status: int | None = self._process.wait(EXIT_TIME if can_exit else 0)
        except subprocess.TimeoutExpired:
            status = None
        finally:
            self._kill_tree()
            self._process.kill()
            self._process.wait()
        self._logger.join(EXIT_TIME)
        return ExitReport(status, False, self._log.text())

    def _write(self) -> None:
        """Write queued data to the program's input. An empty message closes the input."""
        with suppress(OSError), cast(IO[bytes], self._process.stdin) as pipe:
            while data := self._outgoing.get():
                while data:
                    data = data[pipe.write(data) :]

    def _read(self) -> None:
        """Queue the program's output, followed by an empty message at its end."""
        with cast(IO[bytes], self._process.stdout) as pipe:
            data = None
            while data != b"":
                data = pipe.read(CHUNK_SIZE)
                while not self._has_ended:
                    with suppress(Full):
                        self._incoming.put(data, timeout=_LONGEST_WAIT)
                        break

    def _read_log(self) -> None:
        """Copy the program's standard error to the log."""
        with cast(IO[bytes], self._process.stderr) as pipe:
            while data := pipe.read(CHUNK_SIZE):
                self._log.add(data)


def _executable(name: str, folder: Path | None) -> str:
    """Find a command's file. Windows itself would read a relative path from our own folder."""
    if folder and Path(name).name != name:
        name = str(folder.absolute() / name)
    return shutil.which(name) or name


def _start_thread(task: Callable[[], None]) -> threading.Thread:
    """Start a thread that never keeps the program from ending."""
    thread = threading.Thread(target=task, daemon=True)
    thread.start()
    return thread
