"""The supervisor: a small process that starts, watches and stops one program at a time.

It starts a program by forking, so on Linux a Python program starts in a millisecond or two. It
collects the program's log, checks its memory, and afterwards kills its process tree. It also kills
the tree if the connection to its parent closes, so even `kill -9` on the parent leaves nothing.
"""

import gc
import os
import select
import signal
import socket
import sys
import time
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import NoReturn

from huntbox.programs import process_tree
from huntbox.programs.memory_meter import MemoryMeter
from huntbox.programs.messages import receive_message, send_message
from huntbox.programs.process import CHUNK_SIZE, EXIT_TIME, BoundedLog, ExitReport, Program

_MEMORY_CHECK_GAP = 0.04 if process_tree.HAS_PROC else 0.5  # seconds
_GAP_PER_CHECK_TIME = 10  # A check that takes long is followed by a longer gap.
_PEAK_UNIT = 1 if sys.platform == "darwin" else 1024  # bytes in a unit of `ru_maxrss`
_MEGABYTE = 1 << 20
_CANNOT_RUN = 127  # the status that a shell gives when it cannot run a command


def serve(descriptor: str) -> NoReturn:
    """Supervise one program after another, until the connection closes."""
    connection = socket.socket(fileno=int(descriptor))
    process_tree.adopt_orphans()
    wakeup, wakeup_writer = os.pipe()  # Written to when a child ends, to interrupt `select`.
    os.set_blocking(wakeup_writer, False)
    signal.signal(signal.SIGCHLD, lambda *_: None)
    signal.set_wakeup_fd(wakeup_writer, warn_on_full_buffer=False)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    private = (connection.fileno(), wakeup, wakeup_writer)  # No child may keep these open.
    with suppress(EOFError, ConnectionError, KeyboardInterrupt):
        while True:
            (fields, folder, in_fork), pipes = receive_message(connection)
            program = Program(*fields)._replace(folder=folder and Path(folder))
            child = _Child(program, pipes, wakeup, private, in_fork=in_fork)
            try:
                send_message(connection, child.pid)
                child.watch_until_message(connection)
                child.wait_for_exit(is_stuck=receive_message(connection)[0])
            finally:
                report = child.stop()
            send_message(connection, tuple(report))
    os._exit(0)


@cache
def _loaded(module_name: str) -> ModuleType:
    """Load a module once, so that every child inherits it."""
    module = import_module(module_name)
    gc.freeze()  # A child's collector then leaves our pages alone, so they are never copied.
    return module


class _Child:
    """One program's process, from its start until its whole process tree has ended."""

    def __init__(
        self,
        program: Program,
        pipes: list[int],
        wakeup: int,
        private: tuple[int, ...],
        *,
        in_fork: bool,
    ) -> None:
        self._program = program
        self._wakeup = wakeup
        self._log = BoundedLog()
        self._log_pipe, log_writer = os.pipe()
        if not in_fork:
            program = program._replace(words=program.command_line(), module=None)
        if program.module:
            _loaded(program.module)
        self.pid = os.fork()
        if self.pid == 0:
            _run_in_child(program, (*pipes, log_writer), (*private, self._log_pipe))
        for pipe in (*pipes, log_writer):
            os.close(pipe)
        os.set_blocking(self._log_pipe, False)
        self._sources = [wakeup, self._log_pipe]
        self._status: int | None = None
        self._is_running = True
        self._is_over_memory = False
        self._memory = MemoryMeter(program.memory * _MEGABYTE)
        self._next_memory_check = time.monotonic() + _MEMORY_CHECK_GAP

    def watch_until_message(self, connection: socket.socket) -> None:
        """Watch the program until our parent sends a message or closes the connection."""
        while not self._watch(connection.fileno()):
            pass

    def wait_for_exit(self, *, is_stuck: bool) -> None:
        """Give the program a moment to exit. A stuck Python program is asked where it is."""
        if is_stuck and not self._program.module:
            return
        if is_stuck and self._is_running:
            os.kill(self.pid, signal.SIGUSR1)
        deadline = time.monotonic() + EXIT_TIME
        while self._is_running and time.monotonic() < deadline:
            self._watch()

    def stop(self) -> ExitReport:
        """Kill whatever still runs, and report how the program ended."""
        self._kill()
        for _ in range(32):  # enough reads to empty any pipe, but not endless
            if not self._read_log():
                break
        os.close(self._log_pipe)
        return ExitReport(self._status, self._is_over_memory, self._log.text())

    def _watch(self, *connections: int) -> bool:
        """Wait briefly and handle what happens. Tell whether a connection can be read."""
        timeout = _MEMORY_CHECK_GAP if self._is_running else None
        ready = select.select([*self._sources, *connections], [], [], timeout)[0]
        if self._log_pipe in ready and not self._read_log():
            self._sources.remove(self._log_pipe)
        if self._wakeup in ready:
            os.read(self._wakeup, CHUNK_SIZE)
            self._reap()
        if self._is_running and time.monotonic() >= self._next_memory_check:
            self._check_memory()
        return any(connection in ready for connection in connections)

    def _read_log(self) -> bool:
        """Copy what is in the log's pipe to the log, and tell whether there was anything."""
        try:
            data = os.read(self._log_pipe, CHUNK_SIZE)
        except BlockingIOError:
            return False
        self._log.add(data)
        return bool(data)

    def _reap(self) -> None:
        """If the program has ended, kill its descendants, which would keep its output open."""
        with suppress(ChildProcessError):
            while self._is_running and (ended := os.wait4(-1, os.WNOHANG))[0]:
                pid, status, usage = ended
                if usage.ru_maxrss * _PEAK_UNIT > self._program.memory * _MEGABYTE:
                    self._kill_for_memory()
                if pid == self.pid:
                    self._status = os.waitstatus_to_exitcode(status)
                    self._kill()

    def _check_memory(self) -> None:
        """Enforce the limit on memory in use. Merely reserving it, as Node does, is free."""
        began = time.process_time()
        if self._memory.is_over_limit(process_tree.descendants(os.getpid())):
            self._kill_for_memory()
        gap = max(_MEMORY_CHECK_GAP, _GAP_PER_CHECK_TIME * (time.process_time() - began))
        self._next_memory_check = time.monotonic() + gap

    def _kill_for_memory(self) -> None:
        """Kill the program, and note that it used too much memory."""
        self._is_over_memory = True
        self._kill()

    def _kill(self) -> None:
        """Kill the whole process tree, once."""
        if self._is_running:
            process_tree.kill_descendants(self.pid)
            self._is_running = False


def _run_in_child(program: Program, streams: tuple[int, ...], private: tuple[int, ...]) -> NoReturn:
    """Run the program in a newly forked child, with `streams` as its input, output and log."""
    try:
        os.setsid()
        signal.set_wakeup_fd(-1)
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        for standard, stream in enumerate(streams):
            os.dup2(stream, standard)
        for file in (*streams, *private):
            os.close(file)
        with suppress(OSError):  # If the machine runs out of memory, Linux kills this first.
            Path("/proc/self/oom_score_adj").write_bytes(b"1000")
        os.environ.update(program.environment)
        if program.folder:
            os.chdir(program.folder)
        if program.module:
            _loaded(program.module).serve(*program.words)
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
        os.execvp(program.words[0], program.words)
    except BaseException as error:
        os.write(2, f"{program.words[0]}: {error!r}\n".encode(errors="replace"))
    finally:
        os._exit(_CANNOT_RUN)
