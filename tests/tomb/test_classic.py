"""Classic and encounter rules, including edge cases that the course's own files do not cover."""

import math

import pytest

from huntbox.tomb.bots.autopilot import Autopilot
from huntbox.tomb.level import Level
from huntbox.tomb.match import TombMatch
from huntbox.tomb.rules.events import Ate, Bitten, Ended, Fired, Flew, Hit
from huntbox.tomb.rules.outcome import Outcome
from tests.tomb.playing import EAST, FAR, HERE, STILL, WEST, of_kind, steps, tomb

TINY = 1e-9


@pytest.mark.parametrize(("gap", "meets"), [(50, False), (50 - TINY, True), (30 + 40j, False)])
def test_meeting_is_strictly_within_50(gap, meets):
    assert tomb(energy=0, sandwiches=[gap]).energy == (5 if meets else 0)
    assert tomb(treasure=gap).is_over == meets
    assert tomb("encounter", zombies=[gap], sandwiches=[FAR]).is_over == meets


@pytest.mark.parametrize(("gap", "fires"), [(150, False), (150 - TINY, True), (90 + 120j, False)])
def test_range_is_strictly_within_150(gap, fires):
    assert bool(of_kind(Fired, tomb(zombies=[gap]).events)) == fires


def test_it_is_the_distance_that_is_compared_and_not_its_square():
    zombie = complex(math.nextafter(150, 0), 2.3e-6)
    squared = zombie.real * zombie.real + zombie.imag * zombie.imag
    assert squared < 150 * 150
    assert math.sqrt(squared) == 150
    assert TombMatch(Level(0j, 3, FAR, (zombie,))).events == []


@pytest.mark.parametrize(("gap", "flights"), [(50, 2), (50 - TINY, 1), (0, 1), (149, 5)])
def test_a_bullet_hits_strictly_within_25(gap, flights):
    events = steps(tomb(zombies=[gap]), STILL, 10)
    assert len(of_kind(Flew, events)) == flights
    assert of_kind(Hit, events) == [Hit(0, HERE + gap)]


@pytest.mark.parametrize("pair", [(40, -40j), (-40j, 40)])
def test_ties_go_to_the_earliest_row(pair):
    first = pair[0]
    assert tomb(sandwiches=pair).events == [Ate(0, HERE + first)]
    assert tomb(zombies=pair).events == [Fired(HERE, first / 40)]
    far_pair = [10 * offset for offset in pair]
    for match in tomb(zombies=far_pair), tomb(energy=0, zombies=[FAR], sandwiches=far_pair):
        assert Autopilot().choose(match.view(0)).toward == HERE + 10 * first


@pytest.mark.parametrize("side", [1, -1])
def test_a_bullet_between_two_zombies_kills_only_the_earlier(side):
    # She aims at the third, which is nearest to her, but the bullet lands nearer the other two.
    match = tomb(zombies=[25 + 5j * side, 25 - 5j * side, 10])
    assert of_kind(Hit, steps(match, STILL, 5)) == [Hit(0, HERE + 25 + 5j * side)]


def test_the_nearest_is_chosen_over_the_earliest():
    assert tomb(sandwiches=[45, 20]).events == [Ate(1, HERE + 20)]
    assert tomb(zombies=[140, 100j]).events == [Fired(HERE, 1j)]


def test_she_eats_one_sandwich_a_tick_and_never_fires_on_the_same_tick():
    match = tomb(energy=3, zombies=[100], sandwiches=[10, 20])
    assert match.events == [Ate(0, HERE + 10)]
    assert match.step([STILL]) == [Ate(1, HERE + 20)]
    assert match.step([STILL]) == [Fired(HERE, 1)]
    assert match.energy == 10


@pytest.mark.parametrize(("energy", "after"), [(2, 2), (3, 0)])
def test_a_shot_needs_3_energy(energy, after):
    match = tomb(energy=energy, zombies=[100], sandwiches=[FAR])
    assert match.energy == after
    assert (match.scene().bullet is not None) == (energy == 3)


