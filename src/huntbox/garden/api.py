"""Running a garden from Python.

>>> from huntbox.garden.api import run_garden
>>> census = run_garden("solo", seed=1, ticks=60, settings={"ladybirds.count": 3})
>>> [(row.tick, row.prey) for row in census]
[(0, 3), (30, 3), (60, 3)]
"""

from collections.abc import Iterator, Mapping
from os import PathLike
from typing import Any

from huntbox.core.chance import MAX_SEED
from huntbox.core.errors import BadInput
from huntbox.garden.engine.choice import EngineName
from huntbox.garden.files.census import Census
from huntbox.garden.files.scenario import Scenario
from huntbox.garden.files.scenarios import load_scenario
from huntbox.garden.files.settings import shown
from huntbox.garden.match import GardenMatch
from huntbox.garden.rules.constants import TICKS_PER_SECOND

__all__ = ["Census", "run_garden"]


def run_garden(
    scenario: str | PathLike[str] = "meadow",
    *,
    seed: int,
    ticks: int,
    settings: Mapping[str, object] | None = None,
    engine: str = "auto",
) -> list[Census]:
    """Run a bundled scenario or a file, and return its census: the start, then a row a second.

    `settings` change the scenario as `--set` does. Anything unusable raises `BadInput`.
    """
    seed, ticks = _plain(seed), _plain(ticks)
    if type(seed) is not int or not 0 <= seed <= MAX_SEED:
        raise BadInput(f"the seed cannot be {shown(seed)}", f"Give an int from 0 to {MAX_SEED}.")
    if type(ticks) is not int or ticks < 0:
        raise BadInput(f"ticks cannot be {shown(ticks)}", "Give an int, 0 or more.")
    if engine not in list(EngineName):
        raise BadInput(f"there is no engine {shown(engine)}", f"Choose {', '.join(EngineName)}.")
    if not isinstance(scenario, str | PathLike):
        raise BadInput(f"the scenario cannot be {shown(scenario)}", "Give a name or a path.")
    settings = {} if settings is None else settings
    if not hasattr(settings, "items"):  # Not `Mapping`, so that a row of a pandas table will do.
        raise BadInput(
            f"the settings cannot be {shown(settings)}", 'Give, say, {"birds.count": 0}.'
        )
    changes = {str(key): _plain(value) for key, value in settings.items()}
    chosen = load_scenario(scenario).changed(changes)
    return list(censuses(chosen, seed, ticks, EngineName(engine)))


def censuses(
    scenario: Scenario, seed: int, ticks: int, engine: EngineName = EngineName.AUTO
) -> Iterator[Census]:
    """Yield a garden's census as it runs, in bounded memory."""
    if scenario.is_contest:
        raise BadInput("a contest needs bots in its seats", "Use: huntbox garden run contest")
    match = GardenMatch(scenario, seed, engine)
    yield match.history[-1]
    for _ in range(ticks // TICKS_PER_SECOND):
        match.skip(TICKS_PER_SECOND)
        yield match.history[-1]


def _plain(value: Any) -> Any:
    """Return one of NumPy's numbers as Python's own, and anything else as it is."""
    return value.item() if getattr(value, "shape", None) == () else value
