"""Unit tests to copy. Each builds an animal directly, with no scenario and no engine.

A place or a direction is a complex number: 100 + 50j is x = 100, y = 50.
"""

import pytest

from huntbox.garden.rules.aphid import Aphid
from huntbox.garden.rules.bird import Bird
from huntbox.garden.rules.body.genes import Genes
from huntbox.garden.rules.creature import Creature
from huntbox.garden.rules.habitat.species import Species
from huntbox.garden.rules.ladybird import Ladybird
from tests.garden.gardens import empty_surroundings, put_aphid

HERE = 300 + 300j
EAST = 2 + 0j


def test_a_ladybird_faces_the_way_she_goes():
    her = Ladybird(HERE, EAST)
    assert (her.position, her.heading, her.speed) == (HERE, 1 + 0j, 2)


def test_a_ladybird_eats_with_her_mouth_and_not_with_her_tail():
    her = Ladybird(HERE, EAST)
    ahead, behind = Aphid(HERE + 12, 4.0), Aphid(HERE - 12, 4.0)
    assert her.can_eat(ahead.position, ahead.radius)
    assert not her.can_eat(behind.position, behind.radius)


def test_a_ladybird_that_stands_still_can_eat_what_is_under_her():
    assert Ladybird(HERE, 0j).can_eat(HERE, 1.0)
    assert not Creature().can_eat(0j, 1.0)  # This one moves, so its mouth is ahead of its centre.


def test_a_ladybird_sees_ahead_and_not_behind():
    her = Ladybird(HERE, EAST)
    assert her.can_see(Aphid(HERE + 20, 4.0), Species())
    assert not her.can_see(Aphid(HERE - 20, 4.0), Species())


def test_a_ladybird_goes_for_the_nearer_of_two_aphids_and_eats_it():
    her, around = Ladybird(HERE, EAST), empty_surroundings()
    for place in HERE + 100, HERE + 40:
        put_aphid(place, around)
    assert her.choose_meal(around).position == HERE + 40
    for _ in range(20):
        her.step(around)
    assert [aphid.position for aphid in around.food.aphids.living()] == [HERE + 100]


def test_a_full_population_refuses_a_newcomer():
    around = empty_surroundings()
    for _ in range(around.food.aphids.capacity):
        put_aphid(HERE, around)
    with pytest.raises(IndexError, match="no free slot"):
        put_aphid(HERE, around)


def test_a_ladybird_with_nothing_to_eat_walks_on():
    her = Ladybird(HERE, EAST)
    her.step(empty_surroundings())
    assert her.position == pytest.approx(HERE + EAST, abs=0.1)  # She veers a little.
    assert her.status().age == 1


def test_a_large_bird_reaches_further_than_a_small_one():
    small, large = Bird(HERE, EAST, Genes(size=20.0)), Bird(HERE, EAST, Genes(size=40.0))
    her = Ladybird(HERE + 40, EAST)
    assert large.can_eat(her.position, her.radius)
    assert not small.can_eat(her.position, her.radius)


def test_an_aphid_grows_at_each_click_up_to_four_times_the_largest():
    aphid = Aphid(HERE, 10.0)
    aphid.enlarge(largest=10.0)
    assert aphid.radius == 13
    for _ in range(9):
        aphid.enlarge(largest=10.0)
    assert aphid.radius == 40
