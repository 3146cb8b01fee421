"""The cast of a crowded garden, drawn many times faster with NumPy. `Cast` does without."""

from collections.abc import Sequence
from itertools import product, starmap
from typing import Any

import numpy as np
from numpy.typing import NDArray

from huntbox.drawing.box import Box
from huntbox.drawing.camera import Camera
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import faded, mixed
from huntbox.drawing.sprite_batch import Floats, SpriteBatch
from huntbox.garden.art.aphid import AphidFigure
from huntbox.garden.art.bird import BirdFigure
from huntbox.garden.art.garden import LAYERED
from huntbox.garden.art.ladybird import FarLadybirdFigure
from huntbox.garden.art.marks import SpeckFigure
from huntbox.garden.art.palette import APHID, DEEP_LEAF, LADYBIRD, LEAF, sickly
from huntbox.garden.scene import Animals, Aphids
from huntbox.garden.screens.cast import GLIMPSE, Cast
from huntbox.garden.screens.poses import APHID_SPECK, BIRD_SPECKS, FAR, SPECK

# Below these pixels of radius no shape can be made out, and a dot of plain colour shows best.
_APHID_DOT, _LADYBIRD_DOT, _BIRD_DOT = 1.8, 3.6, 2.5
_DOTS = LADYBIRD, sickly(LADYBIRD, True), mixed(LADYBIRD, DEEP_LEAF, 0.65)  # well, sick, hidden
_HUES = 4
_FLAPS = 6
_EITHER = False, True


class Throng(Cast):
    """Draws all of a kind at once while they are far off, and one by one when they are near."""

    def __init__(self) -> None:
        super().__init__()
        # Each crowd's figures are in the order that its `looks` count them: the specks first.
        self._aphids = SpriteBatch([APHID_SPECK, AphidFigure()])
        hiding = SpeckFigure(faded(LADYBIRD, 1.5 * GLIMPSE))
        ladybirds = product([hue / (_HUES - 1) for hue in range(_HUES)], _EITHER, _EITHER)
        self._ladybirds = SpriteBatch([hiding, *starmap(FarLadybirdFigure, ladybirds)])
        birds = product([flap / _FLAPS for flap in range(_FLAPS)], _EITHER)
        self._birds = SpriteBatch([*BIRD_SPECKS, *starmap(BirdFigure, birds)])

    def rows_in(self, things: Animals | Aphids, area: Box) -> list[int]:
        """List the rows of the things that reach into an area, or are just leaving it."""
        rows: list[int] = np.flatnonzero(_within(things, area)).tolist()
        return rows

    def row_of(self, things: Animals | Aphids, id: int) -> int | None:
        """Find the row of one thing, if it still lives."""
        rows = np.flatnonzero(np.asarray(things.id) == id)
        return int(rows[0]) if len(rows) else None

    def draw_aphids(self, canvas: Canvas, camera: Camera, aphids: Aphids, lag: float) -> None:
        """Draw the aphids."""
        pixels = _usual(aphids.radius) * camera.scale
        if pixels >= FAR:
            super().draw_aphids(canvas, camera, aphids, lag)
            return
        shown = _Shown(aphids, camera)
        dx, dy = shown.of(aphids.heading_x), shown.of(aphids.heading_y)
        back = shown.of(aphids.speed) * lag
        x, y = shown.pixels(shown.of(aphids.x) - dx * back, shown.of(aphids.y) - dy * back)
        if pixels < _APHID_DOT:
            side = 1 if pixels < 1 else 2  # They are many, and must not outshine the animals.
            canvas.dots(x, y, np.zeros(len(x), np.int64), [mixed(APHID, LEAF, 0.3)], side)
        else:
            radius = shown.of(aphids.radius) * camera.scale
            facing = np.arctan2(dy, dx)
            self._aphids.stamp(canvas, x, y, (radius >= SPECK).astype(np.int64), radius, facing)

    def draw_ladybirds(
        self, canvas: Canvas, camera: Camera, ladybirds: Animals, lag: float
    ) -> None:
        """Draw the ladybirds. In a crowd, those that hide are drawn now too, as dim specks."""
        pixels = _usual(ladybirds.size) * camera.scale
        if pixels >= FAR:
            super().draw_ladybirds(canvas, camera, ladybirds, lag)
            return
        shown = _Shown(ladybirds, camera)
        x, y, dx, dy = shown.moving(ladybirds, lag)
        sick, hidden = shown.of(ladybirds.sick), shown.of(ladybirds.hidden)
        if pixels < _LADYBIRD_DOT:
            canvas.dots(x, y, np.maximum(sick, 2 * hidden), _DOTS, _dot_side(pixels))
            return
        hue = np.minimum(shown.of(ladybirds.hue) * _HUES, _HUES - 1).astype(np.int64)
        looks = np.where(hidden, 0, 1 + 4 * hue + 2 * shown.of(ladybirds.sprinting) + sick)
        radius = shown.of(ladybirds.radius) * camera.scale
        self._ladybirds.stamp(canvas, x, y, looks, radius, np.arctan2(dy, dx))

    def draw_hidden(self, canvas: Canvas, camera: Camera, ladybirds: Animals, lag: float) -> None:
        """Give a glimpse of the ladybirds that hide, unless they already show in the crowd."""
        if camera.scale >= LAYERED or _usual(ladybirds.size) * camera.scale >= FAR:
            super().draw_hidden(canvas, camera, ladybirds, lag)

    def draw_birds(self, canvas: Canvas, camera: Camera, birds: Animals, lag: float) -> None:
        """Draw the birds."""
        pixels = _usual(birds.size) * camera.scale
        if pixels >= FAR:
            super().draw_birds(canvas, camera, birds, lag)
            return
        shown = _Shown(birds, camera)
        x, y, dx, dy = shown.moving(birds, lag)
        if pixels < _BIRD_DOT:
            inks = [speck.colour for speck in BIRD_SPECKS]
            canvas.dots(x, y, shown.of(birds.sick), inks, _dot_side(pixels))
            return
        radius = shown.of(birds.radius) * camera.scale
        flap = (shown.of(birds.age) + shown.of(birds.id)) // 2 % _FLAPS
        looks = shown.of(birds.sick) + (radius >= SPECK) * (2 + 2 * flap)
        self._birds.stamp(canvas, x, y, looks, radius, np.arctan2(dy, dx))


