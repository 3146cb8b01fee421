"""Marking pirate games in tests. A marking is dozens of runs, so most run in a thread."""

import builtins
import io
import posixpath
import queue
import random
import re
import sys
import threading
import traceback
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

from huntbox.pirate.grading import runner
from huntbox.pirate.grading.marker import MARKER, PirateOptions
from huntbox.programs.built_program import BuiltProgram
from huntbox.programs.run import RunFault, RunLimits, RunResult

PROGRAMS = Path(__file__).parent / "programs"
_MOST_OUTPUT = 100_000  # characters in one reply


class Stopped(BaseException):
    """Ends a script's thread."""


class Hung(BaseException):
    """Stands for a sleep that outlasts the limit on a reply."""


def _sleep(_seconds):
    raise Hung


class ThreadDialogue:
    """Stands in for a `Dialogue`. `script` is called with it, and uses its `input` and `print`."""

    def __init__(self, script):
        self.result = None
        self.out, self.err = io.StringIO(), io.StringIO()
        self._lines, self._replies = queue.SimpleQueue(), queue.SimpleQueue()
        self._thread = threading.Thread(target=self._run, args=(script,))
        self._thread.start()

    def listen(self):
        reply, self.result = self._replies.get()
        return reply

    def say(self, line):
        self._lines.put(line)
        return self.listen()

    def close(self):
        self._lines.put(None)
        self._thread.join()
        self.log = self.err.getvalue()

    def print(self, text="", file=None):
        print(text, file=file or self.out)
        if self.out.tell() > _MOST_OUTPUT:
            raise Stopped

    def input(self, prompt=""):
        self.out.write(prompt)
        self._reply(None)
        if (line := self._lines.get()) is None:
            raise Stopped
        return line

    def _reply(self, result):
        text = self.out.getvalue()
        self.out.seek(0)
        self.out.truncate()
        self._replies.put((text, result))

    def _run(self, script):
        status, fault, reason = 0, None, ""
        try:
            script(self)
        except Stopped:
            status, fault, reason = None, RunFault.FLOODED, "It printed too much."
        except Hung:
            status, fault, reason = None, RunFault.TIMEOUT, "It ran for too long."
        except SystemExit as error:
            status = error.code or 0
        except Exception:
            status = 1
            traceback.print_exc(file=self.err)
        if status:
            fault, reason = RunFault.CRASHED, f"It exited with status {status}."
        self._reply(RunResult("", self.err.getvalue(), status, fault, reason))


def student(*switches, square="C7", journal="C7", path="PiratePete.txt", handed_in=None, words=()):
    """Return the files of the student's game. `square` and `journal` write row 7, column C."""
    parts = {"7": "{row}", "6": "{row0}", "C": "{column}", "3": "{number}", "2": "{number0}"}
    square, journal = (example.translate(str.maketrans(parts)) for example in (square, journal))
    source = (PROGRAMS / "student.py").read_text()
    for old, new in (
        ("SWITCHES = set()", f"SWITCHES = set({sorted(switches)})"),
        ("WORDS = {}", f"WORDS = {dict(words)}"),
        ('SQUARE = "{column}{row}"', f"SQUARE = {square!r}"),
        ('("PiratePete.txt", "{column}{row}")', repr((path, journal))),
    ):
        assert old in source
        source = source.replace(old, new)
    if "journal-ignored" in switches:
        source = re.sub(r"(?s)def read_journal.*?\n\n\n", "", source)
    return {"main.py": source.encode()} | ({"PiratePete.txt": handed_in} if handed_in else {})


@cache
def _compiled(source):
    return compile(source, "main.py", "exec")


def run_main(files, chance, dialogue):
    """Run `main.py` with the files, the dice and the console that are given."""

    def open_file(path, **_):
        if files.get(path := posixpath.normpath(path)) is None:
            raise FileNotFoundError(path)
        return io.StringIO(files[path].decode(), newline=None)

    modules = {
        "random": chance,
        "time": SimpleNamespace(sleep=_sleep),
        "sys": SimpleNamespace(stdout=dialogue.out, stderr=dialogue.err, exit=sys.exit),
    }
    own = {"input": dialogue.input, "print": dialogue.print, "open": open_file}
    own["__import__"] = lambda name, *rest: modules.get(name) or __import__(name, *rest)
    exec(_compiled(files["main.py"]), {"__builtins__": vars(builtins) | own})


def marked(files, seed=1, run=run_main, **options):
    chance = random.Random(seed)

    @contextmanager
    def start_dialogue(program, changes, _prompts):
        dice = random.Random(chance.random())
        dialogue = ThreadDialogue(lambda console: run(program.files | changes, dice, console))
        try:
            yield dialogue
        finally:
            dialogue.close()

    with mock.patch.object(runner, "start_dialogue", start_dialogue):
        program = BuiltProgram("Python", files, ("python", "main.py"), RunLimits(), None)
        return MARKER("classic", seed, PirateOptions(**options)).mark(program)


def named(findings):
    return {mistake.id for mistake in findings.mistakes}


def lost(findings):
    return {each.check for each in findings.results if each.share is not None and each.share < 1}


def unchecked(findings):
    return {each.check for each in findings.results if each.share is None}


def result(findings, check):
    return next(each for each in findings.results if each.check == check)
