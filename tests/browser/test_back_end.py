"""The browser draws what the desktop draws, plays the same games and passes on all input."""

from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat

from huntbox.display.canvas import blank_canvas
from tests.browser import drawings
from tests.support.command import wait_for

RECORDINGS = {p.stem: p.read_text() for p in Path(__file__).parents[1].glob("recordings/*.json")}
DRAWINGS = Path(drawings.__file__).read_text()

DRAW = """
from huntbox.web.backend import bitmaps, canvas
shown = canvas.blank_canvas(*SIZE)
globals()[drawing](shown, text)
bitmaps.flush()
result = shown.as_sprite().image.bitmap.id
"""
PIXELS = """id => {
  const bitmap = bitmaps.get(id);
  const {data} = bitmap.getImageData(0, 0, bitmap.canvas.width, bitmap.canvas.height);
  return Array.from(data, level => level.toString(16).padStart(2, "0")).join("");
}"""
PAINT = """
from huntbox.web.backend import bitmaps, sprites
sprite = sprites.BrowserSpriteMaker().paint(lambda on: on.circle(0j, 1, (9, 9, 9)), 1, 10)
result = sprite.image.bitmap.id
"""
REUSE = """
from huntbox.drawing.box import Box
from huntbox.web.backend import bitmaps, canvas
canvas.blank_canvas(3, 1).part(Box(1, 0, 1, 1)).fill((255, 0, 0))
region = bitmaps.Region.new(3, 1)
region.draw("box", (2, 0, 1, 1), 0, (0, 0, 255))
bitmaps.flush()
result = region.bitmap.id
"""
VERIFY = """
result = {}
for name, text in recordings.items():
    replay = replay_of(text)
    while not replay.is_at_end:
        replay.advance()  # It raises if a digest differs.
    result[name] = replay.position
"""
NOTE_INPUT = """

from huntbox.drawing.widgets.key_list import WithKeyList as Screen
seen, originals = [], {name: getattr(Screen, name) for name in dir(Screen) if name[:3] == "on_"}
Screen.on_key = lambda self, key: seen.append([key.name, key.position, key.ctrl])
Screen.on_press = lambda self, click: seen.append(["press", click.button, click.is_touch])
Screen.on_release = lambda self, click: seen.append(["release", click.button])
Screen.on_wheel = lambda self, notches: seen.append(["wheel", round(notches, 1)])
"""


@pytest.mark.parametrize(
    ("drawing", "recording"),
    [
        ("draw_edge_cases", None),
        ("draw_labyrinth", None),
        ("draw_recording", "tomb-restless-1"),
        ("draw_recording", "garden-nature-1-solo"),
        ("draw_recording", "garden-nature-1-meadow"),
    ],
)
def test_a_drawing_looks_as_it_does_on_the_desktop(each_browser, drawing, recording, tmp_path):
    text = RECORDINGS.get(recording)
    getattr(drawings, drawing)(desktop := blank_canvas(*drawings.SIZE), text)
    bitmap = each_browser.python(DRAWINGS + DRAW, drawing=drawing, text=text)
    pixels = bytes.fromhex(each_browser.in_worker(PIXELS, bitmap))
    pictures = desktop.image(), Image.frombytes("RGBA", drawings.SIZE, pixels).convert("RGB")
    for name, picture in zip(("desktop", "browser"), pictures, strict=True):
        picture.save(tmp_path / f"{name}.png")
    # Edges are smoothed differently, so blocks of pixels are compared.
    difference = ImageChops.difference(*(picture.reduce(16) for picture in pictures))
    assert max(ImageStat.Stat(difference).mean) < 4, tmp_path
    assert max(high for _, high in difference.getextrema()) < 40, tmp_path


def test_every_recording_verifies(each_browser):
    steps = {name: drawings.replay_of(text).steps for name, text in RECORDINGS.items()}
    assert each_browser.python(DRAWINGS + VERIFY, recordings=RECORDINGS) == steps


def test_a_bitmap_is_freed_when_python_lets_go_of_it(tab):
    bitmap = tab.python(DRAWINGS + DRAW, drawing="draw_edge_cases", text=None)
    assert tab.in_worker("id => [...bitmaps.keys()].filter(each => each >= id)", bitmap) == [bitmap]
    tab.python("del shown; bitmaps.flush()")
    assert not tab.in_worker("id => bitmaps.has(id)", bitmap)


def test_a_finished_sprite_is_freed_too(tab):
    bitmap = tab.python(PAINT)
    assert tab.in_worker("id => [images.get(id).width, bitmaps.has(id)]", bitmap) == [22, False]
    tab.python("del sprite; bitmaps.flush()")
    assert not tab.in_worker("id => images.has(id)", bitmap)


def test_a_new_bitmap_keeps_nothing_of_a_freed_one(each_browser):
    bitmap = each_browser.python(REUSE)
    assert each_browser.in_worker(PIXELS, bitmap) == "00000000" * 2 + "0000ffff"


def test_a_canvas_has_the_pixels_of_its_display_and_is_freed_with_its_page(phone):
    shown = "() => [...bitmaps.values()].filter(each => each.canvas.width === 780).length"
    page = phone.open("tomb?level=ring")
    assert page.locator("canvas").bounding_box()["width"] == 390
    with_page = phone.in_worker(shown)
    phone.open("tomb")
    assert phone.in_worker(shown) == with_page - 1


@pytest.fixture
def inputs_of():
    """Makes a tab's screen note its input. It returns a function that waits for the next inputs."""
    tabs = []

    def start(tab):
        tab.open("tomb?level=ring")
        tab.python(NOTE_INPUT)
        tabs.append(tab)
        return lambda last: wait_for(lambda: tab.python(f"result = {last} in seen and seen"), last)

    yield start
    for tab in tabs:
        tab.python("for name, method in originals.items(): setattr(Screen, name, method)")


def test_keys_and_mouse_buttons_reach_a_screen(tab, inputs_of):
    until = inputs_of(tab)
    for key in "Shift+Equal", "Control+z", "Control+k", "Enter", "PageUp":
        tab.page.keyboard.press(key)
    tab.page.mouse.move(*tab.point(0.5, 0.5))
    tab.page.mouse.down()
    tab.page.mouse.click(*tab.point(0.5, 0.5), button="right")
    tab.page.mouse.move(2, 2)
    tab.page.mouse.up()
    assert [each for each in until(["release", "left"]) if " ctrl" not in each[0]][1:] == [
        ["+", "=", False],
        ["z", "z", True],
        ["return", "return", False],
        ["page up", "page up", False],
        ["press", "left", False],
        ["press", "right", False],
        ["release", "right"],
        ["release", "left"],
    ]


def test_a_pinch_ends_the_press_and_turns_the_wheel(phone, inputs_of):
    until = inputs_of(phone)
    first = phone.point(0.3, 0.5)
    with phone.fingers(first, phone.point(0.5, 0.5)) as move:
        move(first, phone.point(0.7, 0.5))
    assert until(["wheel", 3.0])[:2] == [["press", "left", True], ["release", "left"]]
