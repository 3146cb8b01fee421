"""A fresh folder for one match, for a bot that plays from a copy of its files or in the sandbox."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from huntbox.arena.bot_stack import NO_SIGNAL_VARIABLE
from huntbox.arena.entrant import Entrant
from huntbox.arena.faults import BotFault, Fault
from huntbox.arena.specs import command_words, is_command
from huntbox.core.errors import BadInput
from huntbox.programs.built_program import BuildFailed, BuiltProgram, scratch_folder
from huntbox.programs.process import Program
from huntbox.programs.project import Project
from huntbox.programs.run import contained
from huntbox.programs.sandbox import WORK_FOLDER, Sandbox, sandbox_problem
from huntbox.programs.submitted_files import UnreadableSubmission
from huntbox.programs.toolchains import is_in_project, missing_tool
from huntbox.storage.write_errors import reporting_write_errors

_HEAP_SHARE = 0.75  # of the memory limit; Java itself needs the rest


class Workspace(NamedTuple):
    """Where and how a bot runs."""

    scratch: Path
    sandbox: Sandbox | None
    command: tuple[str, ...]
    """Empty for a Python bot."""
    spec: str
    """The bot, which for a Python bot is the path of its copy."""

    def program(self, environment: dict[str, str], memory: int, module: str) -> Program:
        """Return what to start. `module` is the one of ours that runs a Python bot."""
        command, sandbox = self.command, self.sandbox
        if not command:
            if not sandbox:
                return Program([self.spec], module, environment, memory)
            script = Program([f"./{Path(self.spec).name}"], module, {}, memory)
            command, sandbox = tuple(script.command_line()), replace(sandbox, shows_huntbox=True)
            environment = environment | {NO_SIGNAL_VARIABLE: "1"}
        return contained(command, self.scratch, environment, memory, sandbox)

    def without_folder(self, log: str) -> str:
        """Take this folder's path out of a log, where it would only confuse."""
        return log.replace(
            f"/{WORK_FOLDER}/" if self.sandbox else f"{self.scratch / WORK_FOLDER}{os.sep}", ""
        )


def check_machine(entrant: Entrant, sandbox: Sandbox | None) -> None:
    """Raise `BadInput` if this worker lacks what the bot needs, since that is no bot's fault."""
    if sandbox and (problem := sandbox_problem()):
        raise BadInput(f"a worker has no sandbox: {problem}", "Mend that, or leave out --sandbox.")
    program = entrant.program
    if isinstance(program, BuiltProgram) and (
        tool := missing_tool(Project(program.language, {}, (), program.command))
    ):
        raise BadInput(f"a worker needs {tool} to run {entrant.name}", "Install it there.")


@contextmanager
def open_workspace(entrant: Entrant, memory: int, sandbox: Sandbox | None) -> Iterator[Workspace]:
    """Yield a folder that holds the entrant's files, or raise `BotFault`."""
    files, spec, program = entrant.files, entrant.spec, entrant.program
    command: tuple[str, ...] = ()
    if isinstance(program, BuildFailed):
        reason = f"could not be built. {program.reason}"
        raise BotFault(spec, Fault.START, reason, program.log)
    if isinstance(program, BuiltProgram):
        files, command = program.files, program.command
        if program.language == "Java":  # Left alone, it sizes its heap by the machine's memory.
            command = (command[0], f"-Xmx{int(memory * _HEAP_SHARE)}m", *command[1:])
    elif sandbox and is_command(spec):
        command, sandbox = _showing_named_files(command_words(spec), sandbox)
    with ExitStack() as stack:
        try:
            with reporting_write_errors(Path(tempfile.gettempdir(), Path(spec).name)):
                scratch = stack.enter_context(scratch_folder(files))
        except UnreadableSubmission as error:
            raise BotFault(spec, Fault.START, f"could not be loaded: {error}") from None
        if not command:
            spec = str(scratch / WORK_FOLDER / next(iter(files)))
        yield Workspace(scratch, sandbox, command, spec)


def _showing_named_files(words: list[str], sandbox: Sandbox) -> tuple[tuple[str, ...], Sandbox]:
    """Return a command with full paths for its files, and a sandbox that shows them."""
    candidates = words if is_in_project(words[0]) else words[1:]
    paths = {word: Path(word).resolve() for word in candidates if os.path.exists(word)}  # noqa: PTH110 (never raises)
    command = tuple(str(paths.get(word, word)) for word in words)
    return command, replace(sandbox, visible=(*sandbox.visible, *paths.values()))
