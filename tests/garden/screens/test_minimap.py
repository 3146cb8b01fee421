"""The minimap: when it shows, what it shows, and how it moves the camera."""

import pytest

from huntbox.core.replay import Replay
from huntbox.display.canvas import blank_canvas
from huntbox.drawing.box import Box
from huntbox.drawing.camera import Camera
from huntbox.drawing.colours import PAPER
from huntbox.drawing.input import Click, Key
from huntbox.drawing.replay_screen import ReplayScreen
from huntbox.garden.art.palette import BIRD, DUSK, MOSS
from huntbox.garden.game import GAME
from huntbox.garden.scene import Circle
from huntbox.garden.screens.colouring import Colouring
from huntbox.garden.screens.minimap import Minimap
from huntbox.garden.screens.stage import GardenStage
from tests.garden.screens.scenes import FakeMatch, birds


def on_map(stage):
    """Return a pixel near the bottom-right corner of the view, where the map is."""
    left, top, width, height = stage.camera.viewport
    return complex(left + width - 20, top + height - 20)


def colours_on_map(minimap, places, **changes):
    canvas, scene = blank_canvas(700, 700), FakeMatch(**changes).scene()
    minimap.draw(canvas, Camera(canvas.box, 0j, 2.0), scene, Colouring(scene))
    corner, image = minimap.place_at(0j), canvas.image()
    pixels = [(place - corner) / (minimap.place_at(1 + 0j) - corner) for place in places]
    return [image.getpixel((at.real, at.imag)) for at in pixels]


def test_it_shows_the_land_the_animals_and_the_part_in_view():
    scene = {"patches": (Circle(900 + 200j, 80),), "birds": birds({"x": 500, "y": 600})}
    places = 900 + 200j, 500 + 600j, 1000 + 700j, 344 + 100j
    assert colours_on_map(Minimap(), places, **scene) == [MOSS[2], BIRD, DUSK, PAPER]


def test_its_animals_move_and_a_crowd_is_thinned():
    minimap, places = Minimap(), (500 + 600j, 800 + 600j)
    for tick, x, expected in (0, 500, [BIRD, DUSK]), (1, 800, [DUSK, BIRD]):
        assert (
            colours_on_map(minimap, places, tick=tick, birds=birds({"x": x, "y": 600})) == expected
        )
    crowd = birds({"x": 500, "y": 600}, *[{"x": 800, "y": 600}] * 600)
    assert colours_on_map(Minimap(), places, birds=crowd) == [DUSK, BIRD]


@pytest.mark.parametrize(("viewport", "shape"), [((1, 1), (1200, 800)), ((300, 200), (90000, 100))])
def test_any_garden_has_a_map_in_any_window(viewport, shape):
    minimap, scene = Minimap(), FakeMatch(width=shape[0], height=shape[1]).scene()
    minimap.draw(blank_canvas(*viewport), Camera(Box(0, 0, *viewport)), scene, Colouring(scene))
    assert minimap.place_at(0j) is not None


def test_it_shows_only_while_zoomed_in_and_m_hides_it(driver):
    driver.open("solo")
    for key, shows in (".", False), ("z", True), ("m", False), ("m", True), ("0", False):
        driver.press(key)
        driver.frame()
        assert driver.stage.is_on_map(on_map(driver.stage)) == shows


def test_a_click_or_a_drag_on_it_moves_the_camera_and_changes_nothing(driver):
    driver.open("solo").click(600 + 400j)
    driver.press(*"zzzz")
    driver.frame()
    at = on_map(driver.stage)
    driver.screen.on_press(Click(at))
    driver.frame()
    assert driver.camera.seen.contains(1190 + 790j), "even while an animal was followed"
    driver.screen.on_move(0j)
    driver.screen.on_release(Click(0j))
    driver.screen.on_move(at)
    assert driver.camera.seen.corner == 0
    assert not driver.changes()


def test_a_replay_has_the_minimap_and_the_colourings_too(driver, drawn_text):
    replay = Replay(GAME, driver.open("solo").session.recording())
    stage = GardenStage(replay.match)
    screen = ReplayScreen(stage, replay)
    screen.on_wheel(4)
    screen.on_key(Key("t"))
    screen.draw(driver.canvas)
    assert "Coloured by speed" in drawn_text
    assert {"T", "M"} <= dict(screen.key_groups()["Look"]).keys()
    screen.on_press(Click(on_map(stage)))
    assert stage.camera.seen.contains(1190 + 790j)
    screen.on_move(0j)
    assert stage.camera.seen.corner == 0
