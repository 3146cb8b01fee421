"""Making sprites from figures, and keeping those that were last used."""

import time
from collections.abc import Callable, Hashable
from functools import lru_cache, partial

from huntbox.drawing.colours import Colour
from huntbox.drawing.figure import SUNLIGHT, Figure
from huntbox.drawing.frame_budget import FrameBudget
from huntbox.drawing.sprites import Sprite, SpriteCache, SpriteMaker

_PART_SIZES = (8, 16, 32, 64, 112, 176, 256)  # radii, in pixels, at which parts are painted
_LARGE = 100  # From this size up, full smoothing would stall a frame and hardly show.
_ROUGH = 64  # the largest size of a picture made in a hurry
_SHADOW = (6, 18, 16, 105)
_OUTLINE_WIDTH = 1.4  # units


class SpriteFactory:
    """Gives the sprite for a figure, in one of two ways.

    `upright` paints a figure at the exact scale, which is sharpest, and suits a fixed view.
    `turned` paints each part at a few sizes only, and then joins, turns and scales the parts.
    That suits many poses and a view that zooms, and it keeps to the `budget`.
    """

    def __init__(self, maker: SpriteMaker) -> None:
        self.budget = FrameBudget()
        self._maker = maker
        self._parts = SpriteCache(48)
        self._sprites = SpriteCache(96)

    def cached(self, key: Hashable, make: Callable[[], Sprite]) -> Sprite:
        """Keep a sprite that is no figure, such as a backdrop. `make` is called if it is gone."""
        return self._sprites.get(key, make)

    def upright(self, figure: Figure, scale: float) -> Sprite:
        """Return the figure, with any outline, at `scale` pixels a unit."""
        return self._sprites.get((figure, scale), lambda: self._make_upright(figure, scale))

    def silhouette(self, figure: Figure, scale: float, colour: Colour) -> Sprite:
        """Return the shape of the upright figure in one colour."""
        key = figure, scale, colour
        return self._sprites.get(key, lambda: self.upright(figure, scale).silhouette(colour))

    def turned_if_ready(self, figure: Figure, radius: float, degrees: float = 0.0) -> Sprite | None:
        """Return the figure at `radius` pixels, or None if painting it must wait for a frame."""
        key = figure, radius, degrees
        if sprite := self._sprites.find(key):
            return sprite
        size = _part_size_for(radius, degrees)
        for part in reversed(figure.parts()):  # The uppermost show most, so they go first.
            if (part, size) not in self._parts:
                if self.budget.is_spent:
                    return None
                self._painted_part(part, size)
        if radius > size and not degrees and self.budget.is_spent:
            return None  # Merely stretching so large a picture takes time.
        return self._sprites.get(key, lambda: self._make_turned(figure, radius, degrees, size))

    def turned(self, figure: Figure, radius: float, degrees: float = 0.0) -> Sprite:
        """Return the figure at once: blurred, from a smaller painting, if there is no time."""
        if sprite := self.turned_if_ready(figure, radius, degrees):
            return sprite
        if self.budget.is_overrun and not all(map(self._sizes_of, figure.parts())):
            figure = figure.stand_in()
        size = _part_size_for(radius, degrees)
        if not any((part, size) in self._parts for part in figure.parts()[1:]):
            size = min(size, _ROUGH)
        rough = partial(self._make_turned, figure, radius, degrees, size)
        return self._sprites.get((figure, radius, degrees, size), rough)

    def _make_upright(self, figure: Figure, scale: float) -> Sprite:
        """Paint a whole figure, and add its outline."""
        sprite = self._maker.paint(figure.draw, figure.radius, scale)
        return sprite.outlined(figure.outline, _OUTLINE_WIDTH * scale) if figure.outline else sprite

    def _make_turned(self, figure: Figure, radius: float, degrees: float, size: int) -> Sprite:
        """Join the figure's parts, then turn and scale the whole, and add its shadow."""
        began, shown = time.perf_counter(), min(radius, size)
        parts = [self._part_or_stretched(part, size) for part in figure.parts()]
        sprite = self._maker.join(parts, size, shown / size, degrees)
        if figure.lift:
            sprite = sprite.shadowed(_SHADOW, SUNLIGHT, figure.lift * shown)
        sprite = sprite.within_circle(shown)  # A shadow or a blur may have strayed outside.
        if radius > shown:
            sprite = sprite.resized(radius / shown)
            self.budget.spend_since(began)
        elif size < _LARGE:
            sprite = sprite.trimmed()
        return sprite

    def _part_or_stretched(self, part: Figure, size: int) -> Sprite:
        """Return a part at one size, stretching it from another rather than painting it."""
        if (part, size) in self._parts:
            return self._painted_part(part, size)
        ready = self._sizes_of(part)
        other = ready[-1] if ready else min(size, _PART_SIZES[1 if size < _ROUGH else 2])
        return self._painted_part(part, other).resized(size / other)

    def _sizes_of(self, part: Figure) -> list[int]:
        """List the sizes at which a part is already painted."""
        return [size for size in _PART_SIZES if (part, size) in self._parts]

    def _painted_part(self, part: Figure, size: int) -> Sprite:
        """Return a part at one size, painting it if need be."""
        began = time.perf_counter()
        paint = partial(self._maker.paint, part.draw, part.radius, size / part.radius)
        sprite = self._parts.get((part, size), lambda: paint(size >= _LARGE))
        self.budget.spend_since(began)
        return sprite


def stepped(radius: float) -> float:
    """Round a radius in pixels down to one of a few sizes, so that sprites are shared."""
    if radius < 12:
        return max(int(radius * 2) / 2, 1.0)
    step = 1 << max(int(radius).bit_length() - 5, 0)
    return radius // step * step


@lru_cache(maxsize=4096)
def _part_size_for(radius: float, degrees: float) -> int:
    """Choose a radius to paint at: a little over the one to be shown, since turning blurs."""
    largest = _PART_SIZES[-2] if degrees else _PART_SIZES[-1]  # The largest is too slow to turn.
    return next((size for size in _PART_SIZES[:-1] if size >= 1.15 * radius), largest)
