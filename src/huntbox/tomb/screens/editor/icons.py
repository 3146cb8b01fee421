"""The figure for each of the editor's tools, and the ring that marks a thing."""

import cmath
import math
from dataclasses import dataclass

from huntbox.core.vectors import Vector
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import PAPER, Colour, mixed
from huntbox.drawing.figure import Figure
from huntbox.drawing.painter import Painter
from huntbox.tomb.art.explorer import ExplorerFigure
from huntbox.tomb.art.items import ChestFigure, SandwichFigure
from huntbox.tomb.art.jackal import JackalFigure
from huntbox.tomb.art.locks import KEY_COLOURS, KeyFigure, LockFigure, TrapFigure
from huntbox.tomb.art.mummy import MummyFigure
from huntbox.tomb.art.palette import BAD, DARK_STONE, OUTLINE, SANDSTONE
from huntbox.tomb.art.pharaoh import PharaohFigure
from huntbox.tomb.art.zombie import ZombieFigure
from huntbox.tomb.rules.labyrinth.layout import KeyColour
from huntbox.tomb.screens.editor.tools import Tool

ICON_SIDE = 80
"""An icon fits in a square with this side, in the figures' units."""


@dataclass(frozen=True)
class RingFigure(Figure):
    """A ring round a thing."""

    colour: Colour

    radius = 50

    def draw(self, painter: Painter) -> None:
        """Draw it with a dark edge, so that it shows on any floor."""
        rim = [cmath.rect(43, math.tau * part / 36) for part in range(37)]
        painter.stroke(rim, 10, OUTLINE)
        painter.stroke(rim, 6, self.colour)


@dataclass(frozen=True)
class _ToolFigure(Figure):
    """The icon of a tool that places no figure."""

    tool: Tool
    colour: KeyColour

    radius = 44
    outline = OUTLINE

    def draw(self, painter: Painter) -> None:
        """Draw bricks, a door, a cross or four arrows."""
        if self.tool is Tool.WALL:
            painter.box(-31 - 25j, 62 + 50j, DARK_STONE, 3)
            for row, widths in enumerate(((30, 30), (15, 30, 15), (30, 30))):
                for number, width in enumerate(widths):
                    corner = complex(sum(widths[:number]) - 29, 16 * row - 23)
                    painter.box(corner, complex(width - 2, 14), SANDSTONE, 2)
        elif self.tool is Tool.DOOR:
            colour = KEY_COLOURS[self.colour]
            painter.box(-27 - 29j, 54 + 58j, colour, 5)
            painter.box(-22 - 24j, 44 + 48j, mixed(colour, OUTLINE, 0.5), 3)
            LockFigure(self.colour).draw(painter)
        else:
            for quarter in range(4):
                if self.tool is Tool.ERASER:
                    painter.stroke([0j, (17 + 17j) * 1j**quarter], 10, BAD)
                else:
                    painter.stroke([0j, 20 * 1j**quarter], 6, PAPER)
                    painter.polygon([p * 1j**quarter for p in (32 + 0j, 19 + 11j, 19 - 11j)], PAPER)


_FIGURES: dict[Tool, Figure] = {
    Tool.ZOMBIE: ZombieFigure(),
    Tool.SANDWICH: SandwichFigure(),
    Tool.EXPLORER: ExplorerFigure(),
    Tool.TREASURE: ChestFigure(),
    Tool.TRAP: TrapFigure(),
    Tool.MUMMY: MummyFigure(),
    Tool.JACKAL: JackalFigure(),
    Tool.PHARAOH: PharaohFigure(),
}


def figure_of(tool: Tool, colour: KeyColour) -> Figure:
    """Return the figure of what a tool places, or else the tool's own icon."""
    return (
        KeyFigure(colour) if tool is Tool.KEY else _FIGURES.get(tool) or _ToolFigure(tool, colour)
    )


def draw_icon(canvas: Canvas, tool: Tool, colour: KeyColour, middle: Vector, side: float) -> None:
    """Draw a tool's icon in a square of so many pixels. The pharaoh is too tall for his scale."""
    scale = side / ICON_SIDE * (0.72 if tool is Tool.PHARAOH else 1)
    canvas.stamp_figure(figure_of(tool, colour), middle, scale)
