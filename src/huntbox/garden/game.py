"""The garden as saving, replay, contests and environments use it."""

from dataclasses import replace

from huntbox.core.encoding import Json
from huntbox.core.errors import BadInput
from huntbox.core.game import Contest, Game
from huntbox.garden.actions import Action
from huntbox.garden.behaviour.behaviours import Behaviours
from huntbox.garden.bots import starters
from huntbox.garden.bots.forager import Forager
from huntbox.garden.bots.losses import explain_loss
from huntbox.garden.bots.random_bot import RandomBot
from huntbox.garden.files.behaviours import recorded_behaviours, require_named
from huntbox.garden.files.scenario import Scenario
from huntbox.garden.files.scenarios import load_scenario, scenario_of_start, start_of
from huntbox.garden.files.settings import shown
from huntbox.garden.match import GardenMatch
from huntbox.garden.rules.constants import MOST_SEATS
from huntbox.garden.view import View

NATURE = "nature"
"""The ruleset of every garden that has no seats. It never ends."""
CONTEST = "contest"

# A corner of the meadow: everything happens in it, and the plain engine runs it quickly.
_SMALL_MEADOW = {
    "garden.width": 900,
    "garden.height": 600,
    "garden.patches": 4,
    "garden.shrubs": 2,
    "ladybirds.count": 12,
    "birds.count": 2,
}


def rules_of(scenario: Scenario) -> str:
    """Name the ruleset under which a scenario is played."""
    return CONTEST if scenario.is_contest else NATURE


def begin(rules: str, start: Json, seed: int, behaviours: Behaviours | None = None) -> GardenMatch:
    """Make the match that a recording describes, on whichever engine suits it."""
    scenario = replace(scenario_of_start(start), behaviours=behaviours)
    require_named(recorded_behaviours(start), behaviours.by_species if behaviours else ())
    if rules != rules_of(scenario):
        cause = f"this garden's rules are {rules_of(scenario)!r}, not {shown(rules)}"
        raise BadInput(cause, "Only a garden with seats is a contest.")
    return GardenMatch(scenario, seed)


def deal(rules: str, seats: int, seed: int) -> Json:
    """Return a start: the contest with so many seats, or a small meadow. The seed lays it out."""
    if rules == CONTEST:
        return start_of(load_scenario("contest").changed({"contest.seats": seats}))
    return start_of(load_scenario("meadow").changed(_SMALL_MEADOW))


GAME = Game(
    name="garden",
    title="The Living Garden",
    rules={NATURE: 1, CONTEST: 1},
    begin=begin,
    deal=deal,
    bots={"random": RandomBot, "forager": Forager},
    contest=Contest(
        rules=(CONTEST,),
        seats=range(2, MOST_SEATS + 1),
        view_type=View,
        action_type=Action,
        starter=starters.PYTHON,
        java_starter=starters.JAVA,
        explain_loss=explain_loss,
        score_names=("food",),
    ),
)
