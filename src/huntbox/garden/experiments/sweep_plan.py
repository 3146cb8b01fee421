"""The plan of a sweep: which gardens it runs, in what order, and what it keeps of each."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from huntbox.core.chance import MAX_SEED
from huntbox.core.errors import BadInput
from huntbox.garden.files.scenario import Scenario
from huntbox.garden.files.settings import Settings, Value, shown
from huntbox.garden.rules.constants import TICKS_PER_SECOND

MOST_RUNS = 1_000_000
MOST_ROWS = 100_000
"""A run's rows are sent and stored together, so this limit bounds a sweep's memory."""


@dataclass(frozen=True)
class SweepRun:
    """One run of a sweep. It holds all that the run needs, so it can be sent to another machine."""

    scenario: Scenario
    choices: Settings
    """Its value for each setting that is varied."""
    seed: int
    ticks: int
    every: int
    """The seconds from one row to the next."""
    keeps_lives: bool = False


@dataclass(frozen=True)
class SweepPlan:
    """Every combination of some settings' values, each run with the same seeds."""

    base: Scenario
    fixed: Settings
    """What `--set` changes. It is checked together with each combination, not alone."""
    varied: Mapping[str, Sequence[Value]]
    seeds: range
    ticks: int
    every: int = 1
    lives: Path | None = None
    """Where to write the life of every animal, if anywhere."""

    def __post_init__(self) -> None:
        """Refuse a sweep that passes a limit. `combinations` checks the settings themselves."""
        if both := [key for key in self.varied if key in self.fixed]:
            raise BadInput(f"{both[0]} is given to both --set and --vary", "Leave one out.")
        if self.seeds[-1] > MAX_SEED:
            raise BadInput(f"the seeds would run past {MAX_SEED}", "Start from a lower --seed.")
        if self.run_count > MOST_RUNS:
            cause = f"{self.run_count:,} runs are more than the limit of {MOST_RUNS:,}"
            raise BadInput(cause, "Give fewer values or seeds.")
        if (least := math.ceil(self.ticks // TICKS_PER_SECOND / MOST_ROWS)) > self.every:
            cause = f"each run would have more than the limit of {MOST_ROWS:,} rows"
            raise BadInput(cause, f"Give fewer --ticks, or at least --every {least}.")

    @property
    def combination_count(self) -> int:
        """How many choices of values there are."""
        return math.prod(map(len, self.varied.values()))

    @property
    def run_count(self) -> int:
        """How many gardens it runs."""
        return self.combination_count * len(self.seeds)

    def choices(self) -> Iterator[Settings]:
        """Yield each choice of values. The last key changes fastest."""
        for values in product(*self.varied.values()):
            yield dict(zip(self.varied, values, strict=True))

    def combinations(self) -> Iterator[tuple[Settings, Scenario]]:
        """Yield each choice of values with its scenario, or refuse one that cannot be swept."""
        for choices in self.choices():
            try:
                scenario = self.base.changed({**self.fixed, **choices})
            except BadInput as error:
                where = f"with {format_settings(choices)}, " if choices else ""
                raise BadInput(where + error.cause, error.cure) from None
            if scenario.is_contest:
                cure = "Sweep a garden with no seats, or rank bots with: huntbox arena garden"
                raise BadInput("a contest cannot be swept", cure)
            yield choices, scenario

    def runs(self) -> Iterator[SweepRun]:
        """Yield every run, in the order of the table."""
        for choices, scenario in self.combinations():
            for seed in self.seeds:
                yield SweepRun(scenario, choices, seed, self.ticks, self.every, bool(self.lives))


def parse_variations(variations: Sequence[str], base: Scenario) -> dict[str, list[Value]]:
    """Read each `KEY=A,B,C`, as `--vary` takes it."""
    varied: dict[str, list[Value]] = {}
    for variation in variations:
        key, equals, listed = (part.strip() for part in variation.partition("="))
        if not equals:
            cure = "Write, say, birds.count=0,10,20."
            raise BadInput(f"{shown(variation)} is not KEY=A,B,C", cure)
        values = [base.parse_change(f"{key}={text}")[1] for text in listed.split(",")]
        if key in varied:
            raise BadInput(f"{key} is varied twice", "List all its values in one --vary.")
        if len(set(values)) < len(values):
            cure = "Give each once, with a point for decimals and no commas in thousands."
            raise BadInput(f"a value of {key} is listed twice", cure)
        varied[key] = values
    return varied


def format_value(value: Value) -> str:
    """Write a value exactly and briefly, as `--set` reads it."""
    return shown(value).removesuffix(".0")


def format_settings(settings: Settings) -> str:
    """Write settings as `KEY=VALUE, KEY=VALUE`."""
    return ", ".join(f"{key}={format_value(value)}" for key, value in settings.items())
