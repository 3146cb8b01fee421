"""Checking what a caller gives in Python, where NumPy's numbers are as welcome as Python's."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from huntbox.core.chance import MAX_SEED
from huntbox.core.errors import BadInput
from huntbox.garden.engine.choice import EngineName
from huntbox.garden.files.behaviours import with_behaviours
from huntbox.garden.files.scenario import Scenario
from huntbox.garden.files.scenarios import load_scenario
from huntbox.garden.files.settings import shown


def plain(value: Any) -> Any:
    """Return one of NumPy's numbers as Python's own, and anything else as it is."""
    return value.item() if getattr(value, "shape", None) == () else value


def whole(value: Any) -> Any:
    """Return 7.0 as 7, since pandas makes floats of a column of ids that has blanks."""
    value = plain(value)
    return int(value) if isinstance(value, float) and value.is_integer() else value


def checked_seed(seed: object) -> int:
    """Return a seed, or raise `BadInput`."""
    if type(seed := plain(seed)) is not int or not 0 <= seed <= MAX_SEED:
        raise BadInput(f"the seed cannot be {shown(seed)}", f"Give an int from 0 to {MAX_SEED}.")
    return seed


def checked_ticks(ticks: object) -> int:
    """Return a number of ticks, or raise `BadInput`."""
    if type(ticks := plain(ticks)) is not int or ticks < 0:
        raise BadInput(f"ticks cannot be {shown(ticks)}", "Give an int, 0 or more.")
    return ticks


def checked_engine(engine: str) -> EngineName:
    """Return an engine's name, or raise `BadInput`."""
    if engine not in list(EngineName):
        raise BadInput(f"there is no engine {shown(engine)}", f"Choose {', '.join(EngineName)}.")
    return EngineName(engine)


def checked_path(path: object) -> Path:
    """Return the path of a file to write, or raise `BadInput`."""
    if not isinstance(path, str | PathLike):
        raise BadInput(f"the path cannot be {shown(path)}", "Give a str or a Path.")
    return Path(path)


def checked_scenario(
    source: object, settings: Mapping[str, object] | None, behaviours: Mapping[str, object] | None
) -> Scenario:
    """Load a scenario that has no seats and change its settings, or raise `BadInput`."""
    if not isinstance(source, str | PathLike):
        raise BadInput(f"the scenario cannot be {shown(source)}", "Give a name or a path.")
    settings = {} if settings is None else settings
    if not hasattr(settings, "items"):  # Not `Mapping`, so that a row of a pandas table will do.
        cure = 'Give, say, {"birds.count": 0}.'
        raise BadInput(f"the settings cannot be {shown(settings)}", cure)
    changes = {str(key): plain(value) for key, value in settings.items()}
    scenario = load_scenario(source).changed(changes)
    if scenario.is_contest:
        raise BadInput("a contest needs bots in its seats", "Use: huntbox garden run contest")
    if not isinstance(behaviours, Mapping | None):
        cure = 'Give, say, {"ladybirds": Mine}.'
        raise BadInput(f"the behaviours cannot be {shown(behaviours)}", cure)
    return with_behaviours(scenario, behaviours or {})
