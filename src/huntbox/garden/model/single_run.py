"""A whole run in one call."""

from collections.abc import Mapping
from os import PathLike

from huntbox.garden.files.census import Census
from huntbox.garden.match import GardenMatch
from huntbox.garden.model import arguments


def run_garden(
    scenario: str | PathLike[str] = "meadow",
    *,
    seed: int,
    ticks: int,
    settings: Mapping[str, object] | None = None,
    behaviours: Mapping[str, type | str | PathLike[str]] | None = None,
    engine: str = "auto",
) -> list[Census]:
    """Run a bundled scenario or a file, and return its census: the start, then a row a second.

    `settings` change the scenario as `--set` does. Anything unusable raises `BadInput`.
    """
    seed, ticks = arguments.checked_seed(seed), arguments.checked_ticks(ticks)
    chosen = arguments.checked_scenario(scenario, settings, behaviours)
    return list(GardenMatch(chosen, seed, arguments.checked_engine(engine)).censuses(ticks))
