"""Starting a program with the process class that suits this system."""

import errno
import sys

from huntbox.core.errors import Stopped
from huntbox.programs.process import Process, Program

if sys.platform == "win32":
    from huntbox.programs.threaded_process import ThreadedProcess as SystemProcess
else:
    from huntbox.programs.posix_process import PosixProcess as SystemProcess

_SHORTAGES = (errno.EAGAIN, errno.EMFILE, errno.ENFILE, errno.ENOMEM)


def start_process(program: Program) -> Process:
    """Start a program within its limits. The caller must `stop` it.

    If the command cannot be run, Windows raises `OSError` here. On other systems the process
    exits with status 127, and its log says why. What is not the program's fault raises `Stopped`.
    """
    try:
        return SystemProcess(program)
    except OSError as error:
        if error.errno in _SHORTAGES:
            raise Stopped(f"the system would not start another process: {error.strerror}") from None
        raise
