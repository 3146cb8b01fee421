"""Where the side panel's parts go."""

from itertools import combinations, product

import pytest

from huntbox.drawing.box import Box
from huntbox.garden.screens.panel_layout import panel_layout


@pytest.mark.parametrize(
    ("width", "height", "has_two_columns"),
    [(1334, 502, True), (1334, 651, True), (1334, 652, False), (700, 502, False)],
)
def test_a_short_wide_window_gets_two_columns(width, height, has_two_columns):
    layout = panel_layout(Box(0, 0, width, height), 1, 3, fills_room=False)
    assert (layout.page.left > layout.populations.left) == has_two_columns
    assert layout.point == 1 or not has_two_columns


def test_the_parts_stay_inside_the_panel_and_apart():
    for *size, species, fills in product((390, 900, 1900), (300, 560, 900), (2, 9), (True, False)):
        _, whole, *parts = panel_layout(Box(0, 0, *size), 1, species, fills_room=fills)
        inner = [part.inset(0.01) for part in parts]
        assert all(whole.contains(p.corner + complex(p.width, p.height)) for p in inner)
        assert not any(one.overlaps(other) for one, other in combinations(inner, 2))
