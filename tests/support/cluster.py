"""A real Dask scheduler and workers, each a process, listening on 127.0.0.1 alone."""

import atexit
import os
import subprocess
import sys
import sysconfig
import tempfile
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import pytest

# Each server prints its address, and exits when its input closes, so none can outlive the tests.
_SERVER = """
import asyncio, os, sys, threading
from distributed import Scheduler, Worker

async def serve():
    local = dict(host="127.0.0.1", port=0, dashboard=False, dashboard_address="127.0.0.1:0")
    server = Worker(sys.argv[1], nthreads=1, **local) if sys.argv[1:] else Scheduler(**local)
    async with server:
        print(server.address, flush=True)
        await server.finished()

threading.Thread(target=lambda: (os.read(0, 1), os._exit(0)), daemon=True).start()
asyncio.run(serve())
"""


class LoopbackCluster:
    def __init__(self, has_huntbox=True):
        if find_spec("distributed") is None:
            pytest.skip("the optional extra 'cluster' is not installed")
        self._folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self._has_huntbox = has_huntbox
        self.workers = []
        self.scheduler = self._start()
        self.address = self._address_of(self.scheduler)

    def add_workers(self, count):
        started = [self._start(self.address) for _ in range(count)]
        self.workers += started
        for worker in started:
            self._address_of(worker)

    def close(self):
        for server in (*self.workers, self.scheduler):
            server.kill()
            server.communicate()
        self._folder.cleanup()

    def _start(self, *arguments):
        settings = {
            "PYTHONPATH": str(Path(__file__).parents[2]),  # for jobs defined by tests
            "DASK_TEMPORARY_DIRECTORY": self._folder.name,
            "DASK_DISTRIBUTED__WORKER__PROFILE__ENABLED": "False",
        }
        python = [sys.executable]
        if not self._has_huntbox:
            python.append("-S")
            settings["PYTHONPATH"] = self._packages_without_huntbox()
        return subprocess.Popen(
            [*python, "-c", _SERVER, *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
            cwd=self._folder.name,
            env=os.environ | settings,
        )

    def _packages_without_huntbox(self):
        folder = tempfile.mkdtemp(dir=self._folder.name)
        for package in Path(sysconfig.get_path("purelib")).iterdir():
            if "huntbox" not in package.name:
                Path(folder, package.name).symlink_to(package)
        return folder

    def _address_of(self, server):
        address = server.stdout.readline().strip()
        assert address.startswith("tcp://127.0.0.1:"), "a Dask server did not start"
        return address


@cache
def _shared_cluster():
    shared = LoopbackCluster()
    atexit.register(shared.close)
    shared.add_workers(2)
    return shared


@pytest.fixture
def cluster():
    """The address of a scheduler with two workers, started once for all the tests that ask."""
    return _shared_cluster().address
