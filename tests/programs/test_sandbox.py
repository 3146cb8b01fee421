"""What the sandbox promises, tried on this test's own files and its own loopback server."""

import json
import os
import socket
from pathlib import Path

import pytest

import huntbox
from huntbox.programs.built_program import build
from huntbox.programs.project import Conventions
from huntbox.programs.projects import find_project
from huntbox.programs.run import RunFault, RunLimits
from huntbox.programs.sandbox import Sandbox
from tests.support.submissions import lay_out, needs_sandbox

pytestmark = needs_sandbox

TRYING = """
import json, os, socket
def works(attempt):
    try:
        return bool(eval(attempt))
    except (OSError, ImportError):
        return False
print(json.dumps([attempt for attempt in {attempts!r} if works(attempt)]))
"""


def program_of(code, sandbox, **limits):
    project = find_project({"main.py": code.encode()}, Conventions())
    return build(project, RunLimits(**limits), sandbox)


def what_works(attempts, sandbox):
    with program_of(TRYING.format(attempts=attempts), sandbox).start() as run:
        result = run.finish()
    assert result.fault is None, result.log
    return json.loads(result.output)


def test_what_works_outside_the_sandbox_does_not_work_inside(tmp_path, monkeypatch):
    lay_out(tmp_path, {"home/diary.txt": "secret", "class/bo/main.py": "secret"})
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LECTURERS_TOKEN", "secret")
    with socket.create_server(("127.0.0.1", 0)) as server:
        attempts = [
            f"socket.create_connection({server.getsockname()}, 5)",
            f"open({str(tmp_path / 'home/diary.txt')!r}).read()",
            "open(os.path.expanduser('~/diary.txt')).read()",
            f"open({str(tmp_path / 'class/bo/main.py')!r}).read()",
            f"open({str(tmp_path / 'class/bo/planted')!r}, 'w')",
            f"open({str(Path(huntbox.__file__).parent / 'tomb/rules/classic.py')!r}).read()",
            "__import__('huntbox.tomb.rules.classic')",
            "os.environ.get('LECTURERS_TOKEN')",
            f"open('/proc/{os.getpid()}/cmdline').read() == {own_command_line()!r}",
        ]
        assert what_works(attempts, Sandbox()) == []
        assert not (tmp_path / "class/bo/planted").exists()
        assert what_works(attempts, None) == attempts


def own_command_line():
    return Path("/proc/self/cmdline").read_text()


def test_a_program_can_use_its_own_folder_and_a_temporary_one():
    attempts = ["open('a', 'w')", "open('/tmp/a', 'w')", "open('/dev/null', 'w')"]
    assert what_works([*attempts, "open('/a', 'w')", "open('/dev/a', 'w')"], Sandbox()) == attempts


def test_hidden_files_stay_hidden_inside_a_visible_folder(tmp_path):
    lay_out(tmp_path, dict.fromkeys(["tool", "class/bo/main.py", "assignment.toml"], "text"))
    hidden = (tmp_path / "class", tmp_path / "class/bo", tmp_path / "assignment.toml")
    names = ("tool", "class/bo/main.py", "assignment.toml")
    attempts = [f"open({str(tmp_path / name)!r}).read()" for name in names]
    attempts.append(f"open({str(tmp_path / 'tool')!r}, 'a')")
    assert what_works(attempts, Sandbox(hidden, visible=(tmp_path,))) == attempts[:1]


def test_huntbox_is_shown_only_when_asked_for():
    attempts = ["__import__('huntbox.tomb.rules.classic')"]
    assert what_works(attempts, Sandbox(shows_huntbox=True)) == attempts


def test_a_link_that_a_program_makes_is_not_read_for_it(tmp_path):
    secret = lay_out(tmp_path, {"secret": "text"}) / "secret"
    code = f"import os; os.symlink({str(secret)!r}, 'output.csv')"
    with program_of(code, Sandbox()).start() as run:
        assert run.finish().fault is None
        assert list(run.files()) == ["main.py"]


@pytest.mark.parametrize("path", ["/tmp/big", "/dev/shm/big"])
def test_temporary_files_count_towards_the_limit(path):
    code = f"open({path!r}, 'w').write('x' * 2_000_000)"
    with program_of(code, Sandbox(), disk=1).start() as run:
        assert run.finish().fault is RunFault.FLOODED
