"""The scales, histograms and colours of live charts."""

import colorsys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from huntbox.drawing.colours import INK, WHITE, legible
from huntbox.drawing.widgets.charts import Span, histogram

NUMBERS = st.integers(-(10**9), 10**9).map(lambda number: number / 1000)


@given(NUMBERS, NUMBERS)
def test_a_span_holds_its_values_and_is_never_empty(one, other):
    low, high = sorted((one, other))
    span = Span.covering(low, high)
    assert -1e-6 <= span.share(low) <= span.share(high) <= 1 + 1e-6


@pytest.mark.parametrize(("most", "top"), [(0, 1), (3, 3), (142, 160), (931, 950), (1000, 1000)])
def test_counts_run_from_0_to_a_round_number(most, top):
    assert Span.counting([0, most]) == (0, top)


def test_a_histogram_counts_every_value_once():
    assert histogram([-1, 0, 0.9, 1, 2.5, 4, 9], Span(0, 4), 4) == [3, 1, 1, 2]


@given(st.tuples(*[st.integers(0, 255)] * 3))
def test_any_colour_can_be_read_on_dark_and_on_light(colour):
    def brightness(colour):
        return colorsys.rgb_to_yiq(*colour[:3])[0] / 255

    assert brightness(legible(colour, INK)) > 0.5 > brightness(legible(colour, WHITE))
