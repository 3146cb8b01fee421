"""The cast: every living thing in view, drawn between one tick and the next."""

from collections.abc import Callable, Iterable

from huntbox.core.vectors import Vector
from huntbox.drawing.box import Box
from huntbox.drawing.camera import Camera
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.sprite_factory import stepped
from huntbox.drawing.sprites import Sprite
from huntbox.garden.scene import Animals, Aphids
from huntbox.garden.screens.poses import Pose, aphid_pose, bird_pose, ladybird_pose, place_of

GLIMPSE = 0.3  # the opacity of a ladybird that a shrub hides
_SWELLING = 6  # ticks in which a new aphid reaches its size


class Cast:
    """Draws things one by one, each in its own pose. `lag` is how much of a tick ago."""

    def __init__(self) -> None:
        # Most aphids sit still, so the sprites of the last frame serve again.
        self._resting: dict[tuple[float, float, float], Sprite] = {}

    def rows_in(self, things: Animals | Aphids, area: Box) -> list[int]:
        """List the rows of the things that reach into an area, or are just leaving it."""
        left, top, width, height = area.inset(-1.5 * max(things.radius, default=0))
        right, bottom = left + width, top + height
        return [
            row
            for row, (x, y) in enumerate(zip(things.x, things.y, strict=True))
            if left < x < right and top < y < bottom
        ]

    def row_of(self, things: Animals | Aphids, id: int) -> int | None:
        """Find the row of one thing, if it still lives."""
        return next((row for row, found in enumerate(things.id) if found == id), None)

    def draw_aphids(self, canvas: Canvas, camera: Camera, aphids: Aphids, lag: float) -> None:
        """Draw the aphids, which swell into view when they are new."""
        stamps, scale, resting = [], camera.scale, {}
        for row in self.rows_in(aphids, camera.seen):
            pixels = aphids.radius[row] * scale
            if aphids.age[row] < _SWELLING:
                pixels *= 0.5 + 0.5 * aphids.age[row] / _SWELLING
            key = pixels, aphids.heading_x[row], aphids.heading_y[row]
            sprite = None if aphids.speed[row] else self._resting.get(key)
            if sprite is None:
                figure, degrees = aphid_pose(aphids, row, lag, pixels)
                sprite = canvas.sprites.turned(figure, stepped(pixels), degrees)
            if not aphids.speed[row]:
                resting[key] = sprite
            stamps.append((sprite, camera.to_pixels(place_of(aphids, row, lag))))
        self._resting = {} if canvas.sprites.budget.is_spent else resting  # Some may be rough.
        canvas.stamp_all(stamps)

    def draw_ladybirds(
        self, canvas: Canvas, camera: Camera, ladybirds: Animals, lag: float
    ) -> None:
        """Draw the ladybirds that are in the open."""
        rows = [row for row in self.rows_in(ladybirds, camera.seen) if not ladybirds.hidden[row]]
        canvas.stamp_all(self._stamps(canvas, camera, ladybirds, rows, lag, ladybird_pose))

    def draw_hidden(self, canvas: Canvas, camera: Camera, ladybirds: Animals, lag: float) -> None:
        """Give a glimpse, through the leaves, of the ladybirds that shrubs hide."""
        rows = [row for row in self.rows_in(ladybirds, camera.seen) if ladybirds.hidden[row]]
        for sprite, at in self._stamps(canvas, camera, ladybirds, rows, lag, ladybird_pose):
            canvas.stamp(sprite, at, GLIMPSE)

    def draw_birds(self, canvas: Canvas, camera: Camera, birds: Animals, lag: float) -> None:
        """Draw the birds."""
        rows = self.rows_in(birds, camera.seen)
        canvas.stamp_all(self._stamps(canvas, camera, birds, rows, lag, bird_pose))

    def _stamps(
        self,
        canvas: Canvas,
        camera: Camera,
        animals: Animals,
        rows: Iterable[int],
        lag: float,
        pose: Callable[[Animals, int, float, float], Pose],
    ) -> Iterable[tuple[Sprite, Vector]]:
        """Yield the sprite of each of these animals, with its pixel."""
        for row in rows:
            pixels = stepped(animals.radius[row] * camera.scale)
            figure, degrees = pose(animals, row, lag, pixels)
            at = camera.to_pixels(place_of(animals, row, lag))
            yield canvas.sprites.turned(figure, pixels, degrees), at
