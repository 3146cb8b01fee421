"""The cast of a garden too populous for a Python loop. It needs NumPy, as such a garden does."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from huntbox.display.camera import Camera
from huntbox.display.canvas import Box, Canvas
from huntbox.display.colours import mixed
from huntbox.display.crowd import Crowd, Reals, plot_dots
from huntbox.display.studio import Studio
from huntbox.garden.art.aphid import AphidFigure
from huntbox.garden.art.bird import BirdFigure
from huntbox.garden.art.ladybird import LadybirdFigure
from huntbox.garden.art.marks import SpeckFigure
from huntbox.garden.art.palette import APHID, DEEP_LEAF, LADYBIRD, LEAF
from huntbox.garden.scene import Animals, Aphids
from huntbox.garden.screens.cast import Cast
from huntbox.garden.screens.poses import APHID_SPECK, BIRD_SPECKS, LADYBIRD_SPECKS, SPECK

_FEW = 300  # So many of one kind in view are still drawn one by one.
_DOT = 1.3  # pixels of radius, below which a thing is a dot of plain colour
_FLAPS = 6
_HIDDEN_SPECK = SpeckFigure(mixed(LADYBIRD, DEEP_LEAF, 0.65))


class Throng(Cast):
    """Draws a crowd all at once, with a few shared looks, until the camera is close to it."""

    def __init__(self, studio: Studio) -> None:
        super().__init__(studio)
        self._aphids = Crowd(studio, [APHID_SPECK, AphidFigure()])
        ladybirds = LadybirdFigure(), LadybirdFigure(is_sick=True), _HIDDEN_SPECK
        self._ladybirds = Crowd(studio, [*LADYBIRD_SPECKS, _HIDDEN_SPECK, *ladybirds])
        birds = (
            BirdFigure(flap / _FLAPS, sick) for flap in range(_FLAPS) for sick in (False, True)
        )
        self._birds = Crowd(studio, [*BIRD_SPECKS, *birds])
        self._is_crowded = False  # with ladybirds, in this frame

    def rows_in(self, things: Animals | Aphids, area: Box) -> list[int]:
        """List the rows of the things that reach into an area, or are just leaving it."""
        rows: list[int] = np.flatnonzero(_within(things, area)).tolist()
        return rows

    def row_of(self, things: Animals | Aphids, id: int) -> int | None:
        """Find the row of one thing, if it still lives."""
        rows = np.flatnonzero(np.asarray(things.id) == id)
        return int(rows[0]) if len(rows) else None

    def draw_aphids(self, canvas: Canvas, camera: Camera, aphids: Aphids, lag: float) -> None:
        """Draw the aphids, as they stand: in a crowd, none moves as much as a pixel."""
        shown = _Shown(aphids, camera)
        if shown.count <= _FEW:
            super().draw_aphids(canvas, camera, aphids, lag)
            return
        x, y = shown.pixels(shown.of(aphids.x), shown.of(aphids.y))
        radius = shown.of(aphids.radius) * camera.scale
        if radius.mean() < _DOT / 2:
            plot_dots(canvas, x, y, np.zeros(shown.count, np.int64), [mixed(APHID, LEAF, 0.3)], 1)
        else:
            facing = np.arctan2(shown.of(aphids.heading_y), shown.of(aphids.heading_x))
            self._aphids.stamp(canvas, x, y, (radius >= SPECK).astype(np.int64), radius, facing)

    def draw_ladybirds(
        self, canvas: Canvas, camera: Camera, ladybirds: Animals, lag: float
    ) -> None:
        """Draw the ladybirds. In a crowd, those that hide are drawn now too, as dim specks."""
        shown = _Shown(ladybirds, camera)
        self._is_crowded = shown.count > _FEW
        if not self._is_crowded:
            super().draw_ladybirds(canvas, camera, ladybirds, lag)
            return
        x, y, dx, dy = shown.moving(ladybirds, lag)
        radius = shown.of(ladybirds.radius) * camera.scale
        looks = np.maximum(shown.of(ladybirds.sick), 2 * shown.of(ladybirds.hidden))
        if radius.mean() < _DOT:
            colours = [speck.colour for speck in (*LADYBIRD_SPECKS, _HIDDEN_SPECK)]
            plot_dots(canvas, x, y, looks, colours, 2 if radius.mean() > _DOT / 2 else 1)
        else:
            looks += 3 * (radius >= SPECK)
            self._ladybirds.stamp(canvas, x, y, looks, radius, np.arctan2(dy, dx))

    def draw_hidden(self, canvas: Canvas, camera: Camera, ladybirds: Animals, lag: float) -> None:
        """Give a glimpse of the ladybirds that hide, unless they were drawn with the crowd."""
        if not self._is_crowded:
            super().draw_hidden(canvas, camera, ladybirds, lag)

    def draw_birds(self, canvas: Canvas, camera: Camera, birds: Animals, lag: float) -> None:
        """Draw the birds."""
        shown = _Shown(birds, camera)
        if shown.count <= _FEW / 4:
            super().draw_birds(canvas, camera, birds, lag)
            return
        x, y, dx, dy = shown.moving(birds, lag)
        radius = shown.of(birds.radius) * camera.scale
        flap = (shown.of(birds.age) + shown.of(birds.id)) // 2 % _FLAPS
        looks = shown.of(birds.sick) + (radius >= SPECK) * (2 + 2 * flap)
        self._birds.stamp(canvas, x, y, looks, radius, np.arctan2(dy, dx))


class _Shown:
    """The things of one kind that a camera sees."""

    def __init__(self, things: Animals | Aphids, camera: Camera) -> None:
        self._camera = camera
        is_seen = _within(things, camera.seen)
        self.count = int(np.count_nonzero(is_seen))
        self._rows = slice(None) if self.count == len(things) else np.flatnonzero(is_seen)

    def of(self, column: Sequence[float]) -> NDArray[Any]:
        """Return their part of a column of the scene."""
        return np.asarray(column)[self._rows]

    def pixels(self, x: Reals, y: Reals) -> tuple[Reals, Reals]:
        """Return where these places are drawn."""
        origin, scale = self._camera.origin, self._camera.scale
        return x * scale + origin.real, y * scale + origin.imag

    def moving(self, animals: Animals, lag: float) -> tuple[Reals, Reals, Reals, Reals]:
        """Return their pixels `lag` of a tick ago, and their velocities."""
        dx, dy = self.of(animals.velocity_x), self.of(animals.velocity_y)
        return *self.pixels(self.of(animals.x) - dx * lag, self.of(animals.y) - dy * lag), dx, dy


def _within(things: Animals | Aphids, area: Box) -> NDArray[np.bool_]:
    """Tell for each thing whether it reaches into an area."""
    left, top, width, height = area.inset(-1.5 * np.asarray(things.radius).max(initial=0))
    x, y = np.asarray(things.x), np.asarray(things.y)
    return (x > left) & (x < left + width) & (y > top) & (y < top + height)