class _Shown:
    """The things of one kind that a camera sees."""

    def __init__(self, things: Animals | Aphids, camera: Camera) -> None:
        self._camera = camera
        is_seen = _within(things, camera.seen)
        self._rows = slice(None) if is_seen.all() else np.flatnonzero(is_seen)

    def of(self, column: Sequence[float]) -> NDArray[Any]:
        """Return their part of a column of the scene."""
        return np.asarray(column)[self._rows]

    def pixels(self, x: Floats, y: Floats) -> tuple[Floats, Floats]:
        """Return where these places are drawn."""
        origin, scale = self._camera.origin, self._camera.scale
        return x * scale + origin.real, y * scale + origin.imag

    def moving(self, animals: Animals, lag: float) -> tuple[Floats, Floats, Floats, Floats]:
        """Return their pixels `lag` of a tick ago, and their velocities."""
        dx, dy = self.of(animals.velocity_x), self.of(animals.velocity_y)
        return *self.pixels(self.of(animals.x) - dx * lag, self.of(animals.y) - dy * lag), dx, dy


def _dot_side(radius: float) -> int:
    """Return the side, in pixels, of a dot that stands for a thing of that radius."""
    return 1 if radius < 0.6 else 2 if radius < 2 else 3 if radius < 2.5 else 4


def _usual(sizes: Sequence[float]) -> float:
    """Return the mean of some sizes, or 0 if there are none."""
    return float(np.asarray(sizes).sum()) / max(len(sizes), 1)


def _within(things: Animals | Aphids, area: Box) -> NDArray[np.bool_]:
    """Tell for each thing whether it reaches into an area."""
    left, top, width, height = area.inset(-1.5 * float(np.asarray(things.radius).max(initial=0)))
    x, y = np.asarray(things.x), np.asarray(things.y)
    return (x > left) & (x < left + width) & (y > top) & (y < top + height)
