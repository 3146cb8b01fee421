"""Describes the tomb to the code that all the games share: saving, replay and the arena."""

from dataclasses import replace

from huntbox.core.encoding import Json
from huntbox.core.errors import BadInput
from huntbox.core.game import Bot, Contest, Game
from huntbox.tomb.actions import Action
from huntbox.tomb.bots import labyrinth_starters, starters
from huntbox.tomb.bots.autopilot import Autopilot
from huntbox.tomb.bots.losses import explain_loss
from huntbox.tomb.bots.par import contest_level
from huntbox.tomb.bots.planner import Planner
from huntbox.tomb.bots.random_bot import RandomBot
from huntbox.tomb.bots.scout import Scout
from huntbox.tomb.files.start import read_start, start_of
from huntbox.tomb.labyrinth_match import new_match
from huntbox.tomb.labyrinth_view import LabyrinthView
from huntbox.tomb.match import TombMatch
from huntbox.tomb.rules.rulesets import PLAYABLE_RULES, Rules
from huntbox.tomb.view import View


def _begin(rules: str, start: Json, seed: int) -> TombMatch:
    """Begin a match. Nothing in the tomb is random, so the seed is not used."""
    if rules not in GAME.rules:
        raise BadInput(f"the tomb has no {rules[:40]!r} rules", f"Choose {', '.join(Rules)}.")
    level, max_ticks = read_start(start)
    return new_match(level, rules, max_ticks)


def _deal(rules: str, seats: int, seed: int) -> Json:
    """Generate a contest's level."""
    return start_of(contest_level(seed, Rules(rules)), Rules(rules).properties.contest_ticks)


def _autopilot(seed: int) -> Bot:
    """Make the autopilot, which needs no seed."""
    return Autopilot()


def _planner(seed: int) -> Bot:
    """Make the planner. It ignores the seed, so that a level has one par."""
    return Planner()


def _scout(seed: int) -> Bot:
    """Make the scout, which needs no seed."""
    return Scout()


_CONTEST = Contest(
    rules=tuple(rules.value for rules in PLAYABLE_RULES),
    seats=range(1, 2),
    view_type=View,
    action_type=Action,
    starter=starters.PYTHON,
    java_starter=starters.JAVA,
    explain_loss=explain_loss,
    score_names=("wins", "minus ticks"),
    rivals=("autopilot", "random", "planner"),
)
_LABYRINTH_CONTEST = replace(
    _CONTEST,
    view_type=LabyrinthView,
    starter=labyrinth_starters.PYTHON,
    java_starter=labyrinth_starters.JAVA,
    rivals=(),
)

GAME = Game(
    name="tomb",
    title="Shadow Treasure",
    rules={rules.value: rules.properties.version for rules in Rules},
    begin=_begin,
    deal=_deal,
    bots={"autopilot": _autopilot, "random": RandomBot, "scout": _scout, "planner": _planner},
    contest=replace(
        _CONTEST,
        variants={rules: _LABYRINTH_CONTEST for rules in Rules if rules.properties.has_walls},
    ),
)
