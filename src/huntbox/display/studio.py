"""The studio: it paints a figure's parts once, then joins, turns, scales and shades them."""

import math
import time
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache, partial

import pygame

from huntbox.core.vectors import Vector
from huntbox.display.canvas import Canvas
from huntbox.display.painter import Painter
from huntbox.display.sprites import SUPERSAMPLING, Sprite, SpriteCache, paint

SUNLIGHT = complex(0.6, 0.8)  # the way that shadows fall
_SHEETS = (8, 16, 32, 64, 112, 176, 256)  # radii, in pixels, at which parts are painted
_LARGE_SHEET = 100  # From here up, full supersampling would stall a frame and hardly show.
_ROUGH_SHEET = 64
_OVERDRAFT = 0.008  # seconds
_SHADOW = (6, 18, 16, 105)


class Figure(ABC):
    """Art that faces along +x and lies within 1 of its origin. Equal figures look the same."""

    @abstractmethod
    def draw(self, painter: Painter) -> None:
        """Draw the figure in its own coordinates."""

    def parts(self) -> Sequence["Figure"]:
        """Return the pieces that can be painted apart, the lowest first."""
        return (self,)

    def stand_in(self) -> "Figure":
        """Return a figure much like this that many share, to show while there is no time."""
        return self

    @property
    def lift(self) -> float:
        """How far its shadow falls from it, in its own units. 0 is no shadow."""
        return 0.0


class JointedFigure(Figure):
    """A figure whose parts change separately, so that a new pose needs little new painting."""

    @abstractmethod
    def parts(self) -> Sequence[Figure]:
        """Return the pieces, the lowest first."""

    def draw(self, painter: Painter) -> None:
        """Draw each part over the one before."""
        for part in self.parts():
            part.draw(painter)


class Allowance:
    """The time that one frame may spend on new art. It has no end until it is first renewed."""

    def __init__(self) -> None:
        self._left = math.inf
        self._charged_until = -math.inf

    @property
    def is_spent(self) -> bool:
        """Whether further painting must wait for another frame."""
        return self._left <= 0

    @property
    def is_overdrawn(self) -> bool:
        """Whether even small, rough paintings have taken all the time that they may."""
        return self._left <= -_OVERDRAFT

    def renew(self, seconds: float) -> None:
        """Begin a frame with this much time."""
        self._left = seconds

    def spend_since(self, began: float) -> None:
        """Charge for work begun at that `time.perf_counter`, but for none of it twice."""
        now = time.perf_counter()
        self._left -= now - max(began, self._charged_until)
        self._charged_until = now


class Studio:
    """Makes sprites of figures, and keeps a bounded number of them."""

    def __init__(self) -> None:
        self.allowance = Allowance()
        self._parts = SpriteCache(48)
        self._sprites = SpriteCache(96)

    def finished(self, figure: Figure, radius: float, degrees: float = 0.0) -> Sprite | None:
        """Return the figure at `radius` pixels, or None if painting it must wait for a frame."""
        key, sheet = (figure, radius, degrees), _sheet_for(radius, degrees)
        if key not in self._sprites:
            for part in reversed(figure.parts()):  # The uppermost show most, so they go first.
                if (part, sheet) not in self._parts:
                    if self.allowance.is_spent:
                        return None
                    self._painted(part, sheet)
            if radius > sheet and not degrees and self.allowance.is_spent:
                return None  # Merely stretching so large a picture takes time.
        return self._sprites.get(key, lambda: self._made(figure, radius, degrees, sheet))

    def sprite(self, figure: Figure, radius: float, degrees: float = 0.0) -> Sprite:
        """Return the figure at once: blurred, from a smaller painting, if there is no time."""
        if sprite := self.finished(figure, radius, degrees):
            return sprite
        if self.allowance.is_overdrawn and not all(map(self._sheets_of, figure.parts())):
            figure = figure.stand_in()
        sheet = _sheet_for(radius, degrees)
        if not any((part, sheet) in self._parts for part in figure.parts()[1:]):
            sheet = min(sheet, _ROUGH_SHEET)
        rough = partial(self._made, figure, radius, degrees, sheet)
        return self._sprites.get((figure, radius, degrees, sheet), rough)

    def _made(self, figure: Figure, radius: float, degrees: float, sheet: int) -> Sprite:
        """Join the figure's parts, then turn and scale the whole, and lay it on its shadow."""
        began, size = time.perf_counter(), min(radius, sheet)
        parts = [self._nearest(part, sheet) for part in figure.parts()]
        sprite = _turned(parts, sheet, size / sheet, degrees)
        if figure.lift:
            sprite = _shaded(sprite, figure.lift * size)
        _keep_within(sprite, size)
        if radius > size:
            sprite = sprite.resized(radius / size)
            self.allowance.spend_since(began)
        elif sheet < _LARGE_SHEET:  # Clear margins cost time on every frame.
            sprite = _cropped(sprite, sprite.surface.get_bounding_rect(3))
        return sprite

    def _nearest(self, part: Figure, sheet: int) -> Sprite:
        """Return a part at one radius, stretching it from another rather than painting it."""
        if (part, sheet) in self._parts:
            return self._painted(part, sheet)
        ready = self._sheets_of(part)
        other = ready[-1] if ready else min(sheet, _SHEETS[1 if sheet < _ROUGH_SHEET else 2])
        return self._painted(part, other).resized(sheet / other)

    def _sheets_of(self, part: Figure) -> list[int]:
        """List the radii at which a part is already painted."""
        return [sheet for sheet in _SHEETS if (part, sheet) in self._parts]

    def _painted(self, part: Figure, sheet: int) -> Sprite:
        """Return a part at one radius, painting it if need be."""
        began = time.perf_counter()
        smoothing = SUPERSAMPLING if sheet < _LARGE_SHEET else 2
        sprite = self._parts.get((part, sheet), partial(paint, part.draw, 1.0, sheet, smoothing))
        self.allowance.spend_since(began)
        return sprite


