"""A bot's process on Linux and macOS, as the referee sees it: two pipes and a warden."""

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

from huntbox.arena.processes.process import (
    CHUNK,
    Ending,
    Launch,
    python_arguments,
    steady_environment,
)
from huntbox.arena.processes.wire import hear, tell
from huntbox.core.errors import Stopped

_IDLE_TIME = 2.0  # seconds that a warden is kept in case another match follows
_PATIENCE = 60.0  # seconds; only a warden that has been frozen takes so long


class WardedProcess:
    """Moves go straight to the bot and back. The warden is spoken to only at the start and end."""

    def __init__(self, launch: Launch) -> None:
        self._warden = _SPARES.take()
        its_input, self._input = os.pipe()
        self._output, its_output = os.pipe()
        self._files = [self._input, self._output]
        try:
            self._pid: int = self._warden.ask(tuple(launch), its_input, its_output)
        except BaseException as error:
            self._warden.dismiss()
            self._close_files()
            if isinstance(error, EOFError | OSError):
                raise Stopped("the system would not start a process for a bot.") from None
            raise
        finally:
            os.close(its_input)
            os.close(its_output)
        os.set_blocking(self._input, False)
        self._unsent = b""
        self._poll = select.poll()
        self._poll.register(self._output, select.POLLIN)
        self._schedule: int | None = None
        with suppress(OSError):
            self._schedule = os.open(f"/proc/{self._pid}/schedstat", os.O_RDONLY)
            self._files.append(self._schedule)

    def send(self, data: bytes) -> None:
        """Write what the pipe will take now; `receive` writes the rest."""
        was_blocked = bool(self._unsent)
        self._unsent += data
        try:
            self._unsent = self._unsent[os.write(self._input, self._unsent) :]
        except BlockingIOError:
            pass
        except BrokenPipeError:  # Its output will tell us that it has gone.
            self._unsent = b""
        if self._unsent:
            self._poll.register(self._input, select.POLLOUT)
        elif was_blocked:
            self._poll.unregister(self._input)

    def receive(self, seconds: float) -> bytes | None:
        """Wait for output, or for room to send more."""
        for file, _ in self._poll.poll(seconds * 1000):
            if file == self._output:
                return os.read(self._output, CHUNK)
            self.send(b"")
        return None

    def time_queued(self) -> float:
        """Read Linux's count of the nanoseconds that the bot was ready but had no core."""
        if self._schedule is None:
            return 0.0
        try:
            return int(os.pread(self._schedule, 100, 0).split()[1]) / 1e9
        except (OSError, IndexError):
            return 0.0

    def end(self, *, is_stuck: bool) -> Ending:
        """End the bot's input, and wait until the warden says that nothing is left."""
        try:
            if not is_stuck:
                os.close(self._files.pop(0))
            ending = Ending(*self._warden.ask(is_stuck))
        except BaseException as error:
            with suppress(OSError):  # in case the warden itself was killed
                os.killpg(self._pid, signal.SIGKILL)
            self._warden.dismiss()
            if isinstance(error, EOFError | OSError):
                return Ending(None, False, "")
            raise
        finally:
            self._close_files()
        _SPARES.keep(self._warden)
        return ending

    def _close_files(self) -> None:
        """Close our ends of the pipes."""
        while self._files:
            os.close(self._files.pop())


class _Warden:
    """The referee's hold on a warden process."""

    def __init__(self) -> None:
        self.surroundings = _surroundings()
        self._wire, far_end = socket.socketpair()
        self._wire.settimeout(_PATIENCE)
        program = python_arguments("huntbox.arena.processes.warden")
        with far_end:
            self._process = subprocess.Popen(
                [sys.executable, *program, str(far_end.fileno())],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                pass_fds=[far_end.fileno()],
                env=steady_environment(),
                start_new_session=True,  # It must outlive whatever kills the referee.
            )

    @property
    def is_alive(self) -> bool:
        """Whether its process still runs."""
        return self._process.poll() is None

    def ask(self, message: object, *files: int) -> Any:
        """Send a message and wait for the reply."""
        tell(self._wire, message, files)
        return hear(self._wire)[0]

    def dismiss(self) -> None:
        """Cut the wire, and wait while it clears up and leaves."""
        with suppress(OSError):
            self._wire.shutdown(socket.SHUT_RDWR)
        self._wire.close()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_PATIENCE)


class _Spares:
    """Wardens between matches. Starting one costs far more than a short game does."""

    def __init__(self) -> None:
        self.forget()

    def take(self) -> _Warden:
        """Return a spare warden that has our folder and variables, or else a new one."""
        while warden := self._pop():
            if warden.is_alive and warden.surroundings == _surroundings():
                return warden
            warden.dismiss()
        return _Warden()

    def keep(self, warden: _Warden) -> None:
        """Put a warden by, for a little while."""
        with self._lock:
            self._idle.append(warden)
            self._was_used = True
            if self._timer is None:
                self._wind_timer()

    def dismiss(self) -> None:
        """Let them all go."""
        while warden := self._pop():
            warden.dismiss()

    def forget(self) -> None:
        """Begin with none. A forked child does so too, since those it inherits are its parent's."""
        self._lock = threading.Lock()
        self._idle: list[_Warden] = []
        self._timer: threading.Timer | None = None
        self._was_used = False

    def _pop(self) -> _Warden | None:
        """Remove any spare warden."""
        with self._lock:
            return self._idle.pop() if self._idle else None

    def _wind_timer(self) -> None:
        """Look again after the idle time."""
        self._was_used = False
        self._timer = threading.Timer(_IDLE_TIME, self._dismiss_if_unused)
        self._timer.daemon = True
        self._timer.start()

    def _dismiss_if_unused(self) -> None:
        """Let them go once the matches have stopped, as on a cluster's worker, which stays up."""
        with self._lock:
            if self._was_used:
                self._wind_timer()
                return
            self._timer = None
        self.dismiss()


def _surroundings() -> tuple[Path, dict[str, str]]:
    """Return what a warden inherits from us and hands on to its bots."""
    return Path.cwd(), dict(os.environ)


_SPARES = _Spares()
atexit.register(_SPARES.dismiss)
os.register_at_fork(after_in_child=_SPARES.forget)
