"""Every process that a bot starts ends with its match, and its memory is limited."""

import os
import signal
import subprocess
import time

import pytest

from huntbox.arena.bot_loader import open_bot
from huntbox.arena.faults import BotFault, Fault
from huntbox.arena.limits import Limits
from huntbox.arena.process_bot import ProcessBot
from huntbox.programs import process_tree
from tests.arena.test_bot_loader import GENEROUS_LIMITS, VIEW, fault_of
from tests.arena.toy import TOY
from tests.support.command import command_line, wait_for
from tests.support.processes import is_running, needs_linux, needs_posix, pids_in, restore_signals

pytestmark = needs_posix

# A bot with a child and a grandchild. The grandchild is an orphan in a session of its own.
FORKING_BOT = """
import os, subprocess, sys, time

def write_pids(*pids):
    with open({pids!r}, "a") as file:
        print(*pids, file=file)

child = subprocess.Popen(["sleep", "120"])
if sys.platform == "linux":
    if (middle := os.fork()) == 0:
        write_pids(subprocess.Popen(["sleep", "120"], start_new_session=True).pid)
        os._exit(0)
    os.waitpid(middle, 0)
write_pids(os.getpid(), os.getppid(), child.pid)

def act(view):
    {statement}
"""


@pytest.fixture
def forking_bot(write_bot, tmp_path):
    pids = str(tmp_path / "pids")
    return lambda statement: write_bot(FORKING_BOT.format(pids=pids, statement=statement))


@pytest.mark.parametrize(
    ("statement", "fault"),
    [("return 1", None), ("os._exit(1)", Fault.EXIT), ("time.sleep(120)", Fault.TIME)],
)
def test_a_bot_s_whole_process_tree_ends_with_its_match(forking_bot, tmp_path, statement, fault):
    limits = Limits(60, 0.1 if fault == Fault.TIME else 60)
    with open_bot(TOY, forking_bot(statement), 1, limits=limits) as bot:
        pids = pids_in(tmp_path / "pids")
        del pids[-2]  # The supervisor waits a little for another match.
        assert all(map(is_running, pids))
        try:
            bot.act(VIEW)
            assert fault is None
        except BotFault as error:
            assert error.fault == fault
    assert not any(map(is_running, pids))


@pytest.mark.parametrize(
    ("signal_name", "jobs"), [("SIGINT", 1), ("SIGINT", 2), ("SIGTERM", 1), ("SIGKILL", 2)]
)
def test_nothing_outlives_a_stopped_tournament(forking_bot, tmp_path, signal_name, jobs):
    spec = forking_bot(f"open({str(tmp_path / 'busy')!r}, 'a').write('1 '); time.sleep(120)")
    with subprocess.Popen(
        command_line("arena", "pirate", spec, "random", "--jobs", jobs, "--move-time", 100),
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=restore_signals,
    ) as arena:
        wait_for(lambda: len(pids_in(tmp_path / "busy")) == jobs, "the bots to be thinking")
        os.killpg(arena.pid, getattr(signal, signal_name))
        errors = arena.communicate(timeout=60)[1]
    pids = pids_in(tmp_path / "pids")
    if signal_name == "SIGKILL":
        wait_for(lambda: not any(map(is_running, pids)), "the supervisors to clear up")
    else:
        assert not any(map(is_running, pids))
        assert arena.returncode == 130
        assert "carry on" in errors
    assert "Traceback" not in errors


def test_a_bot_whose_supervisor_is_killed_is_still_stopped(write_bot):
    spec = write_bot("import os\ndef act(view): return os.getpid(), os.getppid()")
    with open_bot(TOY, spec, 1, limits=GENEROUS_LIMITS) as bot:
        pid, supervisor = bot.act(VIEW)
        os.kill(supervisor, signal.SIGKILL)
    wait_for(lambda: not is_running(pid), "the bot to end")
    with open_bot(TOY, spec, 1, limits=GENEROUS_LIMITS) as bot:
        assert bot.act(VIEW)[1] != supervisor


def test_a_bot_that_uses_too_much_memory_forfeits(write_bot):
    spec = write_bot("import time\ndef act(view): memory = b'x' * 60_000_000; time.sleep(120)")
    found = fault_of(spec, Limits(60, 60, memory=40))
    assert (found.fault, found.reason) == (Fault.MEMORY, "used more than 40 MB of memory")


def test_a_brief_excess_is_caught_at_the_end(write_bot):
    spec = write_bot("def act(view): b'x' * 40_000_000")
    bot = ProcessBot(spec, "toy", 1, Limits(60, 60, memory=40))
    with pytest.raises(BotFault, match="more than 40 MB"):
        bot.act(VIEW)
        bot.check_memory()


@needs_linux
def test_the_memory_of_a_bot_s_children_counts_together(write_bot):
    spec = write_bot("""
        import os, time
        def act(view):
            os.fork(), os.fork()
            memory = b"x" * 15_000_000
            time.sleep(120)
    """)
    assert fault_of(spec, Limits(60, 60, memory=60)).fault == Fault.MEMORY


def test_reserving_memory_without_using_it_is_free(write_bot):
    spec = write_bot("import mmap\nspace = mmap.mmap(-1, 2**30)\ndef act(view): return 1")
    bot = ProcessBot(spec, "toy", 1, Limits(60, 60, memory=60))
    assert bot.act(VIEW) == 1
    bot.check_memory()


def test_time_spent_waiting_for_a_core_is_given_back_but_not_for_ever(write_bot, monkeypatch):
    always_queueing = "huntbox.programs.posix_process.PosixProcess.time_queued"
    monkeypatch.setattr(always_queueing, lambda self: time.monotonic())
    spec = write_bot("import time\ndef act(view): time.sleep(view.target / 10); return 1")
    with open_bot(TOY, spec, 1, limits=Limits(60, 0.5)) as bot:
        assert bot.act(VIEW) == 1
    assert fault_of(write_bot("def act(v):\n while True: pass"), Limits(60, 0.02)).fault == "time"


@needs_linux
@pytest.mark.parametrize("has_proc", [True, False], ids=["Linux's lists", "psutil"])
def test_descendants_are_found_at_any_depth(monkeypatch, has_proc):
    monkeypatch.setattr(process_tree, "HAS_PROC", has_proc and process_tree.HAS_PROC)
    with subprocess.Popen(
        ["sh", "-c", "sleep 120 & echo $!; wait"], stdout=subprocess.PIPE
    ) as child:
        grandchild = int(child.stdout.readline())
        try:
            found = process_tree.descendants(os.getpid())
        finally:
            os.kill(grandchild, signal.SIGKILL)
    assert found.index(child.pid) < found.index(grandchild)
    assert os.getpid() not in found


def test_where_a_fork_is_unsafe_a_bot_is_a_new_python_and_is_told_where_it_was(
    write_bot, monkeypatch
):
    monkeypatch.setattr("huntbox.programs.posix_process.RUNS_MODULES_IN_FORK", False)
    spec = write_bot("""
        import sys, time
        print("huntbox.programs.supervisor" in sys.modules)
        def act(view): time.sleep(60)
    """)
    log = fault_of(spec, Limits(60, 0.2)).log
    assert log.startswith("False")
    assert "line 4, in act" in log
