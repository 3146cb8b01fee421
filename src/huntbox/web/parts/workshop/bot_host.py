"""Runs a visitor's bot in a worker of its own, through the arena's `Script`.

`web/src/worker/bot-worker.ts` passes it each request of a `Trial`, and sends back its reply.
"""

import io
import json
import os
import signal
import sys
import time
import traceback
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from types import FrameType
from typing import Any

from huntbox.arena.bot_stack import where_stuck
from huntbox.arena.script import Script, ScriptError

_LOG_ENDS = 3000  # characters kept from the start of one move's prints, and from their end


class _OutOfTime(BaseException):
    """Ends a move that has taken too long. A bot's `except Exception` does not catch it."""


class _Log(io.TextIOBase):
    """What a bot prints in one move. The middle of a flood is dropped."""

    def __init__(self) -> None:
        self._start = self._end = ""
        self._length = 0

    def write(self, text: str) -> int:
        """Add some text."""
        room = _LOG_ENDS - len(self._start)
        self._start += text[:room]
        self._end = (self._end + text[room:][-_LOG_ENDS:])[-_LOG_ENDS:]
        self._length += len(text)
        return len(text)

    def take(self) -> str:
        """Return the text, and begin again."""
        dropped = self._length - len(self._start) - len(self._end)
        gap = f"\n[{dropped:,} characters are left out here]\n" if dropped > 0 else ""
        text, self._start, self._end, self._length = self._start + gap + self._end, "", "", 0
        return _sendable(text)


class BotHost:
    """Holds one bot at a time. The worker interrupts it often, so that it can watch the clock."""

    def __init__(self) -> None:
        self._script: Script | None = None
        self._file = ""
        self._deadline = 0.0
        self._log = _Log()  # one for all moves, since a bot may keep `sys.stderr`
        sys.stdin = io.StringIO()
        sys.breakpointhook = lambda *_, **__: print("breakpoint() does nothing in a browser")
        signal.signal(signal.SIGINT, self._check_time)

    def handle(self, message: str, seconds: float) -> str:
        """Load a bot or ask for its move, within a time limit. Return the JSON of a `Reply`."""
        request, began = json.loads(message), time.monotonic()
        self._deadline = began + seconds
        reply: dict[str, object] = {}
        try:
            with redirect_stdout(self._log), redirect_stderr(self._log):
                reply["action"] = self._run(request)
        except ScriptError as error:
            reply["fault"], reply["reason"] = error.args[0], _sendable(error.args[1][:1000])
        except _OutOfTime as error:
            stack = traceback.extract_tb(error.__traceback__)
            self._log.write(where_stuck([entry for entry in stack if entry.filename == self._file]))
            reply["fault"] = "time"
        except BaseException as error:
            reply["fault"], reply["reason"] = "crash", f"raised {type(error).__name__}"
        log = self._log.take().replace(self._file, Path(self._file).name)
        return json.dumps(reply | {"log": log, "seconds": time.monotonic() - began})

    def _run(self, request: dict[str, Any]) -> str:
        """Return the JSON of the bot's action, or load a bot in place of the last."""
        if self._script and "view" in request:
            return self._script.answer(request["view"])
        if self._script:
            self._script.close()
        os.environ.update(request["variables"])
        path = Path(request["file"]).absolute()
        self._file, sys.argv = str(path), [request["file"]]
        self._script = Script(path, request["source"], request["seed"])
        return "null"

    def _check_time(self, number: int, frame: FrameType | None) -> None:
        """Stop the bot if it is late. Huntbox's own code around it is never stopped."""
        files = (each.f_code.co_filename for each, _ in traceback.walk_stack(frame))
        if time.monotonic() > self._deadline and self._file in files:
            raise _OutOfTime


def _sendable(text: str) -> str:
    """Escape any half of a surrogate pair, which is not valid in JSON."""
    return text.encode(errors="backslashreplace").decode()
