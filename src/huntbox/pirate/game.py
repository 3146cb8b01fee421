"""Describes the pirate game to the code for saving, replay and contests."""

from typing import Literal

from huntbox.core.game import Contest, Game
from huntbox.pirate.actions import ACTIONS
from huntbox.pirate.bots import starters
from huntbox.pirate.bots.losses import explain_loss
from huntbox.pirate.bots.pirates import ExpertPirate, NovicePirate, RandomPirate
from huntbox.pirate.files.start import begin, deal
from huntbox.pirate.rules.registration import PLAYER_COUNTS
from huntbox.pirate.rules.ruleset import CAPTAIN, CLASSIC
from huntbox.pirate.view import View

GAME = Game(
    name="pirate",
    title="Pirate Pete's Treasure Hunt",
    rules={CLASSIC.name: 1, CAPTAIN.name: 1},
    begin=begin,
    deal=deal,
    bots={"random": RandomPirate, "novice": NovicePirate, "expert": ExpertPirate},
    contest=Contest(
        rules=(CAPTAIN.name, CLASSIC.name),
        seats=PLAYER_COUNTS,
        view_type=View,
        action_type=Literal[ACTIONS],
        starter=starters.PYTHON,
        java_starter=starters.JAVA,
        explain_loss=explain_loss,
        score_names=("points", "digs"),
    ),
)
