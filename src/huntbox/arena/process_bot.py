"""A bot in a process of its own, and the referee's side of the protocol."""

import json
import os
import sys
import time
from itertools import accumulate
from typing import Any, NoReturn

from huntbox.arena.faults import BotFault, Fault
from huntbox.arena.limits import Limits
from huntbox.arena.processes.process import Ending, Launch, Process
from huntbox.arena.script import GAME_VARIABLE, SEED_VARIABLE
from huntbox.arena.specs import command_words, is_command
from huntbox.core.encoding import Json, finite_number, to_text
from huntbox.core.wording import shortened

if sys.platform == "win32":
    from huntbox.arena.processes.threaded import ThreadedProcess as SystemProcess
else:
    from huntbox.arena.processes.warded import WardedProcess as SystemProcess

LINE_LIMIT = 65_536  # bytes

_MOST_REFUNDED = 4  # times the limit: a bot that crowds the machine itself must still run out
_DEPTH_LIMIT = 32  # No action is nested so deeply, and deeper ones could overflow the stack.
_ONE_THREAD = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS")


class ProcessBot:
    """Sends a view on a line and reads `{"action": ...}` on a line, or raises `BotFault`."""

    def __init__(self, spec: str, game: str, seed: int, limits: Limits) -> None:
        """Start the bot. A Python file is loaded now; a command is first heard at its move."""
        self.name = spec
        self._limits = limits
        self._is_script = not is_command(spec)
        self._has_spoken = False
        self._unread = b""
        self._ending: Ending | None = None
        environment = {name: "1" for name in _ONE_THREAD if name not in os.environ}
        environment |= {GAME_VARIABLE: game, SEED_VARIABLE: str(seed)}
        words = [spec] if self._is_script else command_words(spec)
        try:
            self._process: Process = SystemProcess(
                Launch(words, self._is_script, environment, limits.memory)
            )
        except (FileNotFoundError, PermissionError) as error:
            raise BotFault(spec, Fault.START, f"could not be run: {error.strerror}") from None
        if self._is_script:
            try:
                self._hear(limits.start_time)
            except BaseException:
                self.close()
                raise

    def act(self, view: object) -> Json:
        """Ask for an action. A command's first move has its start-up time as well."""
        if self._ending:
            self._fail(Fault.EXIT, "has already been stopped")
        self._process.send(to_text(view).encode() + b"\n")
        limits = self._limits
        answer = self._hear(limits.move_time + (0 if self._has_spoken else limits.start_time))
        if "action" not in answer:
            self._refuse(to_text(answer))
        action: Json = answer["action"]
        return action

    def close(self) -> str:
        """Stop the bot and all that it started, and return its log."""
        return self._end().log

    def check_memory(self) -> None:
        """Stop the bot, and raise if it passed its memory limit too briefly to be caught."""
        if self._end().is_over_memory:
            self._fail(Fault.MEMORY, "")

    def _hear(self, seconds: float) -> dict[str, Any]:
        """Read the next JSON object."""
        line = self._next_line(seconds).decode("utf-8", "replace").lstrip("\ufeff")
        try:
            message = _DECODER.decode(line) if _is_shallow(line) else None
        except ValueError:
            message = None
        if not isinstance(message, dict):
            self._refuse(line)
        if self._is_script and "fault" in message:
            self._fail(Fault(message["fault"]), message["reason"])
        self._has_spoken = True
        return message

    def _next_line(self, seconds: float) -> bytes:
        """Wait for a line that is not blank. Time spent queueing for a core is given back."""
        began, queued = time.monotonic(), self._process.time_queued()
        deadline, is_last_look = began + seconds, False
        while True:
            line, newline, rest = self._unread.lstrip().partition(b"\n")
            if len(line if newline else self._unread) > LINE_LIMIT:
                self._fail(Fault.NONSENSE, f"sent a line of more than {LINE_LIMIT:,} bytes")
            if newline:
                self._unread = rest
                return line
            if is_last_look:
                self._time_out(seconds)
            if time.monotonic() >= deadline:
                refund = min(self._process.time_queued() - queued, _MOST_REFUNDED * seconds)
                deadline = began + seconds + refund
                # If it was the referee who was held up, the answer is already waiting.
                is_last_look = time.monotonic() >= deadline
            data = self._process.receive(max(deadline - time.monotonic(), 0))
            if data == b"":
                self._note_exit()
            self._unread += data or b""

    def _refuse(self, line: str) -> NoReturn:
        """Fail for an answer that is not in the protocol."""
        self._fail(
            Fault.NONSENSE,
            f"answered {shortened(line.strip(), 80)!r} in place of a line like "
            '{"action": ...} (notes belong on standard error)',
        )

    def _time_out(self, seconds: float) -> NoReturn:
        """Fail for silence."""
        self._end(is_stuck=True)
        deed = "move" if self._has_spoken else "start"
        deed += "" if self._has_spoken or self._is_script else " and make its first move"
        hint = " (its answer lacks a newline)" if self._unread.strip() else ""
        self._fail(Fault.TIME, f"took more than {seconds:g} s to {deed}{hint}")

    def _note_exit(self) -> NoReturn:
        """Fail because the bot's output has ended."""
        status = self._end().status
        if status is None:
            deed = "closed its output"
        else:
            deed = f"exited with status {status}" if status >= 0 else f"died of signal {-status}"
        when = "in the middle of the game" if self._has_spoken else "before its first move"
        self._fail(Fault.EXIT, f"{deed} {when}")

    def _fail(self, fault: Fault, reason: str) -> NoReturn:
        """Stop the bot and raise. If memory ran out, all else was only a symptom."""
        ending = self._end()
        if ending.is_over_memory or reason.endswith(" MemoryError"):
            fault, reason = Fault.MEMORY, f"used more than {self._limits.memory} MB of memory"
        raise BotFault(self.name, fault, reason, ending.log)

    def _end(self, *, is_stuck: bool = False) -> Ending:
        """Stop the process, once."""
        if self._ending is None:
            self._ending = Ending(None, False, "")  # In case Ctrl-C cuts the next line short.
            self._ending = self._process.end(is_stuck=is_stuck)
        return self._ending


def _is_shallow(line: str) -> bool:
    """Tell whether brackets never nest past the limit."""
    if line.count("[") + line.count("{") <= _DEPTH_LIMIT:
        return True
    return max(accumulate((char in "[{") - (char in "]}") for char in line)) <= _DEPTH_LIMIT


_DECODER = json.JSONDecoder(parse_float=finite_number, parse_constant=finite_number)
