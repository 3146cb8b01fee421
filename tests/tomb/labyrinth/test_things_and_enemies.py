"""Keys, doors, traps, each kind of enemy, and how a labyrinth ends."""

import copy

import pytest

from huntbox.tomb.rules.events import (
    Bitten,
    Cursed,
    Hit,
    Missed,
    Opened,
    Spiked,
    Struck,
    Threw,
    Trapped,
    Woke,
)
from huntbox.tomb.rules.labyrinth.tiles import tile_at
from tests.tomb.labyrinth.building import NORTH, SOUTH, fire_at, labyrinth, until
from tests.tomb.playing import EAST, HERE, STILL, WEST, of_kind, steps

RED_DOOR = (100, -48, 32, 96, "red")
SCREEN = (48, -80, 32, 160)  # a wall to her east, with a way round either end


def mood_is(mood):
    return lambda view: view.zombies[0].mood == mood


def shoot(match):
    """Fire at the nearest enemy, and wait until the bullet is gone."""
    events = steps(match, fire_at(match.scene().nearest_zombie.position - HERE))
    return events + until(match, lambda view: view.bullet is None)


def test_she_wins_at_the_treasure_with_enemies_left():
    match = labyrinth(treasure=100, zombies=[-300], mummies=[300j])
    steps(match, EAST, 10)
    assert (match.outcome, match.ticks) == ("won", 6)


def test_a_door_is_a_wall_without_a_key_of_its_colour():
    match = labyrinth(doors=[RED_DOOR], keys=[(20, "blue")], sandwiches=[200])
    steps(match, EAST, 20)
    view = match.scene()
    assert (view.position, view.held_keys, view.sandwiches) == (HERE + 86, ("blue",), ())
    assert tile_at(HERE + 110) in view.doors[0].tiles
    assert tile_at(HERE + 110) not in view.walls + view.floor


def test_one_key_opens_every_door_of_its_colour_from_within_50():
    match = labyrinth(doors=[RED_DOOR, (200, -48, 32, 96, "red")], keys=[(20, "red")])
    assert not of_kind(Opened, steps(match, EAST, 5))
    assert of_kind(Opened, steps(match, EAST))
    assert tile_at(HERE + 110) in match.scene().floor
    assert of_kind(Opened, steps(match, EAST, 10))


def test_a_door_that_opens_in_a_copy_stays_shut_in_the_original():
    match = labyrinth(doors=[RED_DOOR], keys=[(-60, "red")])
    twin = copy.deepcopy(match)
    assert of_kind(Opened, steps(twin, WEST, 2) + steps(twin, EAST, 30))
    steps(match, EAST, 30)
    assert match.position == HERE + 86
    assert match.remembered_tiles < twin.remembered_tiles


def test_a_door_does_not_open_through_a_wall():
    match = labyrinth(walls=[(20, -99, 1, 200)], doors=[(40, -48, 9, 96, "red")], keys=[(0, "red")])
    assert not of_kind(Opened, steps(match, EAST, 3))


@pytest.mark.parametrize(("aside", "energy"), [(29.9, 27), (30, 30)])
def test_a_trap_takes_3_energy_within_30(aside, energy):
    match = labyrinth(traps=[100 + aside * 1j])
    steps(match, EAST, 20)
    assert match.energy == energy


def test_a_trap_is_harmless_for_40_ticks():
    match = labyrinth(traps=[0])
    assert [tick for tick in range(81) if of_kind(Spiked, steps(match, STILL))] == [0, 40, 80]


@pytest.mark.parametrize(("energy", "outcome"), [(3, None), (2, "spiked")])
def test_harm_that_she_cannot_pay_for_ends_the_game(energy, outcome):
    match = labyrinth(energy, traps=[0])
    steps(match, STILL)
    assert match.outcome == outcome


@pytest.mark.parametrize("kind", ["zombies", "mummies", "jackals"])
def test_a_trap_destroys_an_enemy(kind):
    match = labyrinth(traps=[100], **{kind: [180]})
    assert of_kind(Trapped, steps(match, STILL, 40))
    assert (match.scene().zombies, len(match.dead_zombies()), match.energy) == ((), 1, 30)


@pytest.mark.parametrize(("offset", "wakes"), [(209.9, True), (210, False)])
def test_a_sleeper_wakes_when_it_sees_her_within_210(offset, wakes):
    assert bool(of_kind(Woke, steps(labyrinth(zombies=[offset]), STILL))) == wakes


@pytest.mark.parametrize(("tiles", "wakes"), [(14, True), (15, False)])
def test_a_shot_is_heard_14_tiles_away(tiles, wakes):
    assert bool(of_kind(Woke, steps(labyrinth(zombies=[32 * tiles]), fire_at(-1)))) == wakes


def test_a_shot_is_not_heard_through_a_long_wall():
    match = labyrinth(walls=[(48, -400, 32, 900)], zombies=[128])
    assert not of_kind(Woke, steps(match, fire_at(-1)))


