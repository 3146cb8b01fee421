"""Sliders, worked with the mouse and drawn on a canvas."""

import pytest

from huntbox.display.canvas import blank_canvas
from huntbox.drawing.box import Box
from huntbox.drawing.colours import GOLD, PAPER
from huntbox.drawing.input import Click
from huntbox.garden.files.scenarios import load_scenario
from huntbox.garden.files.settings import Setting
from huntbox.garden.screens.sliders import Sliders, sliders_for

ROW = 26  # the middle of the track. The handle's middle runs from x = 7 to x = 207.


@pytest.fixture
def values():
    return {"rain": 15.0}


@pytest.fixture
def sliders(values):
    rain = Setting("rain", "mm", 10.0, 30.0, "How much rain falls", "Rain")
    sliders = Sliders([rain], values.get, values.__setitem__)
    picture_of(sliders)
    return sliders


def picture_of(sliders):
    canvas = blank_canvas(220, 60)
    sliders.draw(canvas, Box(0, 0, 214, 60))
    return canvas.image()


@pytest.mark.parametrize(("x", "value"), [(-50, 10), (7, 10), (107, 20), (207, 30), (900, 30)])
def test_a_drag_sets_a_value_in_range_only_when_it_ends(sliders, values, x, value):
    assert sliders.press(Click(complex(150, ROW)))
    sliders.move(complex(x, 500))
    assert values == {"rain": 15}
    sliders.release(Click(complex(x, 500)))
    assert values == {"rain": value}


def test_values_read_as_people_say_them(drawn_text):
    meadow = load_scenario("meadow")
    picture_of(Sliders(sliders_for(meadow, 1), meadow.settings.get, None))
    assert drawn_text[1::2] == [
        *("1.2 a second", "0.18 a second", "3.1", "0.02 a second"),
        *("45", "100 seconds", "4%", "80% of sight"),
    ]


def test_the_handle_shows_the_value_and_follows_a_drag(sliders):
    assert picture_of(sliders).getpixel((57, ROW + 4)) == PAPER
    sliders.press(Click(complex(157, ROW)))
    assert picture_of(sliders).getpixel((157, ROW + 4)) == GOLD


@pytest.mark.parametrize("click", [Click(100 + 55j), Click(complex(100, ROW), "right")])
def test_other_clicks_are_left_alone(sliders, values, click):
    assert not sliders.press(click)
    sliders.release(click)
    assert values == {"rain": 15}
