"""Unit tests that you can copy. Each one builds an object, does one thing and checks the result.

A position is a complex number: `100 + 200j` is x = 100 and y = 200.
An `Explorer` takes a position and her energy. A `Zombie` or `Sandwich` takes an id and a position.
"""

from huntbox.tomb.rules.bounds import Bounds
from huntbox.tomb.rules.constants import RISING_TICKS
from huntbox.tomb.rules.explorer import Explorer
from huntbox.tomb.rules.sandwich import Sandwich
from huntbox.tomb.rules.zombie import Mood, Zombie

BOUNDS = Bounds(0j, 500 + 500j)


def test_the_explorer_walks_10_pixels_in_a_step():
    explorer = Explorer(100 + 100j, 0)
    explorer.walk(3 + 4j, BOUNDS)  # only a direction: 10 pixels along it is 6 + 8j
    assert explorer.position == 106 + 108j


def test_a_sandwich_gives_the_explorer_the_energy_for_a_shot():
    explorer = Explorer(100 + 100j, 2)
    assert not explorer.can_pay_for_shot
    explorer.eat(Sandwich(0, 110 + 100j))
    assert explorer.energy == 7
    assert explorer.can_pay_for_shot


def test_a_zombie_rises_before_it_chases():
    zombie = Zombie(0, 200 + 100j)
    zombie.wake()
    for _ in range(RISING_TICKS):
        assert zombie.mood == Mood.RISING
        zombie.pass_tick()
    assert zombie.mood == Mood.CHASING


def test_a_zombie_that_is_knocked_back_is_dazed():
    zombie = Zombie(0, 120 + 100j, Mood.CHASING)
    zombie.knock_back(100 + 100j, BOUNDS)
    assert zombie.position == 210 + 100j
    assert zombie.mood == Mood.DAZED