def test_at_most_12_are_awake_and_the_nearest_wake_first():
    match = labyrinth(zombies=[200 - 5 * number for number in range(14)])
    assert [event.zombie for event in steps(match, STILL, 2)] == list(range(13, 1, -1))


@pytest.mark.parametrize("wall", [SCREEN, (51.5, -71.3, 7, 150.2)])
@pytest.mark.parametrize("kind", ["zombies", "mummies", "jackals"])
def test_an_enemy_that_hears_a_shot_finds_its_way_round_a_wall(kind, wall):
    match = labyrinth(walls=[wall], **{kind: [128]})
    assert steps(match, STILL, 5) == []
    assert of_kind(Bitten, steps(match, fire_at(-1)) + steps(match, STILL, 130))


def test_an_enemy_that_is_left_far_behind_falls_asleep():
    match = labyrinth(mummies=[-100])
    steps(match, EAST, 130)
    assert len(of_kind(Woke, steps(match, WEST, 100))) == 1


def test_one_shot_kills_a_zombie():
    assert of_kind(Hit, shoot(labyrinth(zombies=[100])))


def test_a_shot_only_dazes_a_mummy_for_60_ticks():
    match = labyrinth(mummies=[40])
    assert of_kind(Struck, shoot(match)) == [Struck(0, HERE + 40, is_hurt=False)]
    until(match, mood_is("chasing"))
    assert match.ticks == 60


def test_a_jackal_ducks_bullets_and_bites_whoever_stands_still():
    match = labyrinth(jackals=[140])
    until(match, mood_is("aiming"))
    assert of_kind(Missed, shoot(match))
    assert of_kind(Bitten, until(match, mood_is("dazed")))


def test_a_jackal_misses_whoever_steps_aside_and_can_be_shot_after_hitting_a_wall():
    match = labyrinth(jackals=[200], walls=[(-80, -200, 32, 400)])
    until(match, mood_is("aiming"))
    assert match.scene().zombies[0].aim == -1
    steps(match, NORTH, 4)
    until(match, mood_is("dazed"))
    assert (match.scene().zombies[0].position, match.energy) == (HERE - 34, 30)
    assert of_kind(Hit, shoot(match))


def test_a_jackal_that_misses_stops_within_her_range():
    match = labyrinth(jackals=[190])
    until(match, mood_is("aiming"))
    steps(match, NORTH, 3)
    until(match, mood_is("dazed"))
    assert (match.scene().zombies[0].position, match.energy) == (HERE - 66, 30)


def test_running_straight_away_does_not_escape_a_jackal():
    match = labyrinth(jackals=[-190])
    assert of_kind(Bitten, steps(match, STILL) + steps(match, EAST, 60))


def test_the_pharaoh_is_unhurt_unless_he_is_dazed():
    assert of_kind(Struck, shoot(labyrinth(pharaoh=100))) == [Struck(0, HERE + 100, is_hurt=False)]


@pytest.mark.parametrize(("steps_aside", "is_cursed"), [(2, True), (3, False)])
def test_a_curse_flies_to_where_she_was(steps_aside, is_cursed):
    match = labyrinth(pharaoh=250)
    steps(match, fire_at(-1))
    until(match, mood_is("aiming"))
    events = steps(match, SOUTH, steps_aside) + steps(match, STILL, 35)
    assert bool(of_kind(Cursed, events)) == is_cursed


def test_a_wall_stops_a_curse():
    match = labyrinth(pharaoh=250, walls=[(-80, -200, 32, 400)])
    steps(match, fire_at(-1))
    until(match, lambda view: view.curses)
    steps(match, SOUTH, 3)
    steps(match, STILL, 17)
    assert match.state()["curses"] == []


def test_the_treasure_is_hers_after_five_hits_on_the_pharaoh_who_throws_more_each_time():
    match, fans = labyrinth(90, pharaoh=200, treasure=0, traps=[100]), []
    while not match.is_over:
        while not of_kind(Threw, steps(match, WEST if len(fans) % 2 else EAST)):
            assert not match.is_over
        fans.append(sum(1 for at in match.state()["curses"] if abs(at - pharaoh_at(match)) < 13))
        until(match, lambda view: abs(view.position - pharaoh_at(match)) < 99, toward(match))
        shoot(match)
        if not match.scene().is_guarded:
            until(match, lambda view: view.outcome, {"toward": [HERE.real, HERE.imag]})
    assert (match.outcome, fans) == ("won", [3, 3, 5, 5, 12])


def pharaoh_at(match):
    return match.state()["enemies"][0][1]


def toward(match):
    return {"toward": [pharaoh_at(match).real, pharaoh_at(match).imag]}


@pytest.mark.parametrize(("energy", "outcome"), [(10, None), (9, "exhausted")])
def test_she_loses_when_the_energy_left_cannot_pay_for_the_pharaoh(energy, outcome):
    assert labyrinth(energy, pharaoh=900, sandwiches=[500]).outcome == outcome
