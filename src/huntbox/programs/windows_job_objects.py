"""Windows job objects. A job object limits and kills a process together with its descendants."""

import ctypes
import subprocess
import sys
from collections.abc import Callable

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
    """Put a suspended process in a job object and resume it. Return a function that kills them."""
    if sys.platform != "win32":
        return process.kill
    kernel = ctypes.WinDLL("kernel32")
    kernel.CreateJobObjectW.restype = ctypes.c_void_p
    job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
    handle = ctypes.c_void_p(int(vars(process)["_handle"]))
    limits = _ExtendedLimits(job_memory=megabytes << 20)
    limits.basic.flags = _LIMIT_JOB_MEMORY | _KILL_ON_JOB_CLOSE
    kernel.SetInformationJobObject(
        job, _EXTENDED_LIMIT_INFORMATION, ctypes.byref(limits), ctypes.sizeof(limits)
    )
    kernel.AssignProcessToJobObject(job, handle)
    ctypes.WinDLL("ntdll").NtResumeProcess(handle)
    return lambda: kernel.CloseHandle(job)
