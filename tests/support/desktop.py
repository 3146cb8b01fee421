"""Driving a real window on a virtual X display."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from PIL import ImageGrab

from tests.support.command import PATIENCE, command_line, wait_for


@contextmanager
def virtual_display():
    for program in "Xvfb", "xdotool":
        if not shutil.which(program):
            pytest.skip(f"{program} is not installed, so no real window can be driven")
    options = ["-displayfd", "1", "-screen", "0", "1600x1100x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(
        ["Xvfb", *options], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            yield ":" + server.stdout.readline().strip()
        finally:
            server.terminate()


class Desktop:
    """One window at a time. Points are pixels from the window's top-left corner."""

    def __init__(self, display, folder):
        self.display, self.folder = display, folder
        self.process = self.window = None

    def open(self, *arguments, env=None):
        """Run `huntbox` with these arguments, and wait for its first frame."""
        self.close()
        self.xdotool("mousemove", 1599, 1099)  # Left over a menu, it would choose an item.
        self.process = subprocess.Popen(
            command_line(*arguments),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            cwd=self.folder,
            env=os.environ | {"DISPLAY": self.display} | (env or {}),
        )
        return self.await_window()

    def await_window(self):
        """Wait for the first frame of `process`, and give its window the keyboard."""
        wait_for(self._is_drawn, "a window")
        self.xdotool("windowfocus", "--sync", self.window)
        return self

    def windows(self):
        return self.xdotool("search", "--onlyvisible", "--pid", self.process.pid).split()

    def _is_drawn(self):
        assert self.process.poll() is None, self.process.communicate()
        found = self.windows()
        self.window = found[-1] if found else None
        box = self.window and self.box()  # SDL replaces its window just after opening it.
        return box and self.screenshot(box).getcolors(16) is None

    def xdotool(self, *arguments):
        return subprocess.run(
            ["xdotool", *map(str, arguments)],
            env=os.environ | {"DISPLAY": self.display},
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        ).stdout

    def box(self):
        """Return the window's left, top, width and height, or None if it has gone."""
        lines = self.xdotool("getwindowgeometry", "--shell", self.window).split()
        values = dict(line.split("=") for line in lines)
        return tuple(int(values[name]) for name in ("X", "Y", "WIDTH", "HEIGHT")) if lines else None

    def screenshot(self, box=None):
        left, top, width, height = box or self.box()
        return ImageGrab.grab((left, top, left + width, top + height), xdisplay=self.display)

    def press(self, *keys):
        self.xdotool("key", *keys)

    def move(self, x, y):
        self.xdotool("mousemove", "--window", self.window, round(x), round(y))

    def click(self, x, y, button=1):
        self.move(x, y)
        self.xdotool("click", button)

    def drag(self, start, end):
        self.move(*start)
        self.xdotool("mousedown", 1)
        self.move(*end)
        self.xdotool("mouseup", 1)

    def resize(self, width, height):
        self.xdotool("windowsize", "--sync", self.window, width, height)

    def finish(self, *keys):
        """Press these keys (Esc by default), wait for the command to end, and return its result."""
        self.press(*(keys or ["Escape"]))
        out, errors = self.process.communicate(timeout=PATIENCE)
        return subprocess.CompletedProcess(self.process.args, self.process.returncode, out, errors)

    def close(self):
        if self.process and self.process.poll() is None:
            self.process.kill()
            self.process.communicate()
