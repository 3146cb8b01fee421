"""The code of a worker process: it reads pickled tasks and writes pickled replies."""

import os
import pickle
import signal
import sys
import threading
import time
import traceback
from contextlib import suppress
from queue import SimpleQueue
from typing import BinaryIO

CLEANUP_TIME = 3.0  # seconds that a cancelled job has to clean up


def serve() -> None:
    """Run tasks until the parent closes our input, or dies, which closes it too."""
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)  # Whatever a job prints must not be read as a reply.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    tasks: SimpleQueue[bytes] = SimpleQueue()
    with suppress(KeyboardInterrupt, BrokenPipeError), outgoing:
        threading.Thread(target=_read_tasks, args=(incoming, tasks), daemon=True).start()
        while True:
            pickle.dump(_run_task(tasks.get()), outgoing)
            outgoing.flush()
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _run_task(task: bytes) -> bytes:
    """Run a task, and pickle its result and its error, one of which is None."""
    try:
        return pickle.dumps((pickle.loads(task)(), None))
    except Exception as error:
        error.add_note(f"In a worker process:\n{traceback.format_exc()}")
        return pickle.dumps((None, error))


def _read_tasks(incoming: BinaryIO, tasks: SimpleQueue[bytes]) -> None:
    """Queue tasks as they come. When the input ends, interrupt the running job and then exit."""
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            tasks.put(pickle.load(incoming))
    if sys.platform != "win32":
        signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGINT)
        time.sleep(CLEANUP_TIME)
    os._exit(0)
