"""Starting a program with the process class that suits this system."""

import sys

from huntbox.programs.process import Process, Program

if sys.platform == "win32":
    from huntbox.programs.threaded_process import ThreadedProcess as SystemProcess
else:
    from huntbox.programs.posix_process import PosixProcess as SystemProcess


def start_process(program: Program) -> Process:
    """Start a program within its limits. The caller must `stop` it.

    If the command cannot be run, Windows raises `OSError` here. On other systems the process
    exits with status 127, and its log says why.
    """
    return SystemProcess(program)
