"""Kernels are compiled in a child process, which never outlives its parent."""

import os
import subprocess
import sys

import psutil
import pytest

from tests.support.command import PATIENCE, wait_for

pytest.importorskip("numba", reason="the extra 'fast' is not installed")

RULE = "PRIZE = 1\ndef prize():\n    return PRIZE\ndef tick():\n    return prize()\n"
GAME = """
import functools, os, time, rule
from huntbox.compiled.precompiler import Precompiler
from huntbox.compiled.snapshot import Rulebook, Snapshot

@functools.cache
def kernel():
    from huntbox.compiled.bridge import Compiler
    return Compiler(rule).kernel(rule.tick)

def load(may_compile):
    from huntbox.compiled.bridge import NotCached, reporting_compiled
    if os.environ.get("STALL"):
        time.sleep(600)
    try:
        with reporting_compiled(compiled_here.append):
            kernel().prepare(may_compile=may_compile)
    except NotCached:
        compiled_here.clear()
        return False
    return True

def precompiler():
    return Precompiler("toys", [rule.tick], Snapshot(Rulebook(rule), rule.tick), load)

compiled_here = []
"""
WAIT = """
import game, rule
rule.PRIZE = 7
precompiler = game.precompiler()
seemed_cached = precompiler.seems_cached
precompiler.wait()
print(game.kernel()(), seemed_cached, bool(game.compiled_here))
"""


@pytest.fixture
def start(tmp_path):
    (tmp_path / "rule.py").write_text(RULE)
    (tmp_path / "game.py").write_text(GAME)

    def start(program, **env):
        env = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "cache")} | env
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = [sys.executable, "-c", program]
        return subprocess.Popen(command, cwd=tmp_path, env=env, text=True, **pipes)

    return start


def test_a_child_compiles_the_parents_constants_once_and_again_if_the_cache_is_no_use(
    start, tmp_path
):
    def run():
        out, errors = start(WAIT).communicate(timeout=PATIENCE)
        return out.strip(), "Compiling toys" in errors

    assert run() == ("7 False False", True)
    assert run() == ("7 True False", False)
    for index in (tmp_path / "cache").rglob("*.nbi"):
        index.unlink()
    assert run() == ("7 True False", True)


def test_with_no_child_to_be_had_it_compiles_in_this_process(start):
    program = "import sys; sys.executable = 'nowhere'" + WAIT
    assert start(program).communicate(timeout=PATIENCE)[0] == "7 False True\n"


@pytest.mark.parametrize("ending", ["exit", "kill"])
def test_the_parent_ends_at_once_and_its_child_ends_with_it(start, ending):
    with start("import game; game.precompiler().start(); input()", STALL="1") as parent:
        children = wait_for(psutil.Process(parent.pid).children, "the child")
        if ending == "kill":
            parent.kill()
        assert parent.communicate("\n", timeout=PATIENCE)[1] == ""

    def has_ended(child):
        try:
            return child.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    wait_for(lambda: all(map(has_ended, children)), "the child to end")
