import pytest
from hypothesis import given
from hypothesis import strategies as st

from huntbox.display.camera import Camera
from huntbox.display.canvas import Box

ROOM = Box(20, 50, 900, 500)
pixels = st.builds(complex, st.floats(-3000, 3000), st.floats(-3000, 3000))


def fitted():
    camera = Camera(2400, 1600, closest=10)
    camera.fit(ROOM, 1.0)
    return camera


def test_it_goes_from_the_whole_world_to_its_closest_and_back():
    camera = fitted()
    assert camera.seen == pytest.approx((0, 0, 2400, 1600))
    camera.zoom(100, ROOM.centre)
    assert camera.scale == pytest.approx(10, rel=0.13)
    assert camera.window == ROOM
    camera.show_all()
    assert camera.seen == pytest.approx((0, 0, 2400, 1600))


def test_zooming_keeps_the_place_under_the_pointer():
    camera, pointer = fitted(), 400 + 200j
    place = camera.to_world(pointer)
    camera.zoom(6, pointer)
    assert abs(camera.to_pixels(place) - pointer) < 1.5


def test_a_touchpad_zooms_by_many_small_turns():
    camera = fitted()
    before = camera.scale
    for _ in range(10):
        camera.zoom(0.1, ROOM.centre)
    assert camera.scale > before


@given(st.lists(st.tuples(st.floats(-9, 9), pixels, pixels), max_size=8))
def test_it_never_leaves_the_world_or_its_room(moves):
    camera = fitted()
    for notches, pivot, drag in moves:
        camera.zoom(notches, pivot)
        camera.pan(drag)
        seen, slack = camera.seen, 1 / camera.scale
        assert min(seen.left, seen.top) >= 0
        assert seen.left + seen.width <= 2400 + slack and seen.top + seen.height <= 1600 + slack
        assert ROOM.holds(camera.window.corner)
        assert camera.window.width <= ROOM.width and camera.window.height <= ROOM.height
