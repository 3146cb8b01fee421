"""Running a sweep, here or on a cluster, into one table."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path

from huntbox.core.errors import BadInput, Stopped
from huntbox.garden.api import censuses
from huntbox.garden.engine.census import Census
from huntbox.garden.engine.choice import EngineName, choose_engine
from huntbox.garden.experiments.design import Design, Trial, described, written
from huntbox.garden.experiments.warming import warm_up
from huntbox.garden.files.csv_output import census_cells
from huntbox.garden.game import GAME, NATURE
from huntbox.jobs.ledger import Ledger
from huntbox.jobs.runner import run_jobs
from huntbox.storage.output import check_outputs, is_stream, text_output

_EVENTS = tuple(
    name
    for name in Census._fields
    if name.endswith(("_born", "_died", "_eaten", "_starved", "_aged"))
)


def run_sweep(
    design: Design,
    out: Path,
    engine: EngineName = EngineName.AUTO,
    cores: int | None = None,
    cluster: str | None = None,
) -> None:
    """Do each run that the ledger beside `out` lacks, and then write the table from the ledger."""
    if is_stream(out):
        raise BadInput("a sweep keeps its finished runs beside its table", "Name a file.", out)
    unfinished = Path(f"{out}.unfinished")
    check_outputs([out, unfinished], [design.base.file])
    # A cluster's workers choose their own engines: what is installed here says nothing of them.
    engines = {choose_engine(s, engine) for _, s in design.combinations() if cluster is None}
    with Ledger(unfinished, "sweep", _identity(design)) as ledger:
        if EngineName.COMPILED in engines:
            warm_up()  # Here, so that the wait is explained before the progress bar is drawn.
        work, trials = partial(rows_of, engine), design.trials()
        run_jobs(work, trials, design.runs, ledger, label="Runs", cores=cores, cluster=cluster)
        with text_output(out) as file:
            file.write(",".join((*design.varied, "seed", *Census._fields)) + "\n")
            for trial, rows in zip(design.trials(), ledger.results(), strict=True):
                lead = ",".join(map(written, (*trial.choices.values(), trial.seed)))
                file.writelines(f"{lead},{row}\n" for row in rows)
        ledger.discard()


def rows_of(engine: EngineName, trial: Trial) -> list[str]:
    """Run one garden, and return its census as lines of CSV. This is what a worker does."""
    if choose_engine(trial.scenario, engine) == EngineName.COMPILED:
        warm_up()
    seconds = censuses(trial.scenario, trial.seed, trial.ticks, engine)
    try:
        return [",".join(census_cells(row)) for row in _thinned(seconds, trial.every)]
    except Stopped as error:
        raise Stopped(f"with {described({**trial.choices, 'seed': trial.seed})}, {error}") from None


def _thinned(seconds: Iterable[Census], every: int) -> Iterator[Census]:
    """Keep the start, one row in `every` and the end, each with the events since the row before."""
    rows = iter(seconds)
    yield next(rows)
    for row in rows:
        for later in islice(rows, every - 1):
            totals = {name: getattr(row, name) + getattr(later, name) for name in _EVENTS}
            row = later._replace(**totals)
        yield row


def _identity(design: Design) -> dict[str, object]:
    """Return all that the rows depend on. The engine and the workers may change midway."""
    return {
        "rules version": GAME.rules[NATURE],
        "scenario": {**design.base.settings, **design.fixed},
        "--vary": list(design.varied.items()),  # a list, because the order numbers the runs
        "--seed": design.seeds[0],
        "--seeds": len(design.seeds),
        "--ticks": design.ticks,
        "--every": design.every,
    }
