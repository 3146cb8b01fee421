"""No frame shows ground that is not painted, however little time there is to paint it."""

import pytest
from PIL import ImageChops

from huntbox.core.replay import Replay
from huntbox.display.canvas import blank_canvas
from huntbox.drawing.replay_screen import ReplayScreen
from huntbox.garden.engine.choice import EngineName
from huntbox.garden.files.scenarios import load_scenario
from huntbox.garden.game import GAME
from huntbox.garden.screens.stage import GardenStage
from huntbox.garden.sessions import open_garden


class HurriedReplay:
    def __init__(self):
        recording = open_garden(load_scenario("solo"), 1, EngineName.PLAIN).recording()
        replay = Replay(GAME, recording)
        self.stage = GardenStage(replay.match)
        self.screen = ReplayScreen(self.stage, replay)
        self.stage.painting_time = 0.0

    def black_pixels(self, width=620, height=480):
        canvas = blank_canvas(width, height, 0.5)
        self.screen.draw(canvas)
        left, top, across, down = map(int, self.stage.camera.viewport)
        red, green, blue = canvas.image().crop((left, top, left + across, top + down)).split()
        return ImageChops.lighter(ImageChops.lighter(red, green), blue).histogram()[0]


@pytest.fixture
def replay():
    return HurriedReplay()


def test_a_replay_opens_on_painted_ground_and_keeps_it_through_zooms_and_resizes(replay):
    assert replay.black_pixels() == 0
    assert replay.black_pixels(901, 700) == 0
    replay.stage.pan_zoom.zoom(5, 400 + 300j)
    assert replay.black_pixels(901, 700) == 0
    for far in 9999 + 9999j, -9999 - 9999j:
        replay.stage.pan_zoom.pan(far)
        assert replay.black_pixels(901, 700) == 0
    replay.stage.pan_zoom.show_all()
    assert replay.black_pixels(500, 377) == 0


def test_a_view_that_was_zoomed_before_its_first_frame_has_ground_when_it_zooms_out(replay):
    replay.stage.pan_zoom.zoom(4, 100 + 100j)
    assert replay.black_pixels() == 0
    replay.stage.pan_zoom.show_all()
    assert replay.black_pixels() == 0
