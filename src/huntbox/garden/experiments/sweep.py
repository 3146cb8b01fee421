"""Running a sweep, here or on a cluster, into one table."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from copy import deepcopy
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TextIO

from huntbox.core.errors import BadInput, Stopped
from huntbox.garden.engine.changeover import precompile
from huntbox.garden.engine.choice import EngineName, choose_engine
from huntbox.garden.experiments.sweep_lives import CompressedLives, lines_of
from huntbox.garden.experiments.sweep_plan import SweepPlan, SweepRun, format_settings, format_value
from huntbox.garden.files.census import Census, census_columns, event_columns
from huntbox.garden.files.csv_output import line_of_row, say_where_census_ends
from huntbox.garden.files.lives import life_class, present_lives
from huntbox.garden.files.scenarios import start_of
from huntbox.garden.game import GAME, NATURE
from huntbox.garden.match import GardenMatch
from huntbox.jobs.ledger import Ledger
from huntbox.jobs.runner import run_jobs
from huntbox.storage.output import check_outputs, is_stream, text_output
from huntbox.terminal.console import note
from huntbox.terminal.progress import progress

MANY_COMBINATIONS = 10_000  # Checking so many takes long enough to mention, even in a log.


def run_sweep(
    plan: SweepPlan,
    out: Path,
    engine: EngineName = EngineName.AUTO,
    cores: int | None = None,
    cluster: str | None = None,
) -> None:
    """Do each run that the ledger beside `out` lacks, and then write the table from the ledger."""
    if is_stream(out):
        raise BadInput("a sweep keeps its finished runs beside its table", "Name a file.", out)
    unfinished = Path(f"{out}.unfinished")
    check_outputs([out, plan.lives], [*plan.base.inputs, unfinished])
    # A cluster's workers choose their own engines: what is installed here says nothing of them.
    engines = _check_combinations(plan, engine if cluster is None else None)
    say_where_census_ends(plan.ticks)
    with Ledger(unfinished, "sweep", _identity(plan)) as ledger:
        if EngineName.COMPILED in engines:
            precompile(
                plan.base.behaviours
            )  # First, so that its message comes before the progress bar.
        if engines == {EngineName.PLAIN}:  # No worker need say again why a behaviour stays plain.
            engine = EngineName.PLAIN
        work, runs = partial(rows_of, engine), plan.runs()
        run_jobs(work, runs, plan.run_count, ledger, label="Runs", cores=cores, cluster=cluster)
        _write_tables(plan, ledger, out)
        ledger.discard()


def rows_of(engine: EngineName, run: SweepRun) -> list[str]:
    """Run one garden, and return its census as lines of CSV. This is what a worker does.

    If the run keeps lives, they come last, compressed into one more item.
    """
    # A behaviour's file is run afresh, so that no run finds the globals that another left.
    scenario = replace(run.scenario, behaviours=deepcopy(run.scenario.behaviours))
    match, web = GardenMatch(scenario, run.seed, engine, keeps_lives=run.keeps_lives), scenario.web
    lives = CompressedLives()

    def seconds() -> Iterator[Census]:
        for census in match.censuses(run.ticks):
            lives.add(match.ended_lives(forget=True) if run.keeps_lives else ())
            yield census

    try:
        rows = list(map(line_of_row, _thinned(seconds(), run.every, event_columns(web))))
        if run.keeps_lives:
            match.skip(run.ticks - match.tick)
            lives.add([*match.ended_lives(), *present_lives(web, match.scene())])
            rows.append(lives.finish())
    except Stopped as error:
        which = format_settings({**run.choices, "seed": run.seed})
        raise Stopped(f"with {which}, {error}") from None
    return rows


def _check_combinations(plan: SweepPlan, engine: EngineName | None) -> set[EngineName]:
    """Refuse the sweep if any run could not begin, and return the engines that `engine` picks."""
    if plan.combination_count >= MANY_COMBINATIONS:
        note(f"Checking {plan.combination_count:,} combinations before the first run.")
    engines = set()
    with progress("Checking", plan.combination_count) as advance:
        for _, scenario in plan.combinations():
            if engine is not None:
                engines.add(choose_engine(scenario, engine))
            advance()
    return engines


def _write_tables(plan: SweepPlan, ledger: Ledger, out: Path) -> None:
    """Write the rows of every run, and any lives, each after its run's values and seed."""
    runs = ((*choices.values(), seed) for choices in plan.choices() for seed in plan.seeds)
    with ExitStack() as stack:

        def begin(path: Path, columns: Iterable[str]) -> TextIO:
            file = stack.enter_context(text_output(path))
            file.write(",".join((*plan.varied, "seed", *columns)) + "\n")
            return file

        census = begin(out, census_columns(plan.base.web))
        lives = begin(plan.lives, life_class(plan.base.web)._fields) if plan.lives else None
        advance = stack.enter_context(progress("Writing", plan.run_count))
        for values, rows in zip(runs, ledger.results(), strict=True):
            lead = ",".join(map(format_value, values))
            if lives:
                lives.writelines(f"{lead},{line}" for line in lines_of(rows.pop()))
            census.writelines(f"{lead},{row}\n" for row in rows)
            advance()


def _thinned(seconds: Iterable[Census], every: int, events: list[str]) -> Iterator[Census]:
    """Keep the start, one row in `every` and the end, each with the events since the row before."""
    rows = iter(seconds)
    yield next(rows)
    for row in rows:
        for later in islice(rows, every - 1):
            totals = {name: getattr(row, name) + getattr(later, name) for name in events}
            row = later._replace(**totals)
        yield row


def _identity(plan: SweepPlan) -> dict[str, object]:
    """Return the settings that the rows depend on. The engine and workers may change midway."""
    start = start_of(replace(plan.base, settings={**plan.base.settings, **plan.fixed}))
    optional = {
        "the scenario's tables": start.get("tables"),
        "--lives": bool(plan.lives),
        "--behaviour": start.get("behaviours"),
    }
    return {name: value for name, value in optional.items() if value} | {
        "rules version": GAME.rules[NATURE],
        "scenario": start["settings"],
        "--vary": list(plan.varied.items()),  # a list, because the order numbers the runs
        "--seed": plan.seeds[0],
        "--seeds": len(plan.seeds),
        "--ticks": plan.ticks,
        "--every": plan.every,
    }