def test_one_bullet_flies_at_a_time_and_keeps_its_aim_as_she_walks():
    match = tomb(energy=9, zombies=[100, 120j])
    events = steps(match, WEST, 4)
    assert events[:5] == [*(Flew(HERE + x) for x in (25, 50, 75, 100)), Hit(0, HERE + 100)]
    assert [type(event) for event in events[5:]] == [Fired]


def test_reaching_the_treasure_early_does_nothing():
    match = tomb(zombies=[300], treasure=0)
    steps(match, STILL, 3)
    assert not match.is_over
    steps(match, EAST, 16)
    steps(match, WEST, 20)
    assert (match.outcome, match.energy, match.ticks) == (Outcome.WON, 0, 31)


def test_meeting_a_zombie_does_nothing():
    match = tomb(energy=2, zombies=[0], sandwiches=[FAR])
    assert steps(match, STILL, 5) == []
    assert match.energy == 2


def test_she_loses_only_once_her_last_bullet_is_gone():
    match = tomb(zombies=[100, FAR])
    assert steps(match, STILL, 9)[-2:] == [Hit(0, HERE + 100), Ended(Outcome.EXHAUSTED)]
    assert tomb(energy=2, zombies=[FAR]).outcome == Outcome.EXHAUSTED
    assert not tomb(energy=0).is_over


def test_the_end_comes_before_eating():
    match = tomb(energy=1, sandwiches=[0], treasure=0)
    assert (match.outcome, match.energy) == (Outcome.WON, 1)


def test_a_step_is_always_full_length_or_none():
    match = tomb()
    steps(match, {"toward": [403, 404]})
    assert match.position == HERE + 6 + 8j
    steps(match, {"toward": [406, 408]})
    steps(match, {"walk": [0, 0]})
    steps(match, None)
    assert match.position == HERE + 6 + 8j


def test_nobody_gets_more_than_a_step_outside_the_field_and_the_rows():
    match = tomb(treasure=-600, sandwiches=[900 - 500j])
    steps(match, {"walk": [-1, 1]}, 150)
    assert match.position == -210 + 778j
    steps(match, {"walk": [1, -1]}, 300)
    assert match.position == 1310 - 110j


@pytest.mark.parametrize(("limit", "outcome"), [(5, Outcome.OUT_OF_TIME), (6, Outcome.WON)])
def test_the_tick_limit(limit, outcome):
    match = tomb(treasure=100, max_ticks=limit)
    steps(match, EAST, 50)
    assert (match.outcome, match.ticks) == (outcome, limit)


@pytest.mark.parametrize(
    ("energy", "zombies", "sandwiches", "goal"),
    [(0, [], [200], FAR), (3, [300], [200], 300), (2, [300], [200], 200)],
)
def test_the_autopilots_priorities(energy, zombies, sandwiches, goal):
    view = tomb(energy=energy, zombies=zombies, sandwiches=sandwiches).view(0)
    assert Autopilot().choose(view).toward == HERE + goal


def test_the_autopilot_uses_the_energy_left_after_firing():
    assert Autopilot().choose(tomb(zombies=[99], sandwiches=[200]).view(0)).toward == HERE + 200
    assert Autopilot().choose(tomb(zombies=[99]).view(0)).toward == HERE + 99


def test_an_encounter_ends_at_the_zombie_without_eating_and_may_leave_her_energy_below_0():
    match = tomb("encounter", energy=1, zombies=[40], sandwiches=[10])
    assert match.events == [Bitten(0, HERE), Ended(Outcome.MET_ZOMBIE)]
    assert match.energy == -2


def test_an_encounter_has_no_bullet():
    match = tomb("encounter", energy=9, zombies=[100], sandwiches=[-20])
    assert match.events == [Ate(0, HERE - 20)]
    assert steps(match, STILL, 3) == []
