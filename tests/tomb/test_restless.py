"""Restless rules, each at its boundary."""

from itertools import combinations

import pytest

from huntbox.core.vectors import distance
from huntbox.tomb.rules import constants
from huntbox.tomb.rules.events import Bitten, Ended, Fired, Flew, Hit, Missed, Woke
from huntbox.tomb.rules.outcome import Outcome
from huntbox.tomb.rules.zombie import Mood
from tests.tomb.playing import EAST, FAR, HERE, STILL, WEST, of_kind, steps, tomb

FIRE_EAST = {"fire_at": [900, 400]}
FIRE_WEST = {"fire_at": [0, 400]}


def restless(energy=30, **parts):
    return tomb("restless", energy, **parts)


def until_bitten(match):
    for _ in range(100):
        if of_kind(Bitten, match.step([STILL])):
            return
    pytest.fail("she was never bitten")


@pytest.mark.parametrize(
    ("action", "gap", "wakes"),
    [(STILL, 210, False), (STILL, 209.9, True), (FIRE_WEST, 330, False), (FIRE_WEST, 329.9, True)],
)
def test_a_zombie_wakes_when_she_comes_near_or_fires_nearby(action, gap, wakes):
    woke = of_kind(Woke, steps(restless(zombies=[gap]), action))
    assert woke == ([Woke(0, HERE + gap)] if wakes else [])


def test_a_zombie_rises_then_shambles_after_her_slower_than_she_walks():
    match = restless(zombies=[200])
    steps(match, STILL, constants.RISING_TICKS)
    (zombie,) = match.scene().awake
    assert (zombie.mood, zombie.position) == (Mood.RISING, HERE + 200)
    steps(match, STILL)
    (zombie,) = match.scene().zombies
    assert zombie.mood == Mood.CHASING
    assert abs(zombie.position - (HERE + 200)) == pytest.approx(5)
    assert abs(zombie.position - HERE) < 196
    steps(match, WEST, 30)
    assert 340 < abs(match.scene().zombies[0].position - match.position) < 400


def test_she_never_fires_by_herself():
    assert not of_kind(Fired, steps(restless(zombies=[100]), STILL, 5))


def test_she_fires_before_she_walks_and_may_eat_on_the_same_tick():
    match = restless(3, zombies=[40], sandwiches=[-55])
    events = steps(match, WEST | FIRE_EAST)
    assert events[:3] == [Fired(HERE, 1), Flew(HERE + 25), Hit(0, HERE + 40)]
    assert match.energy == 5


@pytest.mark.parametrize(("gap", "ending"), [(174.9, Hit), (175, Missed)])
def test_a_bullet_is_spent_at_the_edge_of_its_range(gap, ending):
    match = restless(zombies=[gap])
    events = steps(match, FIRE_EAST) + steps(match, STILL, 7)
    assert len(of_kind(Flew, events)) == 6
    assert [type(event) for event in of_kind(Hit | Missed, events)] == [ending]
    assert match.scene().bullet is None


def test_an_impossible_shot_costs_nothing_and_is_not_kept_for_later():
    busy = restless(zombies=[FAR])
    assert len(of_kind(Fired, steps(busy, FIRE_EAST, 6) + steps(busy, STILL, 3))) == 1
    assert steps(restless(2, zombies=[FAR], sandwiches=[FAR]), FIRE_EAST) == []
    assert steps(restless(), {"fire_at": [400, 400]}) == []


def test_a_bite_costs_3_and_knocks_the_zombie_back():
    match = restless(zombies=[100])
    until_bitten(match)
    scene = match.scene()
    assert (scene.energy, scene.safe_ticks, scene.zombies[0].mood) == (27, 24, Mood.DAZED)
    assert 120 < abs(scene.zombies[0].position - HERE) < 126


def test_she_is_safe_for_a_moment_after_a_bite():
    match = restless(zombies=[30, -30, 30j])
    until_bitten(match)
    assert not of_kind(Bitten, steps(match, STILL, constants.SAFE_TICKS))
    assert of_kind(Bitten, steps(match, STILL)) == [Bitten(1, HERE)]


@pytest.mark.parametrize(("energy", "outcome"), [(3, None), (2, Outcome.BITTEN)])
def test_she_loses_if_a_bite_would_take_her_below_0(energy, outcome):
    match = restless(energy, zombies=[100], sandwiches=[FAR])
    until_bitten(match)
    assert match.outcome == outcome


@pytest.mark.parametrize(("energy", "outcome"), [(1, None), (0, Outcome.EXHAUSTED)])
def test_she_loses_when_she_cannot_pay_for_the_zombies_left(energy, outcome):
    assert restless(energy, zombies=[FAR, FAR], sandwiches=[FAR]).outcome == outcome


def test_her_last_shot_counts_until_it_misses():
    match = restless(3, zombies=[FAR])
    events = steps(match, FIRE_EAST, 9)
    assert events[-2:] == [Missed(HERE + 150), Ended(Outcome.EXHAUSTED)]


def test_she_wins_as_under_classic_rules():
    match = restless(3, zombies=[100], treasure=0)
    steps(match, FIRE_EAST, 9)
    assert (match.outcome, match.energy) == (Outcome.WON, 0)
    assert [zombie.position for zombie in match.dead_zombies()] == [HERE + 100]


def test_only_the_nearest_12_wake_until_one_dies():
    match = restless(99, zombies=[150 - 5 * row for row in range(14)])
    woken = [event.zombie for event in of_kind(Woke, steps(match, STILL, 2))]
    assert sorted(woken) == list(range(2, 14))
    assert [event.zombie for event in of_kind(Woke, steps(match, FIRE_EAST, 3))] == [1]


def test_each_zombie_has_its_own_mood():
    match = restless(zombies=[FAR, 100])
    steps(match, STILL)
    assert [zombie.mood for zombie in match.scene().zombies] == [Mood.ASLEEP, Mood.RISING]


def test_the_nearest_zombie_is_found_among_the_awake_and_the_asleep():
    match = restless(999, zombies=[complex(x, y) for x in range(-200, 200, 40) for y in range(9)])
    for action in [STILL] * 20 + [WEST | FIRE_WEST] * 60:
        steps(match, action)
        view = match.scene()
        nearest = min(view.zombies, key=lambda zombie: distance(match.position, zombie.position))
        assert view.nearest_zombie == nearest


def test_chasing_zombies_spread_out():
    match = restless(zombies=[-200, -200 + 1j, -200 - 1j, -199])
    steps(match, STILL, 12)
    steps(match, EAST, 50)
    pairs = combinations(match.scene().zombies, 2)
    assert min(abs(one.position - other.position) for one, other in pairs) > 25
