import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from huntbox.core import vectors

DEGREES = st.floats(-360, 360)


@given(DEGREES)
def test_rotation_agrees_with_trigonometry(degrees):
    angle = math.radians(degrees)
    expected = complex(math.cos(angle), math.sin(angle))
    assert vectors.rotation(degrees) == pytest.approx(expected, abs=1e-12)


@given(DEGREES)
def test_the_opposite_rotation_undoes_it(degrees):
    turn = vectors.rotation(degrees)
    there = vectors.rotated(3 + 4j, turn)
    assert vectors.length(there) == pytest.approx(5)
    assert vectors.rotated(there, vectors.opposite(turn)) == pytest.approx(3 + 4j)


def test_zero_has_no_direction():
    assert vectors.unit(0j) == 0
    assert vectors.unit(-3 + 4j) == complex(-0.6, 0.8)


def test_degrees_run_clockwise_on_screen():
    assert [vectors.degrees_of(v) for v in (1 + 0j, 1j, -1 + 0j, -1j)] == [0, 90, 180, 270]
    assert vectors.cross(1 + 0j, 1j) > 0
