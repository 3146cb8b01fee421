"""The side panel's charts and sliders, for any species, in a window and in a replay."""

import pytest

from huntbox.core.replay import Replay
from huntbox.display.canvas import PygameCanvas, blank_canvas
from huntbox.drawing.input import Click, Key
from huntbox.drawing.replay_screen import ReplayScreen
from huntbox.garden.files.scenarios import parse_scenario
from huntbox.garden.game import GAME
from huntbox.garden.screens.panel import SidePanel
from huntbox.garden.screens.sliders import sliders_for
from huntbox.garden.sessions import open_garden

WEB = """
version = 2
garden = { width = 900, height = 600, patches = 2, shrubs = 0 }
birds = { count = 0 }
[ladybirds]
count = 4
heritable = ["wariness", "view", "space"]
traits.boldness = { start = 0 }
[species.shrews]
like = "birds"
count = 1
colours = ["#ff9933"]
[[schedule]]
at = 1
set = { "aphids.hatching" = 0 }
[[schedule]]
at = 3
cull = { shrews = 1 }
"""
DROUGHT, CULL = "0:01  Aphid hatching: from 1.2 a second to 0 a second", "0:03  Culled a shrew"


@pytest.fixture
def session():
    return open_garden(parse_scenario(WEB, "web"), 1)


@pytest.fixture
def places(monkeypatch):
    """Where each line of text was last drawn, on a canvas the size of the panel."""
    found, write = {}, PygameCanvas.text

    def record(canvas, line, *arguments, **options):
        found[line] = write(canvas, line, *arguments, **options)
        return found[line]

    monkeypatch.setattr(PygameCanvas, "text", record)
    return found


class Shown:
    def __init__(self, panel, places):
        self.panel, self.places, self.canvas = panel, places, blank_canvas(1000, 900)
        self.draw()

    def draw(self):
        self.places.clear()
        self.left = self.panel.draw(self.canvas, self.canvas.box).width
        return set(self.places)

    def click(self, words):
        at = self.places[words].centre
        assert self.panel.press(Click(at if at.real > self.left else at + self.left))
        return self.draw()


def test_it_charts_the_species_that_have_lived_and_every_trait(session, places):
    shown = Shown(SidePanel(session.match), places)
    assert {"Aphids", "Ladybirds", "Shrews", "Speed", "Wariness", "0:00", "1:00"} <= set(places)
    assert not {"Birds", "Boldness"} & set(places)
    assert (255, 153, 51) in {colour for _, colour in shown.canvas.image().getcolors(1 << 16)}
    assert {"Boldness", "Traits 2/2"} <= shown.click("Traits 1/2")
    session.match.skip(120)
    assert "died out" in shown.click("Shrews")


def test_the_caption_names_the_latest_mark_or_the_one_under_the_pointer(session, places):
    session.match.skip(120)
    shown = Shown(SidePanel(session.match), places)
    assert CULL in places
    shown.panel.move(complex(shown.left + 48 + 4, 60))
    assert any(line.startswith(DROUGHT[:22]) for line in shown.draw())


@pytest.mark.parametrize("is_replay", [False, True])
def test_a_slider_makes_a_drought_except_in_a_replay(session, places, is_replay):
    changes = {}
    shown = Shown(SidePanel(session.match, None if is_replay else changes.__setitem__), places)
    shown.click("Settings")
    assert shown.panel.press(Click(places["Aphid hatching"].centre + 16j)) != is_replay
    shown.panel.release(Click(0j))
    assert changes == ({} if is_replay else {"aphids.hatching": 0})


def test_sliders_leave_out_what_would_do_nothing_and_both_their_ends_are_legal(session):
    scenario = session.match.scenario
    keys = {slider.key for number in (1, 3) for slider in sliders_for(scenario, number)}
    assert {"aphids.hatching", "shrews.patience", "ladybirds.mutation"} <= keys
    assert not {"ladybirds.wariness", "ladybirds.patience", "shrews.wariness"} & keys
    for slider in sliders_for(scenario, 3):
        for value in slider.low, slider.high:
            session.intervene({"do": "set", "key": slider.key, "value": value})
            assert session.match.setting(slider.key) == value


def test_a_replay_charts_the_time_that_it_has_jumped_to(session, drawn_text):
    for _ in range(120):
        session.step()
    replay = Replay(GAME, session.recording())
    screen = ReplayScreen(BlankStage(), replay, SidePanel(replay.match))
    screen.on_key(Key("space"))

    def text_after(key):
        screen.on_key(Key(key))
        for _ in range(50):
            screen.update(0)
        drawn_text.clear()
        screen.draw(blank_canvas(1000, 900))
        return drawn_text

    assert CULL in text_after("end")
    assert CULL not in text_after("home") and "Shrews" in drawn_text
    assert "Traits 1/2" not in text_after("tab")


class BlankStage:
    size, steps_per_second = (600, 400), 30
    jump = advance = draw = staticmethod(lambda *given: None)
