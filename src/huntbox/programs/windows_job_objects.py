"""Windows job objects. A job object limits and kills a process together with its descendants."""

import ctypes
import subprocess
import sys
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any

import psutil

from huntbox.core.errors import Stopped

_SUSPENDED, _NEW_PROCESS_GROUP = 0x4, 0x200
_LIMIT_JOB_MEMORY, _KILL_ON_JOB_CLOSE = 0x200, 0x2000
_EXTENDED_LIMIT_INFORMATION = 9

CREATION_FLAGS = _SUSPENDED | _NEW_PROCESS_GROUP if sys.platform == "win32" else 0
"""A process is created suspended, so that it can start no child before it is in its job object."""


class _BasicLimits(ctypes.Structure):
    """JOBOBJECT_BASIC_LIMIT_INFORMATION."""

    _fields_ = (
        ("time_limits", ctypes.c_int64 * 2),
        ("flags", ctypes.c_uint32),
        ("working_set", ctypes.c_size_t * 2),
        ("active_processes", ctypes.c_uint32),
        ("affinity", ctypes.c_size_t),
        ("classes", ctypes.c_uint32 * 2),
    )


class _ExtendedLimits(ctypes.Structure):
    """JOBOBJECT_EXTENDED_LIMIT_INFORMATION."""

    _fields_ = (
        ("basic", _BasicLimits),
        ("io_counters", ctypes.c_uint64 * 6),
        ("process_memory", ctypes.c_size_t),
        ("job_memory", ctypes.c_size_t),
        ("peaks", ctypes.c_size_t * 2),
    )


def put_in_job_object(process: subprocess.Popen[bytes], megabytes: int) -> Callable[[], object]:
    """Put a suspended process in a job object and resume it. Return a function that kills them.

    If Windows refuses, this raises `Stopped`, since the program would have no limits.
    """
    if sys.platform != "win32":
        return process.kill
    handle = ctypes.c_void_p(int(vars(process)["_handle"]))
    limits = _ExtendedLimits(job_memory=megabytes << 20)
    limits.basic.flags = _LIMIT_JOB_MEMORY | _KILL_ON_JOB_CLOSE
    information = (_EXTENDED_LIMIT_INFORMATION, ctypes.byref(limits), ctypes.sizeof(limits))
    try:
        with ExitStack() as stack:
            job = ctypes.c_void_p(_call("CreateJobObjectW", None, None, returns=ctypes.c_void_p))
            stack.callback(_call, "CloseHandle", job)
            _call("SetInformationJobObject", job, *information)
            _call("AssignProcessToJobObject", job, handle)
            psutil.Process(process.pid).resume()
            return stack.pop_all().close
    except psutil.Error as error:
        raise Stopped(f"Windows would not let a program start: {error}") from None


def _call(name: str, *arguments: object, returns: type[Any] = ctypes.c_int) -> int:
    """Call a function of Windows that returns 0 when it fails, and raise `Stopped` if it does."""
    result: int = 0
    if sys.platform == "win32":
        function = ctypes.WinDLL("kernel32", use_last_error=True)[name]
        function.restype = returns
        result = function(*arguments) or 0
        if not result:
            reason = ctypes.FormatError(ctypes.get_last_error())
            raise Stopped(f"Windows would not set a program's limits. {name} failed: {reason}")
    return result
