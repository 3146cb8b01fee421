"""The column of tools beside a labyrinth, in the desktop's editor."""

from collections.abc import Callable
from functools import partial

from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import GOLD, INK, MUTED, PAPER, faded
from huntbox.drawing.widgets.buttons import Buttons
from huntbox.tomb.art.locks import LockFigure
from huntbox.tomb.rules.labyrinth.layout import KeyColour
from huntbox.tomb.screens.editor.field import EditField
from huntbox.tomb.screens.editor.icons import draw_icon
from huntbox.tomb.screens.editor.tools import TOOL_KEYS, Tool

_WIDTH, _ROW = 164, 48  # points
_HEIGHT = (len(Tool) + 2) * _ROW


def draw_palette(canvas: Canvas, box: Box, field: EditField, buttons: Buttons) -> Box:
    """Draw the tools and colours down the left of a box, and return the rest of the box."""
    point = min(box.width / 1024, box.height / _HEIGHT)
    canvas, width = canvas.with_density(point), round(_WIDTH * point)
    canvas.fill(INK, box._replace(width=width))

    def draw_choice(area: Box, action: Callable[[], object], *, is_chosen: bool) -> None:
        """Make an area clickable, and light it if it is chosen or pointed at."""
        if buttons.add_area(area, action) or is_chosen:
            canvas.fill(faded(GOLD, 0.3) if is_chosen else faded(PAPER, 0.1), area, 7 * point)

    row = Box(box.left + 8 * point, box.top, width - 16 * point, (_ROW - 3) * point)
    for tool in field.tools:
        draw_choice(row, partial(field.choose, tool), is_chosen=tool is field.tool)
        left = row.centre - row.width / 2
        draw_icon(canvas, tool, field.labyrinth.colour, left + 25 * point, 42 * point)
        ink = GOLD if tool is field.tool else PAPER
        canvas.text(tool, left + 52 * point, 14, ink, anchor="midleft", bold=True)
        right = left + row.width - 14 * point
        canvas.text(TOOL_KEYS[tool].upper(), right, 12, MUTED, anchor="center")
        row = row._replace(top=row.top + _ROW * point)
    title = row.corner + (4 + 20j) * point
    canvas.text("Key and door colour", title, 12, MUTED, anchor="midleft")
    canvas.text("O", title + row.width - 18 * point, 12, MUTED, anchor="center")
    side = row.width / len(KeyColour)
    for number, colour in enumerate(KeyColour):
        area = Box(row.left + number * side, row.top + 34 * point, side, side)
        draw_choice(
            area, partial(field.choose_colour, colour), is_chosen=colour is field.labyrinth.colour
        )
        canvas.stamp_figure(LockFigure(colour), area.centre, 0.8 * point)
    return Box(box.left + width, box.top, max(box.width - width, 1), box.height)
