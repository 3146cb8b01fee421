"""The warden: a small process that stands between the referee and one bot at a time.

It forks to make the bot, so a Python bot starts in a millisecond or two. It soaks up the bot's
log, watches its memory, and afterwards kills all that the bot started. It does the same when its
wire to the referee goes dead, so even `kill -9` on the referee leaves nothing behind.
"""

import gc
import os
import select
import signal
import socket
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from huntbox.arena import script
from huntbox.arena.processes import family
from huntbox.arena.processes.process import CHUNK, PARTING_TIME, Ending, Launch, Log
from huntbox.arena.processes.wire import hear, tell

_WEIGHING_GAP = 0.04 if family.HAS_PROC else 0.5  # seconds
_PEAK_UNIT = 1 if sys.platform == "darwin" else 1024  # bytes in a unit of `ru_maxrss`
_MEGABYTE = 1 << 20
_CANNOT_RUN = 127  # a shell's status for the same


def serve(wire_number: str) -> NoReturn:
    """Guard one bot after another, until the referee has no more."""
    wire = socket.socket(fileno=int(wire_number))
    family.adopt_orphans()
    alarm, bell = os.pipe()  # The bell rings when a child ends, which cuts a wait short.
    os.set_blocking(bell, False)
    signal.signal(signal.SIGCHLD, lambda *_: None)
    signal.set_wakeup_fd(bell, warn_on_full_buffer=False)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    script.read_source(Path(__file__))  # What a first reading sets up, every child inherits.
    gc.freeze()  # A child's collector then leaves our pages alone, so they are never copied.
    with suppress(EOFError, ConnectionError, KeyboardInterrupt):
        while True:
            launch, pipes = hear(wire)
            ward = _Ward(Launch(*launch), pipes, alarm, private=(wire.fileno(), alarm, bell))
            try:
                tell(wire, ward.pid)
                ward.watch_until_told(wire)
                ward.see_off(is_stuck=hear(wire)[0])
            finally:
                ending = ward.end()
            tell(wire, tuple(ending))
    os._exit(0)


class _Ward:
    """One bot's process, from its birth until the last of its family is dead."""

    def __init__(
        self, launch: Launch, pipes: list[int], alarm: int, private: tuple[int, ...]
    ) -> None:
        self._launch = launch
        self._alarm = alarm
        self._log = Log()
        self._log_pipe, errors = os.pipe()
        self.pid = os.fork()
        if self.pid == 0:
            _become(launch, (*pipes, errors), (*private, self._log_pipe))
        for pipe in (*pipes, errors):
            os.close(pipe)
        os.set_blocking(self._log_pipe, False)
        self._sources = [alarm, self._log_pipe]
        self._status: int | None = None
        self._is_running = True
        self._is_over_memory = False
        self._weighed_at = time.monotonic()

    def watch_until_told(self, wire: socket.socket) -> None:
        """Keep watch until the referee speaks or dies."""
        while not self._watch(wire.fileno()):
            pass

    def see_off(self, *, is_stuck: bool) -> None:
        """Give the bot a moment to leave by itself, or if it is stuck in Python, to say where."""
        if is_stuck and not self._launch.is_script:
            return
        if is_stuck and self._is_running:
            os.kill(self.pid, signal.SIGUSR1)
        deadline = time.monotonic() + PARTING_TIME
        while self._is_running and time.monotonic() < deadline:
            self._watch()

    def end(self) -> Ending:
        """Kill whatever is left, and say how it went."""
        self._kill()
        for _ in range(32):  # more than any pipe holds, yet not for ever
            if not self._read_log():
                break
        os.close(self._log_pipe)
        return Ending(self._status, self._is_over_memory, self._log.text())

    def _watch(self, *wires: int) -> bool:
        """Wait a moment and deal with what happens. Tell whether a wire has something to say."""
        patience = _WEIGHING_GAP if self._is_running else None
        ready = select.select([*self._sources, *wires], [], [], patience)[0]
        if self._log_pipe in ready and not self._read_log():
            self._sources.remove(self._log_pipe)
        if self._alarm in ready:
            os.read(self._alarm, CHUNK)
            self._notice_exit()
        if self._is_running and time.monotonic() - self._weighed_at >= _WEIGHING_GAP:
            self._weigh(sum(family.descendants().values()))
            self._weighed_at = time.monotonic()
        return any(wire in ready for wire in wires)

    def _read_log(self) -> bool:
        """Take what is in the log's pipe, and tell whether there was anything."""
        try:
            data = os.read(self._log_pipe, CHUNK)
        except BlockingIOError:
            return False
        self._log.add(data)
        return bool(data)

    def _notice_exit(self) -> None:
        """If the bot has ended, kill its family too, or they would hold its output open."""
        with suppress(ChildProcessError):
            while self._is_running and (ended := os.wait4(-1, os.WNOHANG))[0]:
                pid, status, usage = ended
                self._weigh(usage.ru_maxrss * _PEAK_UNIT)
                if pid == self.pid:
                    self._status = os.waitstatus_to_exitcode(status)
                    self._kill()

    def _weigh(self, size: int) -> None:
        """Enforce the limit on memory in use. Merely reserving it, as Node does, is free."""
        if size > self._launch.memory * _MEGABYTE:
            self._is_over_memory = True
            self._kill()

    def _kill(self) -> None:
        """Kill the whole family, once."""
        if self._is_running:
            family.kill_descendants(self.pid)
            self._is_running = False


def _become(launch: Launch, streams: tuple[int, ...], private: tuple[int, ...]) -> NoReturn:
    """Turn a freshly forked child into the bot, with `streams` as its standard three."""
    try:
        os.setsid()
        signal.set_wakeup_fd(-1)
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        for standard, stream in enumerate(streams):
            os.dup2(stream, standard)
        for file in (*streams, *private):
            os.close(file)
        with suppress(OSError):  # If the machine itself runs out of memory, Linux takes us first.
            Path("/proc/self/oom_score_adj").write_bytes(b"1000")
        os.environ.update(launch.environment)
        if launch.is_script:
            script.serve(launch.words[0])
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
        os.execvp(launch.words[0], launch.words)
    except BaseException as error:
        os.write(2, f"{launch.words[0]}: {error!r}\n".encode(errors="replace"))
    finally:
        os._exit(_CANNOT_RUN)