@cache
def shared_studio() -> Studio:
    """Return the one studio of this process, so that a new scene starts with its art ready."""
    return Studio()


def stamp_all(canvas: Canvas, stamps: Iterable[tuple[Sprite, Vector]]) -> None:
    """Lay many sprites, each with its anchor on a point, faster than one by one."""
    canvas.surface.fblits(
        [
            (surface, (round(at.real - anchor.real), round(at.imag - anchor.imag)))
            for (surface, anchor), at in stamps
        ]
    )


def stepped(radius: float) -> float:
    """Round a radius in pixels down to one of a few sizes, so that sprites are shared."""
    if radius < 12:
        return max(int(radius * 2) / 2, 1.0)
    step = 1 << max(int(radius).bit_length() - 5, 0)
    return radius // step * step


@lru_cache(maxsize=4096)
def _sheet_for(radius: float, degrees: float) -> int:
    """Choose a radius to paint at: a little over the one to be shown, since turning blurs."""
    largest = _SHEETS[-2] if degrees else _SHEETS[-1]  # The largest is too slow to turn.
    return next((sheet for sheet in _SHEETS[:-1] if sheet >= 1.15 * radius), largest)


def _keep_within(sprite: Sprite, radius: float) -> None:
    """Rub out whatever of a shadow or a blur has strayed outside the figure's circle."""
    stencil = _stencil(sprite.surface.size, sprite.anchor, radius)
    sprite.surface.blit(stencil, special_flags=pygame.BLEND_RGBA_MIN)


@lru_cache(maxsize=32)
def _stencil(size: tuple[int, int], centre: Vector, radius: float) -> pygame.Surface:
    """Return a white sheet that is clear but for one disc."""
    stencil = pygame.Surface(size, pygame.SRCALPHA)
    stencil.fill((255, 255, 255, 0))
    pygame.draw.circle(stencil, (255, 255, 255), (round(centre.real), round(centre.imag)), radius)
    return stencil


def _cropped(sprite: Sprite, area: pygame.Rect) -> Sprite:
    """Return one area of a sprite."""
    area = area.clip(sprite.surface.get_rect())
    return Sprite(sprite.surface.subsurface(area).copy(), sprite.anchor - complex(*area.topleft))


def _turned(parts: Sequence[Sprite], radius: int, scale: float, degrees: float) -> Sprite:
    """Lay parts of one radius on each other, and turn and shrink them about their origin."""
    half = radius + 4
    whole = pygame.Surface((2 * half, 2 * half), pygame.SRCALPHA)
    for surface, anchor in parts:
        whole.blit(surface, (round(half - anchor.real), round(half - anchor.imag)))
    if degrees and scale >= 0.4:
        whole = pygame.transform.rotozoom(whole, -degrees, scale)
    else:  # `rotozoom` skips pixels when it shrinks a great deal.
        whole = pygame.transform.rotozoom(whole, -degrees, 1) if degrees else whole
        side = 2 * max(round(whole.width * scale / 2), 1)
        whole = pygame.transform.smoothscale(whole, (side, side))
    side = 2 * math.ceil(half * scale)  # Turning adds corners, which are empty.
    circle = pygame.Rect(0, 0, side, side).move_to(center=whole.get_rect().center)
    return _cropped(Sprite(whole, complex(*whole.size) / 2), circle)


def _shaded(sprite: Sprite, lift: float) -> Sprite:
    """Return the sprite over its own outline, darkened, softened and moved `lift` pixels."""
    surface, fall = sprite.surface, SUNLIGHT * lift
    shrink = min(max(lift / 2, 1.0), 6.0)
    small = max(round(surface.width / shrink), 1), max(round(surface.height / shrink), 1)
    shadow = pygame.transform.smoothscale(surface, small)
    shadow.fill((0, 0, 0, _SHADOW[3]), special_flags=pygame.BLEND_RGBA_MULT)
    shadow.fill(_SHADOW[:3], special_flags=pygame.BLEND_RGB_ADD)
    if shrink > 1:
        shadow = pygame.transform.smoothscale(pygame.transform.box_blur(shadow, 1), surface.size)
    whole = pygame.Surface(surface.size, pygame.SRCALPHA)
    whole.blit(shadow, (round(fall.real), round(fall.imag)))
    whole.blit(surface)
    return Sprite(whole, sprite.anchor)
