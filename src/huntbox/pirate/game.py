"""Describes the pirate game to the code for saving, replay and contests."""

from typing import Literal

from huntbox.core.game import Contest, Game
from huntbox.pirate.actions import ACTIONS
from huntbox.pirate.bots.pirates import ExpertPirate, RandomPirate
from huntbox.pirate.files.start import begin, deal
from huntbox.pirate.rules.registration import PLAYER_COUNTS
from huntbox.pirate.rules.ruleset import CAPTAIN, CLASSIC
from huntbox.pirate.view import View

_STARTER = '''\
"""A pirate bot. It plays, but it ignores the clues: teach it to read them."""

import random  # Huntbox seeds it, so the same game goes the same way.


def act(view):
    """Return one of view["legal"]: a square such as "B7", or an answer to the shop."""
    if view["phase"] == "shop":
        # Your shovel has broken. Buy "wooden", "iron" or "golden", or stop for good.
        return "decline"
    # Each of view["holes"] has a "square". After a miss, its "paces" is how far that is from
    # the nearest treasure, in rows plus columns. So no nearer square is worth digging.
    return random.choice(view["legal"])
'''

GAME = Game(
    name="pirate",
    title="Pirate Pete's Treasure Hunt",
    rules={CLASSIC.name: 1, CAPTAIN.name: 1},
    begin=begin,
    deal=deal,
    bots={"random": RandomPirate, "expert": ExpertPirate},
    contest=Contest(
        rules=(CAPTAIN.name, CLASSIC.name),
        seats=PLAYER_COUNTS,
        view_type=View,
        action_type=Literal[ACTIONS],
        starter=_STARTER,
        score_names=("points", "digs"),
    ),
)
