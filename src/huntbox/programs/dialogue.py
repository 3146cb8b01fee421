"""A dialogue with a running program: one line at a time, and only when it is waiting.

A line that comes early is lost by a program with several readers, such as Java's `Scanner`s.
"""

import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from huntbox.programs.built_program import BuiltProgram
from huntbox.programs.deadline import Deadline
from huntbox.programs.process import InputState
from huntbox.programs.run import Run, RunFault, RunResult

QUIET_TIME = 2.5
"""Seconds of silence that count as waiting, when the system cannot tell us."""
_QUIET_AT_KNOWN_PROMPT = 0.2  # seconds, after a line at which it has waited before
_SHORTEST_GAP, _LONGEST_GAP = 0.001, 0.02  # seconds between two looks at the program
_MOST_REPLY_TIMES = 30  # A whole dialogue may take this many times the limit for one reply.


class Dialogue:
    """Takes turns with a program. The limit on a run's time applies to each of its replies."""

    def __init__(self, run: Run, seconds: float, prompts: set[str]) -> None:
        self._run, self._seconds, self._prompts = run, seconds, prompts
        self.result: RunResult | None = None
        """How the program ended, once it has."""
        self.log = ""
        """Its error output, which is known only when the dialogue is over."""

    def say(self, line: str) -> str:
        """Type a line, and return the reply."""
        self._run.send(f"{line}\n")
        return self.listen()

    def listen(self) -> str:
        """Return all that the program prints until it waits for input, ends or passes a limit."""
        parts: list[str] = []
        deadline, spoke_at = Deadline(self._run.process, self._seconds), self._clock()
        gap, was_waiting = _SHORTEST_GAP, False
        while not self._run.has_ended:
            text = self._run.read(0 if was_waiting else gap)
            now = self._clock()
            if text:
                parts.append(text)
                spoke_at, gap, was_waiting = now, _SHORTEST_GAP, False
            elif not self._run.has_ended:
                state = self._run.process.input_state()
                # Look twice, since it may have printed between our reading and our first look.
                if state is InputState.WAITING and was_waiting:
                    break
                if state is InputState.UNKNOWN and self._is_quiet(parts, now - spoke_at):
                    break
                gap, was_waiting = min(2 * gap, _LONGEST_GAP), state is InputState.WAITING
            if not self._run.has_ended and not deadline.time_left():
                reason = f"It ran for more than {self._seconds:g} s without asking for anything."
                self.result = self._run.stop()._replace(fault=RunFault.TIMEOUT, reason=reason)
        if self._run.has_ended:
            self.result = self.result or self._run.stop()
        return "".join(parts).replace("\r\n", "\n")

    def _is_quiet(self, parts: list[str], silence: float) -> bool:
        """Tell whether it has been silent for long enough. A prompt seen before needs less."""
        prompt = "".join(parts).rstrip().rpartition("\n")[2]
        if silence < (_QUIET_AT_KNOWN_PROMPT if prompt in self._prompts else QUIET_TIME):
            return False
        if prompt:
            self._prompts.add(prompt)
        return True

    def _clock(self) -> float:
        """Return a time in seconds, which stands still while the program waits for a core."""
        return time.monotonic() - self._run.process.time_queued()


@contextmanager
def start_dialogue(
    program: BuiltProgram,
    changes: Mapping[str, bytes | None] | None = None,
    prompts: set[str] | None = None,
) -> Iterator[Dialogue]:
    """Run a program until the block ends at the latest. `changes` are changes to its files.

    `prompts` collects the lines at which it has waited. Sharing it makes later dialogues quicker.
    """
    seconds = program.limits.run_time
    with program.start(changes, seconds * _MOST_REPLY_TIMES) as run:
        dialogue = Dialogue(run, seconds, set() if prompts is None else prompts)
        yield dialogue
        dialogue.log = run.stop().log
