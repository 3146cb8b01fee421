"""Running the real `huntbox` command, through pipes or in a pseudo-terminal."""

import os
import subprocess
import sys
import time

import pytest

from tests.support.processes import restore_signals

PATIENCE = 60  # seconds; only a failing test ever waits this long


def command_line(*arguments):
    return [sys.executable, "-m", "huntbox", *map(str, arguments)]


def wait_for(condition, what):
    """Return the first true value of `condition()`, or fail saying what never happened."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        if result := condition():
            return result
        time.sleep(0.05)
    pytest.fail(f"gave up waiting for {what}")


def assert_refused(result, *words, status=2):
    """Check for one clear message that holds all these words, and no traceback."""
    assert result.returncode == status, result.stderr
    assert "Traceback" not in result.stderr
    assert result.stderr.count("huntbox: ") == 1, result.stderr
    for word in words:
        assert word in result.stderr


class Command:
    def __init__(self, folder):
        self.folder = folder
        self._terminals = []

    def __call__(self, *arguments, input="", env=None, timeout=150):
        return subprocess.run(
            command_line(*arguments),
            input=input,
            capture_output=True,
            encoding="utf-8",
            cwd=self.folder,
            env=os.environ | {"PYTHONIOENCODING": "utf-8"} | (env or {}),
            timeout=timeout,
        )

    def in_terminal(self, *arguments, env=None, size=(40, 80)):
        if sys.platform == "win32":
            pytest.skip("Windows has no pseudo-terminals")
        import pexpect

        program, *rest = command_line(*arguments)
        terminal = pexpect.spawn(
            program,
            rest,
            cwd=self.folder,
            env=os.environ | {"TERM": "xterm-256color", "PYTHONIOENCODING": "utf-8"} | (env or {}),
            encoding="utf-8",
            dimensions=size,
            timeout=PATIENCE,
            preexec_fn=restore_signals,
        )
        terminal.delaybeforesend = None
        self._terminals.append(terminal)
        return terminal

    def close(self):
        for terminal in self._terminals:
            terminal.close(force=True)
