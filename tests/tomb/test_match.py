"""What a match accepts from untrusted files and bots, and what it shows."""

import copy
import math
import random

import pytest

from huntbox.core.encoding import digest
from huntbox.core.errors import BadInput, IllegalMove
from huntbox.tomb.game import GAME
from huntbox.tomb.rules.containers.group import Group
from huntbox.tomb.rules.containers.indexed_group import IndexedGroup
from huntbox.tomb.rules.level_buffer import empty_buffer
from huntbox.tomb.rules.sandwich import Sandwich
from huntbox.tomb.rules.tomb import Tomb
from tests.tomb.playing import EAST, STILL, steps, tomb


@pytest.mark.parametrize(
    "action",
    [
        "north",
        [1, 0],
        7,
        False,
        {"run": [1, 0]},
        {"walk": [1]},
        {"walk": "ab"},
        {"walk": [True, 0]},
        {"walk": [1, None]},
        {"toward": [math.nan, 0]},
        {"toward": [0, 10**400]},
        {"walk": [1, 0], "toward": [1, 0]},
        {"walk": [1, 0], "fire_at": [math.inf, 0]},
    ],
)
def test_a_wrong_action_is_refused_and_changes_nothing(action):
    match = tomb("restless", zombies=[100])
    before = digest(match.state())
    with pytest.raises(IllegalMove, match="An action is"):
        match.check(0, action)
    with pytest.raises(IllegalMove):
        match.step([action])
    assert digest(match.state()) == before


def test_there_is_one_seat_no_intervention_and_no_move_after_the_end():
    for attempt in (
        lambda: tomb().step([]),
        lambda: tomb().step([STILL, STILL]),
        lambda: tomb().check(1, STILL),
        lambda: tomb().intervene({}),
        lambda: tomb(treasure=0).step([STILL]),
    ):
        with pytest.raises(IllegalMove):
            attempt()


@pytest.mark.parametrize(
    "change",
    [
        {"player": [math.nan, 0]},
        {"player": [100_001, 0]},
        {"player": ["1", 0]},
        {"energy": -1},
        {"energy": True},
        {"energy": 10**30},
        {"treasure": None},
        {"zombies": [[0, 0]] * 9_999},
        {"max_ticks": 0},
        {"traps": []},
    ],
)
def test_a_wrong_start_is_refused(change):
    with pytest.raises(BadInput):
        GAME.begin("classic", GAME.deal("classic", 1, 1) | change, 0)


def test_scores_rank_wins_and_then_ticks():
    quick, slow, lost = tomb(treasure=60), tomb(treasure=90), tomb(energy=0, zombies=[99])
    for match in quick, slow:
        steps(match, EAST, 9)
    assert quick.scores() == [(1, -2)]
    assert quick.scores() > slow.scores() > lost.scores()


def test_a_copy_of_a_large_match_is_independent():
    match = tomb("restless", 900, zombies=[100 + row for row in range(100)])
    twin = copy.deepcopy(match)
    steps(match, {"fire_at": [900, 400]}, 30)
    assert len(twin.scene().zombies) == 100 > len(match.scene().zombies)
    steps(twin, {"fire_at": [900, 400]}, 30)
    assert twin.scene() == match.scene()


@pytest.mark.parametrize(("count", "side"), [(1, 5), (64, 6), (65, 1000), (200, 40)])
def test_the_index_answers_exactly_as_a_plain_search_does(count, side):
    chance = random.Random(count)

    def spot():  # On a coarse grid, so that there are many ties.
        return complex(chance.randrange(side), chance.randrange(side))

    places, point = [spot() for _ in range(count)], spot()
    plain, indexed = (cls([*map(Sandwich, range(count), places)]) for cls in (Group, IndexedGroup))
    while plain.count:
        for _ in range(6):
            point = spot() if chance.random() < 0.2 else point + chance.choice([0, 0.5, -0.25j])
            for reach in 2, math.inf:
                assert indexed.nearest(point, reach) == plain.nearest(point, reach)
        sandwich = plain.nearest(spot(), math.inf)
        for group in plain, indexed:
            group.remove(sandwich)
    assert indexed.nearest(point, math.inf) is None


def test_a_tomb_needs_a_ruleset():
    with pytest.raises(TypeError, match="abstract"):
        Tomb(empty_buffer(1, 1), 10)
