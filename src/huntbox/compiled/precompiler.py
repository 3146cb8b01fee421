"""Getting a game's kernels ready while the game goes on.

Compiling holds the GIL, so in a thread it would slow everything else down. A child process compiles
instead, into Numba's cache on disk, and a thread here waits for it and then loads the result.
"""

import atexit
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import IO, Any, TypeAlias, cast

from platformdirs import user_cache_path

from huntbox.compiled.compile_lock import compile_lock
from huntbox.compiled.snapshot import Rulebook, Snapshot
from huntbox.storage.folders import data_folder
from huntbox.terminal.console import note
from huntbox.terminal.progress import progress

LoadKernels: TypeAlias = Callable[[bool], bool]
"""Loads every kernel, and compiles any that is missing if it may. Tells whether it got them all."""

_START = (
    "import sys; sys.path[:] = sys.argv[1:]; "
    "from huntbox.compiled.precompiler import serve; serve()"
)
_POLL = 0.1  # seconds; on Windows, Ctrl-C does not interrupt a wait
_NICENESS = 5  # On a shared core, this leaves three quarters of the time to the window.


class Precompiler:
    """Gets ready the kernels for one version of the rules. Nothing happens until it is started."""

    def __init__(
        self,
        subject: str,
        kernels: Iterable[Callable[..., Any]],
        snapshot: Snapshot,
        load: LoadKernels,
    ) -> None:
        """Take a snapshot of all that the kernels reach. `load` must pickle."""
        self.snapshot = snapshot
        self.is_ready = False
        self.error: Exception | None = None
        """Why the kernels will never be ready, if so."""
        self._subject, self._kernels, self._load = subject, kernels, load
        self._starting = threading.Lock()  # Whoever takes it starts the work, and keeps it.
        self._has_tried_cache, self._has_ended = threading.Event(), threading.Event()
        self._child: subprocess.Popen[bytes] | None = None
        self._is_stopped = False
        self._compiled_functions = 0
        self._process = os.getpid()

    @property
    def is_orphaned(self) -> bool:
        """Whether a fork copied it before it was ready. The copy has no thread to finish with."""
        return not self.is_ready and self._process != os.getpid()

    @cached_property
    def seems_cached(self) -> bool:
        """Whether the kernels seem to be on the disk. Asking Numba would take most of a second."""
        rulebook = self.snapshot.rulebook
        return self.snapshot.is_compilable and all(
            _has_cache_file(rulebook, kernel) for kernel in self._kernels
        )

    def start(self, *, is_low_priority: bool = False) -> None:
        """Start to load or compile the kernels, unless that has started already. Return at once."""
        if self._starting.acquire(blocking=False):
            threading.Thread(target=self._work, args=(is_low_priority,), daemon=True).start()

    def load_if_cached(self) -> None:
        """Start, and wait for as long as loading takes, but not for any compiling."""
        self.start()
        while not self._has_tried_cache.wait(_POLL):
            pass

    def wait(self) -> None:
        """Return when the kernels are ready, and show the progress of any compiling."""
        if self.is_ready:
            return
        self.load_if_cached()
        if not self.is_ready and self.error is None:
            note(f"Compiling {self._subject}. This takes a while, but only the first time.")
            with progress("Compiling the rules", len(self.snapshot.functions)) as advance:
                shown = 0
                while not self._has_ended.wait(_POLL):
                    while shown < self._compiled_functions:
                        advance()
                        shown += 1
        if self.error is not None:
            raise self.error

    def stop(self) -> None:
        """Stop compiling. The kernels that are finished stay on the disk."""
        self._is_stopped = True
        if (child := self._child) and not self.is_orphaned:
            child.kill()

    def _work(self, is_low_priority: bool) -> None:
        """Load the kernels, after a child process has compiled any that are missing."""
        try:
            self.snapshot.require_compilable()
            self.is_ready = self.seems_cached and self._load(False)
            self._has_tried_cache.set()
            if not self.is_ready:
                with suppress(OSError):
                    self._compile_in_child(is_low_priority)
                # If the child failed, or had no folder to write in, this compiles here instead.
                self.is_ready = not self._is_stopped and self._load(True)
        except Exception as error:
            self.error = error
        finally:
            self._has_tried_cache.set()
            self._has_ended.set()

    def _compile_in_child(self, is_low_priority: bool) -> None:
        """Run `serve` in a new process, and count the functions that it reports."""
        request = pickle.dumps((self.snapshot.constants, self._load, is_low_priority))
        priority = getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0) if is_low_priority else 0
        with subprocess.Popen(
            [sys.executable, "-c", _START, *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            process_group=0,  # Ctrl-C in a notebook or at a prompt must not stop it.
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0) | priority,
        ) as child:
            self._child = child
            atexit.register(self.stop)
            os.write(cast(IO[bytes], child.stdin).fileno(), request)
            wanted = {_name_of(function) for function in self.snapshot.functions}
            missing = set(wanted)
            for line in cast(Iterable[bytes], child.stdout):
                missing.discard(line.strip())
                self._compiled_functions = len(wanted) - len(missing)


def serve() -> None:
    """Be the child process: compile with the parent's constants, and name each function done."""
    constants, load, is_low_priority = pickle.load(sys.stdin.buffer)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    if is_low_priority and sys.platform != "win32":
        os.nice(_NICENESS)
    for (module, name), value in constants.items():
        setattr(import_module(module), name, value)
    with compile_lock(data_folder() / "compiling.lock"):
        from huntbox.compiled.bridge import reporting_compiled

        with reporting_compiled(lambda function: os.write(1, _name_of(function) + b"\n")):
            load(True)
    os._exit(0)


def _exit_with_parent() -> None:
    """End this process when its input is closed, which happens however the parent ends."""
    os.read(0, 1)
    os._exit(0)


def _name_of(function: Callable[..., Any]) -> bytes:
    """Name a function alike in both processes."""
    code = function.__code__
    return f"{function.__module__}.{code.co_qualname}".encode()


def _has_cache_file(rulebook: Rulebook, function: Callable[..., Any]) -> bool:
    """Look for a kernel's file in the folders that Numba's manual says it caches in."""
    name = f"*_{Snapshot(rulebook, function).fingerprint}*.nbc"
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        return any(Path(chosen).glob(f"*/{name}"))
    beside = Path(function.__code__.co_filename).with_name("__pycache__")
    return any(beside.glob(name)) or any(user_cache_path("numba", False).glob(f"*/{name}"))
