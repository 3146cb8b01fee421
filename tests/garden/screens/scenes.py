"""Scenes built for tests, and pictures of them."""

import cmath
import math
from dataclasses import fields, replace

from PIL import ImageChops

from huntbox.display.canvas import blank_canvas
from huntbox.garden.scene import Animals, Aphids, Scene, SpeciesInfo

TRAITS = {"speed": (1, 4), "size": (23, 92), "sight": (70, 280)}


def _columns(kind, rows, **defaults):
    rows = [defaults | {"id": index + 1} | row for index, row in enumerate(rows)]
    return kind(**{field.name: [row.get(field.name, 0) for row in rows] for field in fields(kind)})


def animals(*rows, body="ladybird", colours=(), hides=None, traits=None):
    """Return one species, with `traits` beyond the usual three. `FakeMatch` numbers it."""
    looks = dict.fromkeys(("spots", "slimness", "hue", "antennae"), 0.3)
    usual = {"x": 600, "y": 400, "velocity_x": 3, "radius": 46, "size": 46, "speed": 2}
    columns, ranges = _columns(Animals, rows, **usual, **looks), TRAITS | (traits or {})
    hides = body == "ladybird" if hides is None else hides
    species = SpeciesInfo(1, f"{body}s", body, body, body, body, colours, (0,), hides, 200, ranges)
    values = {name: [(usual | row).get(name, 0) for row in rows] for name in ranges}
    return replace(columns, species=species, traits=values)


def birds(*rows):
    return animals(*rows, body="bird")


def aphids(*rows):
    return _columns(Aphids, rows, x=300, y=300, heading_x=1, radius=13, age=100)


def heading(degrees):
    velocity = cmath.rect(3, math.radians(degrees))
    return {"velocity_x": velocity.real, "velocity_y": velocity.imag}


class FakeMatch:
    """A match that always shows the same scene."""

    def __init__(self, added=(), **changes):
        species = changes.pop("ladybirds", animals()), changes.pop("birds", birds()), *added
        numbered = enumerate(species, 1)
        defaults = {
            "scenario": "solo",
            "tick": 0,
            "width": 1200,
            "height": 800,
            "decor_seed": 1,
            "patches": (),
            "shrubs": (),
            "aphids": aphids(),
            "animals": tuple(replace(a, species=replace(a.species, number=n)) for n, a in numbered),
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
