"""The levels of the labyrinth's campaign."""

from itertools import product
from pathlib import Path

import pytest

from huntbox.core.replay import resume
from huntbox.storage.recordings import read_recording
from huntbox.tomb.files.campaign import CAMPAIGN, CAMPAIGN_LEVELS, LABYRINTHS
from huntbox.tomb.game import GAME
from huntbox.tomb.rules.explorer import Explorer
from huntbox.tomb.rules.outcome import Outcome
from huntbox.tomb.rules.rulesets import Rules
from tests.tomb.labyrinth.building import labyrinth

PROOFS = Path(__file__).parents[1] / "proofs"
MINUTE = 1200  # ticks
HELD_KEYS = [complex(x, y) for x, y in product((-1, 0, 1), repeat=2) if x or y]

each_level = pytest.mark.parametrize("entry", LABYRINTHS, ids=lambda entry: entry.key)


def held_keys_lead_to_a_prize(level):
    """Tell whether one or two held keys bring her to the treasure or to any door's key.

    Neither a shot nor a bite moves her, so until she has a key, only the maze decides her way.
    """
    maze, prizes = level.maze(), [level.treasure, *(key.position for key in level.layout.keys)]
    for direction in HELD_KEYS:
        explorer, before = Explorer(level.start, 0), None
        while explorer.position != before:
            before = explorer.position
            explorer.walk(direction, maze.bounds_from(before))
            if any(map(explorer.meets, prizes)):
                return True
    return False


def test_twelve_levels_in_three_looks_or_more_make_twenty_minutes():
    pars = [entry.par for entry in LABYRINTHS]
    assert [entry.number for entry in LABYRINTHS] == list(range(1, 13))
    assert len({entry.level().layout.look for entry in LABYRINTHS}) >= 3
    assert sum(pars) >= 20 * MINUTE
    assert pars[0] < MINUTE and pars[-1] > 3 * MINUTE


def test_no_key_names_two_levels():
    """Best times are stored by key, and an address names an example level by its rules."""
    assert len({*CAMPAIGN_LEVELS, *Rules}) == len(CAMPAIGN) + len(LABYRINTHS) + len(Rules)


def test_no_level_brings_in_two_new_kinds_of_thing():
    met = set()
    for entry in LABYRINTHS:
        level = entry.level()
        kinds = ("zombies", "keys", "traps", "mummies", "jackals", "pharaoh")
        new = {kind for kind in kinds if (vars(level) | vars(level.layout))[kind]} - met
        assert len(new) <= 1, entry.key
        met |= new
    assert met == set(kinds)


@each_level
def test_a_recording_wins_each_level_and_gives_its_par(entry):
    match = resume(GAME, read_recording(PROOFS / f"{entry.key}.json")).match
    assert (match.level, match.rules, match.outcome) == (entry.level(), entry.rules, Outcome.WON)
    allowed = match.ticks * 135 // 100 + 5
    assert entry.par in range(allowed, allowed + 5) and entry.par % 5 == 0


@each_level
def test_no_level_is_won_by_holding_one_key_or_two(entry):
    assert not held_keys_lead_to_a_prize(entry.level())


def test_holding_two_keys_does_win_where_a_wall_leads_her_to_the_treasure():
    assert held_keys_lead_to_a_prize(
        labyrinth(walls=[(-99, 80, 600, 64)], treasure=300 + 64j).level
    )
