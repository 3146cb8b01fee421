"""A subclass that overrides one method behaves differently, and alike on both engines."""

import sys

import pytest

from huntbox.core.vectors import distance
from huntbox.garden import rules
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


def test_the_subclass_does_the_same_when_it_is_compiled():
    pytest.importorskip("numba", reason="the extra 'fast' is not installed")
    from huntbox.compiled.bridge import Compiler
    from huntbox.compiled.packing import pack
    from tests.support.bits import bits

    her, around = Homebody(HOME), empty_surroundings()
    packed_her, packed_around = pack(her), around._make(map(pack, around))
    compiled_walk = Compiler(rules, sys.modules[__name__]).kernel(walk)
    assert compiled_walk(packed_her, packed_around) == walk(her, around)
    assert bits(packed_her) == bits(pack(her))
