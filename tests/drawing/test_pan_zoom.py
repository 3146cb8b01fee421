import pytest
from hypothesis import given
from hypothesis import strategies as st

from huntbox.drawing.box import Box
from huntbox.drawing.pan_zoom import PanZoom

ROOM = Box(20, 50, 900, 500)
pixels = st.builds(complex, st.floats(-3000, 3000), st.floats(-3000, 3000))


def fitted():
    pan_zoom = PanZoom(2400, 1600, closest=10)
    pan_zoom.fit(ROOM, 1.0)
    return pan_zoom


def test_it_goes_from_the_whole_world_to_its_closest_and_back():
    pan_zoom = fitted()
    assert pan_zoom.camera.seen == pytest.approx((0, 0, 2400, 1600))
    pan_zoom.zoom(100, ROOM.centre)
    assert pan_zoom.camera.scale == pytest.approx(10, rel=0.13)
    assert pan_zoom.camera.viewport == ROOM
    pan_zoom.show_all()
    assert pan_zoom.camera.seen == pytest.approx((0, 0, 2400, 1600))


def test_zooming_keeps_the_place_under_the_pointer():
    pan_zoom, pointer = fitted(), 400 + 200j
    place = pan_zoom.camera.to_world(pointer)
    pan_zoom.zoom(6, pointer)
    assert abs(pan_zoom.camera.to_pixels(place) - pointer) < 1.5


def test_a_touchpad_zooms_by_many_small_turns():
    pan_zoom = fitted()
    before = pan_zoom.camera.scale
    for _ in range(10):
        pan_zoom.zoom(0.1, ROOM.centre)
    assert pan_zoom.camera.scale > before


@given(st.lists(st.tuples(st.floats(-9, 9), pixels, pixels), max_size=8))
def test_it_never_leaves_the_world_or_its_room(moves):
    pan_zoom = fitted()
    for notches, pivot, drag in moves:
        pan_zoom.zoom(notches, pivot)
        pan_zoom.pan(drag)
        seen, slack = pan_zoom.camera.seen, 1 / pan_zoom.camera.scale
        assert min(seen.left, seen.top) >= 0
        assert seen.left + seen.width <= 2400 + slack and seen.top + seen.height <= 1600 + slack
        assert ROOM.contains(pan_zoom.camera.viewport.corner)
        assert (
            pan_zoom.camera.viewport.width <= ROOM.width
            and pan_zoom.camera.viewport.height <= ROOM.height
        )
