"""Drawing a crowded garden quickly, with NumPy. `EntityRenderer` works without NumPy."""

from collections.abc import Sequence
from itertools import product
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
from huntbox.garden.art.ladybird import FarLadybirdFigure
from huntbox.garden.art.marks import SpeckFigure
from huntbox.garden.art.palette import APHID, DEEP_LEAF, LADYBIRD, LEAF, paled_if_sick
from huntbox.garden.art.scenery import SHRUB_LAYER_SCALE
from huntbox.garden.scene import Animals, Aphids
from huntbox.garden.screens.entity_renderer import HIDDEN_OPACITY, EntityRenderer
from huntbox.garden.screens.poses import APHID_SPECK, BIRD_SPECKS, DETAIL_RADIUS, SPECK_RADIUS

# Below these radii, in pixels, no shape can be seen, and a plain dot shows best.
_APHID_DOT, _LADYBIRD_DOT, _BIRD_DOT = 1.8, 3.6, 2.5
# The dots of a healthy, a sick and a hidden ladybird.
_DOT_COLOURS = LADYBIRD, paled_if_sick(LADYBIRD, True), mixed(LADYBIRD, DEEP_LEAF, 0.65)
_HUES = 4
_FLAPS = 6
_BOOLEANS = False, True


class BatchRenderer(EntityRenderer):
    """Draws all entities of a kind at once while they look small, and otherwise one by one."""

    def __init__(self) -> None:
        super().__init__()
        # The `choices` below are indexes into these lists, so the order matters: specks first.
        self._aphids = SpriteBatch([APHID_SPECK, AphidFigure()])
        hiding = SpeckFigure(faded(LADYBIRD, 1.5 * HIDDEN_OPACITY))
        ladybirds = product([hue / (_HUES - 1) for hue in range(_HUES)], _BOOLEANS, _BOOLEANS)
        far = [FarLadybirdFigure(hue=h, is_sprinting=a, is_sick=b) for h, a, b in ladybirds]
        self._ladybirds = SpriteBatch([hiding, *far])
        birds = product([flap / _FLAPS for flap in range(_FLAPS)], _BOOLEANS)
        flying = [BirdFigure(stride=flap, is_sick=is_sick) for flap, is_sick in birds]
        self._birds = SpriteBatch([*BIRD_SPECKS, *flying])

    def rows_in(self, entities: Animals | Aphids, area: Box) -> list[int]:
        """List the rows of the entities that reach into an area, or are just leaving it."""
        rows: list[int] = np.flatnonzero(_reach_into(entities, area)).tolist()
        return rows

    def row_of(self, entities: Animals | Aphids, id: int) -> int | None:
        """Find the row of one entity, or return None if it has died."""
        rows = np.flatnonzero(np.asarray(entities.id) == id)
        return int(rows[0]) if len(rows) else None

    def draw_aphids(self, canvas: Canvas, camera: Camera, aphids: Aphids, lag: float) -> None:
        """Draw the aphids."""
        pixels = _mean(aphids.radius) * camera.scale
        if pixels >= DETAIL_RADIUS:
            super().draw_aphids(canvas, camera, aphids, lag)
            return
        visible = _VisibleRows(aphids, camera)
        dx, dy = visible.select(aphids.heading_x), visible.select(aphids.heading_y)
        back = visible.select(aphids.speed) * lag
        x, y = visible.pixels(dx * back, dy * back)
        if pixels < _APHID_DOT:
            side = 1 if pixels < 1 else 2  # Larger dots would hide the animals.
            canvas.dots(x, y, np.zeros(len(x), np.int64), [mixed(APHID, LEAF, 0.3)], side)
        else:
            radius = visible.select(aphids.radius) * camera.scale
            choices = (radius >= SPECK_RADIUS).astype(np.int64)
            self._aphids.stamp(canvas, x, y, choices, radius, np.arctan2(dy, dx))

    def draw_ladybirds(
        self, canvas: Canvas, camera: Camera, ladybirds: Animals, lag: float
    ) -> None:
        """Draw the ladybirds. A batch includes the hidden ones, as faint specks."""
        pixels = _mean(ladybirds.size) * camera.scale
        if pixels >= DETAIL_RADIUS:
            super().draw_ladybirds(canvas, camera, ladybirds, lag)
            return
        visible = _VisibleRows(ladybirds, camera)
        x, y, dx, dy = visible.motion(ladybirds, lag)
        sick, hidden = visible.select(ladybirds.sick), visible.select(ladybirds.hidden)
        if pixels < _LADYBIRD_DOT:
            canvas.dots(x, y, np.maximum(sick, 2 * hidden), _DOT_COLOURS, _dot_side(pixels))
            return
        hue = np.minimum(visible.select(ladybirds.hue) * _HUES, _HUES - 1).astype(np.int64)
        choices = np.where(hidden, 0, 1 + 4 * hue + 2 * visible.select(ladybirds.sprinting) + sick)
        radius = visible.select(ladybirds.radius) * camera.scale
        self._ladybirds.stamp(canvas, x, y, choices, radius, np.arctan2(dy, dx))

    def draw_hidden(self, canvas: Canvas, camera: Camera, ladybirds: Animals, lag: float) -> None:
        """Draw faintly the hidden ladybirds, unless the batch already shows them."""
        pixels = _mean(ladybirds.size) * camera.scale
        if camera.scale >= SHRUB_LAYER_SCALE or pixels >= DETAIL_RADIUS:
            super().draw_hidden(canvas, camera, ladybirds, lag)

    def draw_birds(self, canvas: Canvas, camera: Camera, birds: Animals, lag: float) -> None:
        """Draw the birds."""
        pixels = _mean(birds.size) * camera.scale
        if pixels >= DETAIL_RADIUS:
            super().draw_birds(canvas, camera, birds, lag)
            return
        visible = _VisibleRows(birds, camera)
        x, y, dx, dy = visible.motion(birds, lag)
        if pixels < _BIRD_DOT:
            colours = [speck.colour for speck in BIRD_SPECKS]
            canvas.dots(x, y, visible.select(birds.sick), colours, _dot_side(pixels))
            return
        radius = visible.select(birds.radius) * camera.scale
        flap = (visible.select(birds.age) + visible.select(birds.id)) // 2 % _FLAPS
        choices = visible.select(birds.sick) + (radius >= SPECK_RADIUS) * (2 + 2 * flap)
        self._birds.stamp(canvas, x, y, choices, radius, np.arctan2(dy, dx))


