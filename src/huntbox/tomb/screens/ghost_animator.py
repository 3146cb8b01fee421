"""Poses the ghost of an earlier run, from nothing but its positions."""

from huntbox.core.vectors import Vector
from huntbox.drawing.colours import Colour
from huntbox.tomb.art.explorer import STRIDE_POSES, ExplorerFigure
from huntbox.tomb.screens.pictures import EntityKind
from huntbox.tomb.screens.renderer import Drawable

_TINT: Colour = (170, 226, 255)
_STRIDE = 10  # how far it walks in one pose


class GhostAnimator:
    """The ghost faces the way in which it last moved, and strides as it moves."""

    def __init__(self) -> None:
        self._position: Vector | None = None
        self._walked, self._looks_left = 0.0, False

    def at(self, position: Vector) -> Drawable:
        """Return the ghost, pale and see-through, now that it has come to this position."""
        moved = 0j if self._position is None else position - self._position
        self._position, self._walked = position, self._walked + abs(moved)
        if abs(moved.real) > 0.3:
            self._looks_left = moved.real < 0
        stride = int(self._walked / _STRIDE) % STRIDE_POSES if moved else None
        figure = ExplorerFigure(self._looks_left, stride)
        return Drawable(EntityKind.PLAYER, figure, position, 0.45, _TINT, 0.35)
