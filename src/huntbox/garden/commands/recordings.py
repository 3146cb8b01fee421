"""Opening a recording of a garden that had behaviours, which run only if they are named again."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from huntbox.core.encoding import Json
from huntbox.core.errors import BadInput
from huntbox.core.game import Game
from huntbox.garden.files.behaviours import (
    parse_behaviours,
    recorded_behaviours,
    require_named,
    with_behaviours,
)
from huntbox.garden.files.scenarios import scenario_of_start
from huntbox.garden.files.settings import shown
from huntbox.garden.game import GAME, begin
from huntbox.garden.match import GardenMatch
from huntbox.terminal.console import note


def game_with_behaviours(start: Json, options: Sequence[str]) -> Game[GardenMatch]:
    """Return the game that plays a recording's start with what each `--behaviour` names."""
    given, recorded = parse_behaviours(options), recorded_behaviours(start)
    if extra := sorted(given.keys() - recorded.keys()):
        cure = "Leave out that --behaviour."
        raise BadInput(f"it records no behaviour for {shown(extra[0])}", cure)
    require_named(recorded, given)
    behaviours = with_behaviours(scenario_of_start(start), given).behaviours
    for name, now in behaviours.by_species.items() if behaviours else ():
        # An edit may be only to a comment. The digests show whether it matters.
        if now.hash != recorded[name].hash:
            note(
                f"{now.file} has changed since this garden was recorded, and may play differently."
            )
        elif now.cls.__name__ != recorded[name].class_name:
            note(
                f"The {name} were recorded as {recorded[name].class_name}, not {now.cls.__name__}."
            )
    return replace(GAME, begin=partial(begin, behaviours=behaviours))
