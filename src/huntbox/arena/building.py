"""Building the Java bots, once, before any match."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from huntbox.arena.entrant import Entrant
from huntbox.arena.faults import log_tail
from huntbox.jobs.runner import run_remaining
from huntbox.programs.built_program import BuildFailed, build
from huntbox.programs.project import Project
from huntbox.programs.run import RunLimits
from huntbox.programs.sandbox import Sandbox
from huntbox.programs.submitted_files import UnreadableSubmission
from huntbox.terminal.console import note


def built(sandbox: Sandbox | None, entrant: Entrant) -> Entrant:
    """Return the entrant ready to play, or holding the reason why it does not build."""
    if not isinstance(entrant.program, Project):
        return entrant
    try:
        return replace(entrant, program=build(entrant.program, RunLimits(), sandbox))
    except BuildFailed as failure:
        return replace(entrant, program=failure)
    except UnreadableSubmission as error:
        return replace(entrant, program=BuildFailed(str(error), ""))


def build_all(
    entrants: Sequence[Entrant], sandbox: Sandbox | None, cores: int | None
) -> list[Entrant]:
    """Build on this machine's cores, and list each bot that fails, in the compiler's words."""
    ready = list(entrants)
    jobs = [(n, bot) for n, bot in enumerate(entrants) if isinstance(bot.program, Project)]
    run_remaining(
        partial(built, sandbox),
        jobs,
        ready.__setitem__,
        0,
        len(jobs),
        label="Building",
        cores=cores,
    )
    for bot in ready:
        if isinstance(bot.program, BuildFailed):
            note(f"{bot.name} will forfeit. {bot.program.reason}")
            for line in log_tail(bot.program.log).splitlines():
                note(f"  {line}")
    return ready
