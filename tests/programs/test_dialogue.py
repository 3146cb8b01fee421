"""A dialogue sends each line only when the program waits, whatever its language."""

import shutil

import pytest

from huntbox.programs import dialogue, input_watch
from huntbox.programs.built_program import build
from huntbox.programs.dialogue import start_dialogue
from huntbox.programs.process import InputState
from huntbox.programs.process_tree import HAS_PROC
from huntbox.programs.project import Conventions
from huntbox.programs.projects import find_project
from huntbox.programs.run import RunFault, RunLimits
from huntbox.programs.sandbox import Sandbox, sandbox_problem

# Each sleeps in the middle of a reply, and would lose a line that came early.
PYTHON = """
import os, time
for _ in range(2):
    print("Wait.")
    time.sleep(0.3)
    print("Word?")
    print("Got", os.read(0, 999).decode().split()[0])
"""
JAVA = """
public class Main {
    public static void main(String[] words) throws Exception {
        for (int i = 0; i < 2; i++) {
            System.out.println("Wait.");
            Thread.sleep(300);
            System.out.println("Word?");
            System.out.println("Got " + new java.util.Scanner(System.in).nextLine());
        }
    }
}
"""
NODE = """
const lines = require("readline").createInterface({input: process.stdin});
(async () => {
  for (let i = 0; i < 2; i++) {
    console.log("Wait.");
    await new Promise(done => setTimeout(done, 300));
    console.log("Word?");
    console.log("Got " + await new Promise(done => lines.once("line", done)));
  }
  process.exit();
})();
"""
IN_A_CHILD = f"import subprocess, sys; subprocess.run([sys.executable, '-c', {PYTHON!r}])"
PROGRAMS = {
    "python": ("main.py", PYTHON, None),
    "child": ("main.py", IN_A_CHILD, None),
    "java": ("Main.java", JAVA, "javac"),
    "node": ("main.js", NODE, "node"),
}
needs_proc = pytest.mark.skipif(not HAS_PROC, reason="only Linux shows what a thread waits for")


def built(source, name="main.py", sandbox=None, **limits):
    project = find_project({name: source.encode()}, Conventions())
    return build(project, RunLimits(**limits), sandbox)


def assert_takes_turns(program):
    with start_dialogue(program) as talk:
        assert talk.listen() == "Wait.\nWord?\n"
        assert talk.say("one") == "Got one\nWait.\nWord?\n"
        assert talk.result is None
        assert talk.say("two") == "Got two\n"
        assert (talk.result.status, talk.result.fault) == (0, None)
        assert talk.say("three") == ""


@needs_proc
@pytest.mark.parametrize("is_contained", [False, True])
@pytest.mark.parametrize("language", PROGRAMS)
def test_linux_shows_when_a_program_waits(language, is_contained, monkeypatch):
    name, source, tool = PROGRAMS[language]
    if tool and not shutil.which(tool):
        pytest.skip(f"{tool} is not installed")
    if is_contained and (problem := sandbox_problem()):
        pytest.skip(f"there is no sandbox: {problem}")
    monkeypatch.setattr(dialogue, "QUIET_TIME", 1e9)  # so that silence cannot be what tells
    assert_takes_turns(built(source, name, Sandbox() if is_contained else None))


def test_elsewhere_silence_shows_it(monkeypatch):
    monkeypatch.setattr(input_watch, "HAS_PROC", False)
    assert_takes_turns(built(PYTHON))


@needs_proc
def test_reading_another_pipe_is_not_waiting():
    with built("import os; print(1); os.read(os.pipe()[0], 1)").start() as run:
        while not run.read():
            pass
        run.read()
        assert run.process.input_state() is InputState.BUSY


@needs_proc
@pytest.mark.parametrize("rest", ["while True: pass", "import time; time.sleep(99)"])
def test_a_program_that_never_asks_is_stopped(rest):
    with start_dialogue(built(rest, run_time=0.3)) as talk:
        talk.listen()
    assert talk.result.fault is RunFault.TIMEOUT
    assert talk.result.reason == "It ran for more than 0.3 s without asking for anything."


@needs_proc
def test_the_time_limit_is_for_each_reply():
    source = "import time\nwhile True: time.sleep(0.3); input('?')"
    with start_dialogue(built(source, run_time=2)) as talk:
        assert [talk.listen(), *(talk.say("") for _ in range(7))] == ["?"] * 8
        assert talk.result is None


@pytest.mark.parametrize(
    ("rest", "fault"),
    [("1 / 0", RunFault.CRASHED), ("while True: print('x' * 9999)", RunFault.FLOODED)],
)
def test_a_fault_ends_the_dialogue(rest, fault):
    with start_dialogue(built(f"input()\n{rest}")) as talk:
        talk.listen()
        talk.say("")
    assert talk.result.fault is fault
