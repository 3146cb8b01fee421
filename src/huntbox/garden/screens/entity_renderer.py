"""Drawing the aphids and the animals in view, between one tick and the next."""

from collections.abc import Iterator, Sequence

from huntbox.core.vectors import Vector
from huntbox.drawing.box import Box
from huntbox.drawing.camera import Camera
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.sprite_factory import stepped
from huntbox.drawing.sprites import Sprite
from huntbox.garden.art.marks import HaloFigure
from huntbox.garden.scene import Animals, Aphids
from huntbox.garden.screens.colouring import Tints
from huntbox.garden.screens.poses import animal_pose, aphid_pose, position_of

HIDDEN_OPACITY = 0.3  # of an animal that a shrub hides
_GROWING_TICKS = 6  # ticks in which a new aphid reaches its size
_FEW_APHIDS = 12  # With fewer, each has a halo. Halos fade in, so that they never flicker.
_HALO_RADIUS = 1.7  # in radii of its aphid


class EntityRenderer:
    """Draws living things one by one, each as it was `lag` (0 to 1) of a tick ago."""

    def __init__(self) -> None:
        # Most aphids sit still, so the sprites of the last frame can be used again.
        self._still_aphids: dict[tuple[float, float, float], Sprite] = {}

    def rows_in(self, entities: Animals | Aphids, area: Box) -> list[int]:
        """List the rows of the entities that reach into an area, or are just leaving it."""
        left, top, width, height = area.inset(-1.5 * max(entities.radius, default=0))
        right, bottom = left + width, top + height
        return [
            row
            for row, (x, y) in enumerate(zip(entities.x, entities.y, strict=True))
            if left < x < right and top < y < bottom
        ]

    def rows_with(self, column: Sequence[int], value: int) -> list[int]:
        """List the rows in which a column of the scene has a value."""
        return [row for row, other in enumerate(column) if other == value]

    def row_of(self, entities: Animals | Aphids, id: int) -> int | None:
        """Find the row of one entity, or return None if it has died."""
        return next(iter(self.rows_with(entities.id, id)), None)

    def draw_aphids(
        self, canvas: Canvas, camera: Camera, aphids: Aphids, lag: float, tick: int
    ) -> None:
        """Draw the aphids. One that comes after the start grows to its size over a few ticks."""
        if len(aphids) < _FEW_APHIDS:
            _draw_halos(canvas, camera, aphids, lag)
        stamps, scale, still_aphids = [], camera.scale, {}
        grown_age = min(_GROWING_TICKS, tick)
        for row in self.rows_in(aphids, camera.seen):
            pixels = aphids.radius[row] * scale
            if aphids.age[row] < grown_age:
                pixels *= 0.5 + 0.5 * aphids.age[row] / _GROWING_TICKS
            key = pixels, aphids.heading_x[row], aphids.heading_y[row]
            sprite = None if aphids.speed[row] else self._still_aphids.get(key)
            if sprite is None:
                figure, degrees = aphid_pose(aphids, row, lag, pixels)
                sprite = canvas.sprites.turned(figure, stepped(pixels), degrees)
            if not aphids.speed[row]:
                still_aphids[key] = sprite
            stamps.append((sprite, camera.to_pixels(position_of(aphids, row, lag))))
        # Once the painting time is spent, some sprites may be blurred, so none is kept.
        self._still_aphids = {} if canvas.sprites.budget.is_spent else still_aphids
        canvas.stamp_all(stamps)

    def draw_animals(
        self, canvas: Canvas, camera: Camera, animals: Animals, lag: float, tints: Tints | None
    ) -> None:
        """Draw the animals of one species that are not hidden."""
        rows = [row for row in self.rows_in(animals, camera.seen) if not animals.hidden[row]]
        canvas.stamp_all(_stamps(canvas, camera, animals, rows, lag, tints))

    def draw_hidden(
        self, canvas: Canvas, camera: Camera, animals: Animals, lag: float, tints: Tints | None
    ) -> None:
        """Draw faintly the animals of one species that shrubs hide."""
        rows = [row for row in self.rows_in(animals, camera.seen) if animals.hidden[row]]
        for sprite, at in _stamps(canvas, camera, animals, rows, lag, tints):
            canvas.stamp(sprite, at, HIDDEN_OPACITY)


def _draw_halos(canvas: Canvas, camera: Camera, aphids: Aphids, lag: float) -> None:
    """Draw a halo under each aphid, at full strength once there are half of `_FEW_APHIDS`."""
    opacity = min(2 - 2 * len(aphids) / _FEW_APHIDS, 1.0)
    for row, radius in enumerate(aphids.radius):
        halo = canvas.sprites.turned(HaloFigure(), stepped(_HALO_RADIUS * radius * camera.scale))
        canvas.stamp(halo, camera.to_pixels(position_of(aphids, row, lag)), opacity)


def _stamps(
    canvas: Canvas,
    camera: Camera,
    animals: Animals,
    rows: list[int],
    lag: float,
    tints: Tints | None,
) -> Iterator[tuple[Sprite, Vector]]:
    """Yield the sprite of each of these animals, with its pixel."""
    for row in rows:
        pixels = stepped(animals.radius[row] * camera.scale)
        tint = tints.palette[tints.choices[row]] if tints else None
        figure, degrees = animal_pose(animals, row, lag, pixels, tint)
        at = camera.to_pixels(position_of(animals, row, lag))
        yield canvas.sprites.turned(figure, pixels, degrees), at
