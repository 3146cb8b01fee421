"""A subclass that overrides one method behaves differently."""

from huntbox.core.vectors import distance
from huntbox.garden.rules.ladybird import Ladybird
from tests.garden.gardens import empty_surroundings

HOME = 300 + 300j


class Homebody(Ladybird):
    """A ladybird that stays near her home when she has nothing to eat."""

    def way_to_roam(self, around):
        if distance(self.position, HOME) > 30:
            return HOME - self.position
        return self.heading


def walk(her, around):
    """Run 100 ticks, and return the furthest that she went from home."""
    furthest = 0.0
    for _ in range(100):
        around.habitat.clock.advance()
        her.step(around)
        furthest = max(furthest, distance(her.position, HOME))
    return furthest


def test_overriding_one_method_changes_what_she_does():
    assert walk(Homebody(HOME), empty_surroundings()) < 50
    assert walk(Ladybird(HOME), empty_surroundings()) > 100
