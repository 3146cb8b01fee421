"""What the editor asks of the part that shows a level and follows the pointer."""

from typing import Protocol

from huntbox.core.vectors import Vector
from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.input import Click
from huntbox.tomb.screens.editor.tools import Tool


class EditSurface(Protocol):
    """There is one for a single room, and one for a labyrinth. A change may raise `BadInput`."""

    @property
    def is_dragging(self) -> bool:
        """Whether a press has begun a drag."""

    def fit(self) -> None:
        """Show the whole level."""

    def press(self, click: Click, tool: Tool) -> None:
        """Use a tool, and start a drag if it has one."""

    def move(self, pixel: Vector) -> None:
        """Carry on with any drag."""

    def release(self) -> None:
        """End any drag."""

    def delete_at(self, pixel: Vector) -> None:
        """Delete what is at a pixel, if anything is."""

    def draw(
        self,
        canvas: Canvas,
        box: Box,
        pointer: Vector,
        tool: Tool,
        route: tuple[Vector, ...],
        seconds: float,
    ) -> None:
        """Draw the level in a box, with a route and what the tool would act on."""