class _VisibleRows:
    """The rows of the entities of one kind that a camera sees."""

    def __init__(self, entities: Animals | Aphids, camera: Camera) -> None:
        self._entities, self._camera = entities, camera
        is_visible = _reach_into(entities, camera.seen)
        self._rows = slice(None) if is_visible.all() else np.flatnonzero(is_visible)

    def select(self, column: Sequence[float]) -> NDArray[Any]:
        """Return the visible rows of one column of the scene."""
        return np.asarray(column)[self._rows]

    def pixels(self, back_x: Floats, back_y: Floats) -> tuple[Floats, Floats]:
        """Return the pixels of the entities, each moved back by so many units."""
        x, y = self.select(self._entities.x) - back_x, self.select(self._entities.y) - back_y
        origin, scale = self._camera.origin, self._camera.scale
        return x * scale + origin.real, y * scale + origin.imag

    def motion(self, animals: Animals, lag: float) -> tuple[Floats, Floats, Floats, Floats]:
        """Return the animals' pixels `lag` of a tick ago, and their velocities."""
        dx, dy = self.select(animals.velocity_x), self.select(animals.velocity_y)
        return *self.pixels(dx * lag, dy * lag), dx, dy


def _dot_side(radius: float) -> int:
    """Return the side, in pixels, of a dot that stands for an entity of that radius."""
    return 1 if radius < 0.6 else 2 if radius < 2 else 3 if radius < 2.5 else 4


def _mean(sizes: Sequence[float]) -> float:
    """Return the mean of some sizes, or 0 if there are none."""
    return float(np.asarray(sizes).sum()) / max(len(sizes), 1)


def _reach_into(entities: Animals | Aphids, area: Box) -> NDArray[np.bool_]:
    """Tell for each entity whether it reaches into an area."""
    left, top, width, height = area.inset(-1.5 * float(np.asarray(entities.radius).max(initial=0)))
    x, y = np.asarray(entities.x), np.asarray(entities.y)
    return (x > left) & (x < left + width) & (y > top) & (y < top + height)
