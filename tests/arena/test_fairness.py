"""A bot is everything that it starts: its threads and processes share its time and its memory."""

import os
import subprocess
import time
from contextlib import ExitStack, closing

import pytest

from huntbox.arena.faults import Fault
from huntbox.arena.limits import Limits
from huntbox.arena.process_bot import ProcessBot
from huntbox.programs import memory_meter
from tests.arena.test_bot_loader import GENEROUS_LIMITS, VIEW, fault_of
from tests.support.processes import needs_linux

pytestmark = needs_linux

THINKER = """
import os, threading, time
os.sched_setaffinity(0, [{core}])

def think(seconds):
    start = time.thread_time()
    while time.thread_time() - start < seconds:
        pass

def in_thread(seconds):
    worker = threading.Thread(target=think, args=[seconds])
    worker.start()
    worker.join()

def in_children(seconds, count=1):
    for _ in range(count):
        if os.fork() == 0:
            think(seconds)
            os._exit(0)
    for _ in range(count):
        os.wait()

def act(view):
    {statement}
"""


@pytest.fixture
def core():
    return min(os.sched_getaffinity(0))


@pytest.fixture
def busy_core(core):
    spin = ["sh", "-c", "ulimit -t 60; while :; do :; done"]
    with ExitStack() as stack:
        for _ in range(3):
            # Linux may share a core between sessions first, and only then between processes.
            rival = stack.enter_context(subprocess.Popen(spin, start_new_session=True))
            stack.callback(rival.kill)
            os.sched_setaffinity(rival.pid, [core])
        yield


@pytest.fixture
def time_move(write_bot, core):
    """Returns a move's seconds by the clock, and those of them that count against the bot."""

    def measure(statement):
        spec = write_bot(THINKER.format(core=core, statement=statement))
        with closing(ProcessBot(spec, "toy", 1, GENEROUS_LIMITS)) as bot:
            began = time.monotonic()
            bot.act(VIEW)
            elapsed = time.monotonic() - began
            return elapsed, elapsed - bot.time_queued

    return measure


@pytest.mark.parametrize(
    "statement",
    [
        "think(0.2)",
        "in_thread(0.2)",
        "in_children(0.2)",
        "for _ in range(40): in_thread(0.005)",
        "for _ in range(20): in_children(0.01)",
    ],
)
def test_waiting_for_a_core_is_free_wherever_the_bot_thinks(busy_core, time_move, statement):
    elapsed, counted = time_move(statement)
    assert 0.1 < counted < 0.7 * elapsed


@pytest.mark.parametrize("statement", ["time.sleep(0.4)", "in_children(0.1, count=4)"])
def test_sleeping_and_waiting_behind_its_own_processes_are_not_free(time_move, statement):
    assert time_move(statement)[1] > 0.25


def test_memory_that_a_bot_s_processes_share_counts_once(write_bot):
    spec = write_bot("""
        import multiprocessing, subprocess, time
        TABLE = b"x" * 70_000_000
        def act(view):
            with multiprocessing.get_context("fork").Pool(4) as pool:
                pool.map(time.sleep, [0.4] * 4)
            for _ in range(20):
                subprocess.run(["true"])
            return 1
    """)
    with closing(ProcessBot(spec, "toy", 1, Limits(60, 60, memory=140))) as bot:
        assert bot.act(VIEW) == 1
        bot.check_memory()


def test_shared_memory_does_count_once(write_bot):
    spec = write_bot("""
        import os, time
        TABLE = b"x" * 60_000_000
        def act(view):
            os.fork(), os.fork()
            own = b"y" * 20_000_000
            time.sleep(120)
    """)
    assert fault_of(spec, Limits(60, 60, memory=130)).fault == Fault.MEMORY


def test_a_share_is_not_counted_again_when_its_process_ends_during_a_check(monkeypatch):
    living = {1, 2}

    def share_then_end(pid):
        share = 90 // len(living)
        if len(living) > 1:
            living.remove(pid)
        return share

    monkeypatch.setattr(memory_meter, "_resident_size", lambda pid: 90 * (pid in living))
    monkeypatch.setattr(memory_meter, "_share", share_then_end)
    meter = memory_meter.MemoryMeter(100)
    assert [meter.is_over_limit([1, 2]), meter.is_over_limit([1, 2])] == [False, False]
    assert len(living) == 1
