"""Running a bot that is a Python file: its view, its answers and its tracebacks.

A Python bot's process loads this module, so it imports only a little of the standard library.
The referee reads the bot's file, because loading a decoder here would slow every bot's start.
"""

import atexit
import json
import linecache
import os
import random
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any, NoReturn

from huntbox.arena.bot_stack import bot_frames, exit_now, watch_for_timeout

_SEED_VARIABLE = "HUNTBOX_BOT_SEED"
_MODULE = "__bot__"  # not `__main__`, so that a bot's own test code does not run


class View(dict[str, Any]):
    """A JSON object whose fields can be read as `view.energy` as well as `view["energy"]`."""

    __slots__ = ()

    def __getattr__(self, name: str) -> Any:
        try:
            return self[name]
        except KeyError:
            raise AttributeError(f"there is no {name!r} here, only {', '.join(self)}") from None


class ScriptError(Exception):
    """The bot's code failed. The arguments are a `Fault`'s word and the reason."""


def bot_variables(game: str, seed: int) -> dict[str, str]:
    """Return the environment variables that every bot is given."""
    return {"HUNTBOX_GAME": game, _SEED_VARIABLE: str(seed)}


def add_import_folder(folder: Path) -> None:
    """Let a bot import the files beside it, after the standard library.

    If they came first, one student's `statistics.py` would break classmates who import Python's.
    """
    packages = (place for place, entry in enumerate(sys.path) if entry.endswith("-packages"))
    sys.path.insert(next(packages, len(sys.path)), str(folder))


class Script:
    """A loaded bot file. Its tracebacks go to standard error, and it raises `ScriptError`."""

    def __init__(self, path: Path, source: str, seed: int) -> None:
        self._module = ModuleType(_MODULE)
        self.activate()
        self._module.__file__ = name = str(path.absolute())
        random.seed(seed)
        linecache.cache[name] = (len(source), None, source.splitlines(keepends=True), name)
        try:
            exec(compile(source, name, "exec", dont_inherit=True), vars(self._module))
        except (Exception, SystemExit) as error:
            _report_error("start", "could not be loaded:", error)
        act = getattr(self._module, "act", None)
        if not callable(act):
            raise ScriptError("start", "has no function act(view)")
        self._act: Callable[[View], object] = act
        for value in vars(self._module).values():
            if isinstance(value, type | FunctionType) and value.__module__ == _MODULE:
                value.__module__ = "__main__"  # so that what it pickles now loads in a script too

    def activate(self) -> None:
        """Make this bot the main module, as it is when its author runs it as a script.

        A pickle names each class and function by its module, and so does `multiprocessing`.
        """
        sys.modules[_MODULE] = sys.modules["__main__"] = self._module

    def answer(self, view: str) -> str:
        """Turn the JSON of a view into the JSON of the bot's action."""
        try:
            action = self._act(_DECODER.decode(view))
        except SystemExit as error:
            _report_error("exit", "exited with", error)
        except Exception as error:
            _report_error("crash", "raised", error)
        try:
            return _ENCODER.encode(action)
        except (TypeError, ValueError, RecursionError) as error:
            raise ScriptError("nonsense", f"returned something that is not JSON: {error}") from None

    def close(self) -> None:
        """Drop the bot's variables, which closes any file that it left open."""
        vars(self._module).clear()


def serve(path: str) -> NoReturn:
    """Run a bot in this process. Its code is the first line of input, and each other is a view."""
    folder = Path(path).absolute().parent
    views = watch_for_timeout(os.fdopen(os.dup(0), encoding="utf-8"), folder)
    answers = os.fdopen(os.dup(1), "w", encoding="utf-8", buffering=1)
    _redirect_streams()
    sys.argv = [path]
    add_import_folder(folder)
    try:
        source = json.loads(next(views))
        script = Script(Path(path), source, int(os.environ[_SEED_VARIABLE]))
        answers.write('{"ready":true}\n')
        for view in views:
            answers.write(f'{{"action":{script.answer(view)}}}\n')
        atexit._run_exitfuncs()
        script.close()
    except ScriptError as error:
        fault, reason = error.args
        answers.write(json.dumps({"fault": fault, "reason": reason[:1000]}) + "\n")
    except BrokenPipeError:
        pass
    exit_now()


def _redirect_streams() -> None:
    """Keep the bot off the protocol's pipes: `print` goes to its log, and `input` reads nothing."""
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr = os.fdopen(
        2, "w", encoding="utf-8", errors="backslashreplace", buffering=1, closefd=False
    )
    sys.breakpointhook = lambda *_, **__: print("breakpoint() needs --debug")


def _report_error(fault: str, verb: str, error: BaseException) -> NoReturn:
    """Print the traceback with only the bot's own frames, and raise `ScriptError`."""
    if type(error).__name__ == "BdbQuit":  # The person has left the debugger.
        raise KeyboardInterrupt from None
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = bot_frames(report.stack)
    with suppress(OSError, ValueError):  # The bot may have closed its own log.
        print("".join(report.format()), end="", file=sys.stderr, flush=True)
    raise ScriptError(fault, f"{verb} {type(error).__name__}: {error}".rstrip(": ")) from None


def _as_json_value(value: Any) -> object:
    """Let an action hold complex numbers, as `[x, y]`, and NumPy's numbers and arrays."""
    if isinstance(value, complex):
        return value.real, value.imag
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"it holds a {type(value).__name__}")


_DECODER = json.JSONDecoder(object_hook=View)
_ENCODER = json.JSONEncoder(default=_as_json_value, separators=(",", ":"), allow_nan=False)
