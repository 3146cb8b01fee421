"""Opening a garden as a recorded session."""

from collections.abc import Sequence

from huntbox.core.errors import BadInput
from huntbox.core.recording import Opening
from huntbox.core.session import Session
from huntbox.garden.engine.choice import EngineName
from huntbox.garden.files.scenario import Scenario
from huntbox.garden.files.scenarios import start_of
from huntbox.garden.game import GAME, rules_of
from huntbox.garden.match import GardenMatch
from huntbox.garden.rules.constants import MOST_SEATS

_DEFAULT_BOT = "forager"


def open_garden(
    scenario: Scenario,
    seed: int,
    engine: EngineName = EngineName.AUTO,
    players: Sequence[str] = (),
    *,
    keeps_lives: bool = False,
) -> Session[GardenMatch]:
    """Begin a garden. In a contest `players` take the first seats, and `forager` any others."""
    if players and not scenario.is_contest:
        cure = "Leave --bot out, or choose the scenario 'contest'."
        raise BadInput(f"{scenario.name} has no seat for a bot", cure)
    if len(players) > MOST_SEATS:
        raise BadInput(f"a contest has {MOST_SEATS} seats at most", "Name fewer bots.")
    seats = max(int(scenario.settings["contest.seats"]), len(players))
    scenario = scenario.changed({"contest.seats": seats})
    seated = (*players, *[_DEFAULT_BOT] * (seats - len(players)))
    opening = Opening(rules_of(scenario), seed, start_of(scenario), seated)
    return Session(GAME, opening, GardenMatch(scenario, seed, engine, keeps_lives=keeps_lives))
