"""Text that is drawn on the garden: tags, notices and times."""

from collections.abc import Sequence

from huntbox.core.vectors import Vector
from huntbox.core.wording import minutes_and_seconds
from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import MUTED, PAPER, Colour, faded
from huntbox.garden.art.palette import NIGHT
from huntbox.garden.rules.constants import TICKS_PER_SECOND

CARD_MARGIN = 12  # points round a card in a corner of the garden, and inside it


def for_cards(canvas: Canvas, viewport: Box, height: float = 0) -> Canvas:
    """Return the canvas, with smaller points if the view is small, so that a card hides less.

    A card of `height` points will fit in the view. It is read closely, so it shrinks less.
    """
    fitting = viewport.height / (height + 2 * CARD_MARGIN)
    least = 0.85 * canvas.density if canvas.is_touch or height else 0.6
    return canvas.with_density(min(canvas.density, max(viewport.height / 640, least), fitting))


def format_time(ticks: int) -> str:
    """Write a span of time as minutes and seconds."""
    return minutes_and_seconds(ticks // TICKS_PER_SECOND)


def draw_tag(canvas: Canvas, text: str, centre: Vector, size: float, colour: Colour) -> None:
    """Draw short text on a dark, rounded box, so that it can be read over anything."""
    pill = _tag_box(canvas, text, centre, size)
    canvas.fill(faded(NIGHT, 0.72), pill, rounding=pill.height)
    canvas.text(text, pill.centre, size, colour, anchor="center", bold=True)


def draw_tags_apart(
    canvas: Canvas, tags: Sequence[tuple[str, Vector, Colour]], size: float, within: Box
) -> None:
    """Draw each tag as near to its place as it can be, inside a box and clear of earlier tags."""
    drawn: list[Box] = []
    for text, place, colour in tags:
        box = _tag_box(canvas, text, place, size)
        room = Box.around(within.centre, within.width - box.width, within.height - box.height)
        x, gap = room.nearest_to(place).real, box.height + 2 * canvas.density
        beside = [other.centre.imag + side for other in drawn for side in (gap, -gap)]
        centres = (room.nearest_to(complex(x, y)) for y in (place.imag, *beside))
        boxes = [_tag_box(canvas, text, centre, size) for centre in centres]
        box = min(boxes, key=lambda b: (any(map(b.overlaps, drawn)), abs(b.centre - place)))
        draw_tag(canvas, text, box.centre, size, colour)
        drawn.append(box)


def draw_notice(canvas: Canvas, centre: Vector, headline: str, detail: str = "") -> None:
    """Draw an important message on a large card."""
    point = canvas.density
    text_width = max(canvas.text_width(headline, 20, bold=True), canvas.text_width(detail, 14))
    card = Box.around(centre, text_width + 48 * point, (76 if detail else 48) * point)
    canvas.fill(faded(NIGHT, 0.88), card, rounding=12 * point)
    top = complex(centre.real, card.top + 24 * point)
    canvas.text(headline, top, 20, PAPER, anchor="center", bold=True)
    canvas.text(detail, top + 29j * point, 14, MUTED, anchor="center")


def _tag_box(canvas: Canvas, text: str, centre: Vector, size: float) -> Box:
    """Return the box that a tag fills."""
    height = round(1.5 * size * canvas.density)
    width = (canvas.text_width(text, size, bold=True) + height) // 4 * 4
    return Box(round(centre.real - width / 2), round(centre.imag - height / 2), width, height)
