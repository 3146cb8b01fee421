"""Drawing a crowded garden quickly, with NumPy. `EntityRenderer` works without NumPy."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from huntbox.drawing.box import Box
from huntbox.drawing.camera import Camera
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import Colour, faded, mixed
from huntbox.drawing.figure import Figure
from huntbox.drawing.sprite_batch import Floats, Integers, SpriteBatch
from huntbox.garden.art.animal import MIDDLE_HUE
from huntbox.garden.art.aphid import AphidFigure
from huntbox.garden.art.bodies import BODIES, Body, colour_of
from huntbox.garden.art.marks import SpeckFigure
from huntbox.garden.art.palette import APHID, DEEP_LEAF, LEAF, paled_if_sick
from huntbox.garden.art.scenery import SHRUB_LAYER_SCALE
from huntbox.garden.scene import Animals, Aphids, SpeciesInfo
from huntbox.garden.screens.colouring import Tints
from huntbox.garden.screens.entity_renderer import HIDDEN_OPACITY, EntityRenderer
from huntbox.garden.screens.poses import (
    APHID_SPECK,
    DETAIL_RADIUS,
    FAR_HUES,
    SPECK_RADIUS,
    far_figure,
    speck,
)

_APHID_DOT = 1.8  # pixels. Below this radius no shape can be seen, and a plain dot shows best.
_BOOLEANS = False, True
_HIDDEN, _SPECK, _FIRST_FAR = range(3)  # the order of the figures of one colour, in a batch


class BatchRenderer(EntityRenderer):
    """Draws all entities of a kind at once while they look small, and otherwise one by one."""

    def __init__(self) -> None:
        super().__init__()
        self._aphids = SpriteBatch([APHID_SPECK, AphidFigure()])
        self._batches: dict[
            tuple[int, tuple[Colour, ...]], SpriteBatch
        ] = {}  # by species and tints

    def rows_in(self, entities: Animals | Aphids, area: Box) -> list[int]:
        """List the rows of the entities that reach into an area, or are just leaving it."""
        rows: list[int] = np.flatnonzero(_reach_into(entities, area)).tolist()
        return rows

    def rows_with(self, column: Sequence[int], value: int) -> list[int]:
        """List the rows in which a column of the scene has a value."""
        rows: list[int] = np.flatnonzero(np.asarray(column) == value).tolist()
        return rows

    def draw_aphids(
        self, canvas: Canvas, camera: Camera, aphids: Aphids, lag: float, tick: int
    ) -> None:
        """Draw the aphids."""
        pixels = _mean(aphids.radius) * camera.scale
        if pixels >= DETAIL_RADIUS:
            super().draw_aphids(canvas, camera, aphids, lag, tick)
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

    def draw_animals(
        self, canvas: Canvas, camera: Camera, animals: Animals, lag: float, tints: Tints | None
    ) -> None:
        """Draw the animals of one species. A batch includes the hidden ones, as faint specks."""
        species, pixels = animals.species, _mean(animals.size) * camera.scale
        if pixels >= DETAIL_RADIUS or not len(animals):
            super().draw_animals(canvas, camera, animals, lag, tints)
            return
        body, visible = BODIES[species.body], _VisibleRows(animals, camera)
        x, y, dx, dy = visible.motion(animals, lag)
        if pixels < body.dot_radius:
            canvas.dots(x, y, *_dot_colours(animals, visible, tints), _dot_side(pixels))
            return
        palette = tints.palette if tints else ()
        if (key := (species.number, palette)) not in self._batches:
            self._batches[key] = SpriteBatch(list(_figures(species, palette)))
        radius = visible.select(animals.radius) * camera.scale
        choices = _figure_choices(animals, body, visible, radius, tints)
        self._batches[key].stamp(canvas, x, y, choices, radius, np.arctan2(dy, dx))

    def draw_hidden(
        self, canvas: Canvas, camera: Camera, animals: Animals, lag: float, tints: Tints | None
    ) -> None:
        """Draw faintly the hidden animals, unless the batch already shows them."""
        pixels = _mean(animals.size) * camera.scale
        if camera.scale >= SHRUB_LAYER_SCALE or pixels >= DETAIL_RADIUS:
            super().draw_hidden(canvas, camera, animals, lag, tints)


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


def _dot_colours(
    animals: Animals, visible: _VisibleRows, tints: Tints | None
) -> tuple[Integers, Sequence[Colour]]:
    """Return an index for each dot, and the colours: its tint, or else well, sick or hidden."""
    if tints:
        return visible.select(memoryview(tints.choices)), tints.palette
    colour = colour_of(animals.species)
    choices = np.maximum(visible.select(animals.sick), 2 * visible.select(animals.hidden))
    return choices, (colour, paled_if_sick(colour, True), mixed(colour, DEEP_LEAF, 0.65))


def _figures(species: SpeciesInfo, palette: Sequence[Colour]) -> Iterator[Figure]:
    """Yield the figures of a batch, in the order in which `_figure_choices` counts them."""
    name, body = species.body, BODIES[species.body]
    hues = [hue / (FAR_HUES - 1) for hue in range(FAR_HUES)] if body.has_looks else [MIDDLE_HUE]
    coats: list[tuple[tuple[Colour, ...], float, bool]]
    coats = [((tint,), MIDDLE_HUE, False) for tint in palette]
    for colours, hue, is_sick in coats or product([species.colours], hues, _BOOLEANS):
        plain = speck(name, colours, is_sick)
        yield from (SpeckFigure(faded(plain.colour, 1.5 * HIDDEN_OPACITY)), plain)
        for is_sprinting, stride in product(_BOOLEANS, range(body.far_strides)):
            pose = is_sprinting and body.has_looks, stride / body.far_strides
            yield far_figure(name, colours, hue, is_sick, *pose)


def _figure_choices(
    animals: Animals, body: Body, visible: _VisibleRows, radius: Floats, tints: Tints | None
) -> Integers:
    """Return the index of each visible animal's figure: by its colour, and then by its pose."""
    select, strides = visible.select, body.far_strides
    coats = select(memoryview(tints.choices) if tints else animals.sick).astype(np.int64)
    if body.has_looks and not tints:
        coats += 2 * np.minimum(select(animals.hue) * FAR_HUES, FAR_HUES - 1).astype(np.int64)
    poses = _FIRST_FAR + strides * select(animals.sprinting)
    if strides > 1:
        covered = select(animals.covered) / select(animals.size)
        poses += (covered * (strides / body.stride)).astype(np.int64) % strides
    poses[radius < body.speck_radius] = _SPECK
    poses[select(animals.hidden) != 0] = _HIDDEN
    choices: Integers = coats * (_FIRST_FAR + 2 * strides) + poses
    return choices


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
