"""A bot in a process of its own, and the referee's side of the protocol."""

import os
from itertools import accumulate
from typing import NoReturn

from huntbox.arena.faults import BotFault, Fault
from huntbox.arena.limits import Limits
from huntbox.arena.script import bot_variables
from huntbox.arena.specs import command_words, is_command, read_source
from huntbox.arena.workspace import Workspace
from huntbox.core.encoding import Json, from_text, to_text
from huntbox.core.wording import shortened
from huntbox.programs.deadline import Deadline
from huntbox.programs.launch import start_process
from huntbox.programs.process import ExitReport, Program

LINE_LIMIT = 65_536  # bytes

_DEPTH_LIMIT = 32  # No action is nested so deeply, and deeper ones could overflow the stack.
_SCRIPT_MODULE = "huntbox.arena.script"
_ONE_THREAD = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS")


class ProcessBot:
    """Sends a view on a line and reads `{"action": ...}` on a line, or raises `BotFault`."""

    def __init__(
        self, spec: str, game: str, seed: int, limits: Limits, workspace: Workspace | None = None
    ) -> None:
        """Start the bot. Wait for a Python file to load; a command says nothing until its move."""
        self.name = spec
        self.time_queued = 0.0
        """The seconds of its latest move that it spent waiting for a core."""
        self._limits = limits
        self._workspace = workspace
        self._is_script = not (workspace.command if workspace else is_command(spec))
        self._has_answered = False
        self._unread = b""
        self._exit_report: ExitReport | None = None
        environment = {name: os.environ.get(name, "1") for name in _ONE_THREAD}
        environment |= bot_variables(game, seed)
        source = read_source(spec) if self._is_script else None
        if workspace:
            program = workspace.program(environment, limits.memory, _SCRIPT_MODULE)
        elif self._is_script:
            program = Program([spec], _SCRIPT_MODULE, environment, limits.memory)
        else:
            program = Program(command_words(spec), None, environment, limits.memory)
        try:
            self._process = start_process(program)
        except OSError as error:
            reason = str(error.strerror).replace("%1", program.words[0])  # Windows leaves it out.
            raise BotFault(spec, Fault.START, f"could not be run: {reason}") from None
        if self._is_script:
            try:
                self._process.send(to_text(source).encode() + b"\n")
                self._read_message(limits.start_time)
            except BaseException:
                self.close()
                raise

    def act(self, view: object) -> Json:
        """Ask for an action. A command's first move has its start-up time as well."""
        if self._exit_report:
            self._fail(Fault.EXIT, "has already been stopped")
        self._process.send(to_text(view).encode() + b"\n")
        start_time = 0 if self._has_answered else self._limits.start_time
        answer = self._read_message(self._limits.move_time + start_time)
        if "action" not in answer:
            self._fail_nonsense(to_text(answer))
        action: Json = answer["action"]
        return action

    def close(self) -> str:
        """Stop the bot and all that it started, and return its log."""
        return self._stop().log

    def check_memory(self) -> None:
        """Stop the bot, and raise if its peak memory passed the limit between two checks."""
        if self._stop().is_over_memory:
            self._fail(Fault.MEMORY, "")

    def _read_message(self, seconds: float) -> dict[str, Json]:
        """Read the next JSON object."""
        line = self._next_line(seconds).decode("utf-8", "replace").lstrip("\ufeff")
        try:
            message = from_text(line) if _is_shallow(line) else None
        except ValueError:
            message = None
        if not isinstance(message, dict):
            self._fail_nonsense(line)
        if self._is_script and "fault" in message:
            self._fail(Fault(message["fault"]), message["reason"])
        self._has_answered = True
        return message

    def _next_line(self, seconds: float) -> bytes:
        """Wait for a line that is not blank. Time spent waiting for a core does not count."""
        deadline, is_last_try, self.time_queued = Deadline(self._process, seconds), False, 0.0
        while True:
            line, newline, rest = self._unread.lstrip().partition(b"\n")
            if len(line if newline else self._unread) > LINE_LIMIT:
                self._fail(Fault.NONSENSE, f"sent a line of more than {LINE_LIMIT:,} bytes")
            if newline:
                self._unread = rest
                return line
            if is_last_try:
                self._fail_time(seconds)
            time_left = deadline.time_left()
            is_last_try = not time_left  # If only we were delayed, the answer is in the pipe.
            data = self._process.receive(time_left)
            if data == b"":
                self._fail_exit()
            if data is None:
                self.time_queued = deadline.time_queued()
            self._unread += data or b""

    def _fail_nonsense(self, line: str) -> NoReturn:
        """Fail for an answer that is not in the protocol."""
        self._fail(
            Fault.NONSENSE,
            f"answered {shortened(line.strip(), 80)!r} in place of a line like "
            '{"action": ...} (notes belong on standard error)',
        )

    def _fail_time(self, seconds: float) -> NoReturn:
        """Fail because no answer came in time."""
        # A Python bot in the sandbox needs its input to end before it can say where it is.
        self._stop(is_stuck=not (self._is_script and self._workspace and self._workspace.sandbox))
        what = "move" if self._has_answered else "start"
        what += "" if self._has_answered or self._is_script else " and make its first move"
        hint = " (its answer lacks a newline)" if self._unread.strip() else ""
        self._fail(Fault.TIME, f"took more than {seconds:g} s to {what}{hint}")

    def _fail_exit(self) -> NoReturn:
        """Fail because the bot's output has ended."""
        status = self._stop().status
        if status is None:
            what = "closed its output"
        else:
            what = f"exited with status {status}" if status >= 0 else f"died of signal {-status}"
        when = "in the middle of the game" if self._has_answered else "before its first move"
        self._fail(Fault.EXIT, f"{what} {when}")

    def _fail(self, fault: Fault, reason: str) -> NoReturn:
        """Stop the bot and raise. If memory ran out, that is the fault, whatever else happened."""
        report = self._stop()
        is_heap_full = fault is Fault.EXIT and "OutOfMemoryError: Java heap" in report.log
        if report.is_over_memory or is_heap_full or reason.endswith(" MemoryError"):
            fault, reason = Fault.MEMORY, f"used more than {self._limits.memory} MB of memory"
        raise BotFault(self.name, fault, reason, report.log)

    def _stop(self, *, is_stuck: bool = False) -> ExitReport:
        """Stop the process, once."""
        if self._exit_report is None:
            self._exit_report = ExitReport(None, False, "")  # Ctrl-C may interrupt the next line.
            report = self._process.stop(is_stuck=is_stuck)
            log = self._workspace.without_folder(report.log) if self._workspace else report.log
            self._exit_report = report._replace(log=log)
        return self._exit_report


def _is_shallow(line: str) -> bool:
    """Tell whether brackets never nest past the limit."""
    if line.count("[") + line.count("{") <= _DEPTH_LIMIT:
        return True
    return max(accumulate((char in "[{") - (char in "]}") for char in line)) <= _DEPTH_LIMIT
