"""Scenes built for tests, and pictures of them."""

import cmath
import math
from dataclasses import fields

from PIL import ImageChops

from huntbox.display.canvas import blank_canvas
from huntbox.garden.scene import Animals, Aphids, Scene


def _columns(kind, rows, **defaults):
    rows = [defaults | {"id": index + 1} | row for index, row in enumerate(rows)]
    return kind(**{field.name: [row.get(field.name, 0) for row in rows] for field in fields(kind)})


def animals(*rows):
    looks = dict.fromkeys(("spots", "slimness", "hue", "antennae"), 0.3)
    return _columns(Animals, rows, x=600, y=400, velocity_x=3, radius=46, size=46, **looks)


def aphids(*rows):
    return _columns(Aphids, rows, x=300, y=300, heading_x=1, radius=13, age=100)


def heading(degrees):
    velocity = cmath.rect(3, math.radians(degrees))
    return {"velocity_x": velocity.real, "velocity_y": velocity.imag}


class FakeMatch:
    """A match that always shows the same scene."""

    def __init__(self, **changes):
        defaults = {
            "scenario": "solo",
            "tick": 0,
            "width": 1200,
            "height": 800,
            "decor_seed": 1,
            "patches": (),
            "shrubs": (),
            "aphids": aphids(),
            "ladybirds": animals(),
            "birds": animals(),
            "ladybird_view": 200,
            "bird_view": 120,
            "aphids_eaten": 0,
            "aphids_escaped": 0,
            "aphids_can_escape": False,
            "next_aphid": None,
            "extinct": (),
            "seats": (),
            "ticks_left": None,
        }
        self._scene = Scene(**defaults | changes)

    def scene(self):
        return self._scene


def picture(stage, blend=1.0, size=(622, 441), density=0.5):
    canvas = blank_canvas(*size, density)
    stage.draw(canvas, blend)
    return canvas.image()


def changed(first, second):
    """Return a black picture that is white wherever the two differ."""
    red, green, blue = ImageChops.difference(first, second).split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue).point(lambda v: 255 * (v > 0))
