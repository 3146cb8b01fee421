"""`huntbox garden sweep`."""

from pathlib import Path
from typing import Annotated

import typer

from huntbox.core.chance import MAX_SEED
from huntbox.core.wording import counted
from huntbox.garden.commands.options import BehaviourOption, EngineOption, LivesOption, SetOption
from huntbox.garden.engine.choice import EngineName
from huntbox.garden.experiments.sweep_plan import MOST_RUNS, SweepPlan, parse_variations
from huntbox.garden.files.behaviours import parse_behaviours, with_behaviours
from huntbox.garden.files.scenarios import load_scenario
from huntbox.jobs.options import ClusterOption, JobsOption
from huntbox.storage.recordings import STEP_LIMIT
from huntbox.terminal.console import printable


def sweep(
    scenario: Annotated[
        str, typer.Argument(metavar="SCENARIO", help="Such as meadow, wilds or a .toml file.")
    ],
    *,
    vary: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=A,B,C", help="Try each value. Repeat it for every combination."),
    ] = None,
    seeds: Annotated[
        int, typer.Option(metavar="N", min=1, max=MOST_RUNS, help="How many runs of each.")
    ],
    ticks: Annotated[
        int,
        typer.Option(metavar="N", min=0, max=STEP_LIMIT, help="How long each is; 30 are a second."),
    ],
    out: Annotated[Path, typer.Option(metavar="FILE.csv", help="Write the table here.")],
    seed: Annotated[
        int, typer.Option(metavar="N", min=0, max=MAX_SEED, help="The first of the seeds.")
    ] = 1,
    every: Annotated[
        int, typer.Option(metavar="SECONDS", min=1, max=STEP_LIMIT, help="The gap between rows.")
    ] = 1,
    lives: LivesOption = None,
    changes: SetOption = None,
    behaviours: BehaviourOption = None,
    engine: EngineOption = EngineName.AUTO,
    jobs: JobsOption = None,
    cluster: ClusterOption = None,
) -> None:
    """Run settings x seeds into one table. If it is interrupted, the same command carries on."""
    from huntbox.garden.experiments.sweep import run_sweep

    base = with_behaviours(load_scenario(scenario), parse_behaviours(behaviours))
    plan = SweepPlan(
        base=base,
        fixed=dict(map(base.parse_change, changes or ())),
        varied=parse_variations(vary or (), base),
        seeds=range(seed, seed + seeds),
        ticks=ticks,
        every=every,
        lives=lives,
    )
    run_sweep(plan, out, engine, jobs, cluster)
    print(printable(f"Wrote {counted(plan.run_count, 'run')} to {out}."))
