"""A limited process on Linux and macOS: two pipes to the program, and a supervisor over it."""

import atexit
import os
import select
import signal
import socket
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

from huntbox.core.errors import Stopped
from huntbox.programs.input_watch import input_state
from huntbox.programs.messages import receive_message, send_message
from huntbox.programs.process import (
    CHUNK_SIZE,
    ExitReport,
    InputState,
    Program,
    python_arguments,
    repeatable_environment,
)
from huntbox.programs.queue_clock import SAMPLE_GAP, QueueClock

RUNS_MODULES_IN_FORK = sys.platform == "linux"
"""A fork starts far sooner than a new Python, but macOS's libraries may crash in one."""

_IDLE_TIME = 2.0  # seconds that a supervisor is kept in case another program follows
_REPLY_TIMEOUT = 60.0  # seconds; only a suspended supervisor takes so long


class PosixProcess:
    """Input and output go directly through pipes. The supervisor only starts and stops it."""

    def __init__(self, program: Program) -> None:
        self._supervisor = _POOL.take()
        self._queue_clock = QueueClock(self._supervisor.pid)
        child_input, self._input = os.pipe()
        self._output, child_output = os.pipe()
        self._files = [self._input, self._output]
        *fields, folder = program
        message = (fields, folder and str(folder), RUNS_MODULES_IN_FORK)  # It cannot hold a `Path`.
        try:
            self._pid: int = self._supervisor.ask(message, child_input, child_output)
        except BaseException as error:
            self._supervisor.close()
            self._close_files()
            if isinstance(error, EOFError | OSError):
                raise Stopped("the system would not start another process.") from None
            raise
        finally:
            os.close(child_input)
            os.close(child_output)
        os.set_blocking(self._input, False)
        self._unsent = bytearray()
        self._poll = select.poll()
        self._poll.register(self._output, select.POLLIN)

    def send(self, data: bytes) -> None:
        """Write what the pipe will take now; `receive` writes the rest."""
        self._queue_clock.start_task()
        self._write(data)

    def receive(self, seconds: float) -> bytes | None:
        """Wait briefly for output, or for room to send more."""
        for file, _ in self._poll.poll(min(seconds, SAMPLE_GAP) * 1000):
            if file == self._output:
                return os.read(self._output, CHUNK_SIZE)
            self._write(b"")
        self._queue_clock.read()
        return None

    def time_queued(self) -> float:
        """Return the seconds for which the program was ready to run but had no core."""
        return self._queue_clock.read()

    def input_state(self) -> InputState:
        """Tell whether it is blocked reading its input, where the system shows that."""
        return input_state(self._pid, self._input)

    def stop(self, *, is_stuck: bool) -> ExitReport:
        """Close the program's input, and wait until the supervisor has killed its process tree."""
        try:
            if not is_stuck:
                os.close(self._files.pop(0))
            report = ExitReport(*self._supervisor.ask(is_stuck))
        except BaseException as error:
            with suppress(OSError):  # in case the supervisor itself was killed
                os.killpg(self._pid, signal.SIGKILL)
            self._supervisor.close()
            if isinstance(error, EOFError | OSError):
                return ExitReport(None, False, "")
            raise
        finally:
            self._close_files()
        _POOL.keep(self._supervisor)
        return report

    def _write(self, data: bytes) -> None:
        """Add to what is unsent, and write as much of it as the pipe will take."""
        was_blocked = bool(self._unsent)
        self._unsent += data
        try:
            del self._unsent[: os.write(self._input, self._unsent)]
        except BlockingIOError:
            pass
        except BrokenPipeError:  # It has exited, which `receive` will report.
            self._unsent.clear()
        if self._unsent:
            self._poll.register(self._input, select.POLLOUT)
        elif was_blocked:
            self._poll.unregister(self._input)

    def _close_files(self) -> None:
        """Close our ends of the pipes."""
        while self._files:
            os.close(self._files.pop())


class _Supervisor:
    """Starts a supervisor process, and holds the connection to it."""

    def __init__(self) -> None:
        self._inherited = _inherited()
        self._connection, its_end = socket.socketpair()
        self._connection.settimeout(_REPLY_TIMEOUT)
        arguments = python_arguments("huntbox.programs.supervisor")
        with its_end:
            self._process = subprocess.Popen(
                [sys.executable, *arguments, str(its_end.fileno())],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                pass_fds=[its_end.fileno()],
                env=repeatable_environment(),
                start_new_session=True,  # It must survive a signal that kills our process group.
            )
        self.pid = self._process.pid

    def is_reusable(self) -> bool:
        """Tell whether it still runs, and has our current folder and variables."""
        return self._process.poll() is None and self._inherited == _inherited()

    def ask(self, message: object, *files: int) -> Any:
        """Send a message and wait for the reply."""
        send_message(self._connection, message, files)
        return receive_message(self._connection)[0]

    def close(self) -> None:
        """Close the connection, and wait for the supervisor to clean up and exit."""
        with suppress(OSError):
            self._connection.shutdown(socket.SHUT_RDWR)
        self._connection.close()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_REPLY_TIMEOUT)


class _SupervisorPool:
    """Idle supervisors, kept because starting one takes far longer than a short program runs."""

    def __init__(self) -> None:
        self.reset()

    def take(self) -> _Supervisor:
        """Return an idle supervisor that can be reused, or else a new one."""
        while supervisor := self._pop():
            if supervisor.is_reusable():
                return supervisor
            supervisor.close()
        return _Supervisor()

    def keep(self, supervisor: _Supervisor) -> None:
        """Keep a supervisor for reuse, for a short time."""
        with self._lock:
            self._idle.append(supervisor)
            self._was_used = True
            if self._timer is None:
                self._start_timer()

    def close(self) -> None:
        """Close every idle supervisor."""
        while supervisor := self._pop():
            supervisor.close()

    def reset(self) -> None:
        """Empty the pool. A forked child must, because the supervisors belong to its parent."""
        self._lock = threading.Lock()
        self._idle: list[_Supervisor] = []
        self._timer: threading.Timer | None = None
        self._was_used = False

    def _pop(self) -> _Supervisor | None:
        """Remove and return an idle supervisor, if there is one."""
        with self._lock:
            return self._idle.pop() if self._idle else None

    def _start_timer(self) -> None:
        """Check again for use after the idle time."""
        self._was_used = False
        self._timer = threading.Timer(_IDLE_TIME, self._close_if_unused)
        self._timer.daemon = True
        self._timer.start()

    def _close_if_unused(self) -> None:
        """Close the pool if it was not used. A cluster's worker lives on after its last job."""
        with self._lock:
            if self._was_used:
                self._start_timer()
                return
            self._timer = None
        self.close()


def _inherited() -> tuple[Path, dict[str, str]]:
    """Return what a supervisor inherits from us and passes on to its programs."""
    return Path.cwd(), dict(os.environ)


_POOL = _SupervisorPool()
atexit.register(_POOL.close)
os.register_at_fork(after_in_child=_POOL.reset)
