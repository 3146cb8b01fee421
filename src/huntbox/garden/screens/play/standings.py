"""The seats of a contest in order of score, and their table."""

from collections.abc import Sequence
from typing import NamedTuple

from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import MUTED, PAPER, faded
from huntbox.drawing.sprite_factory import stepped
from huntbox.drawing.widgets.labels import fitted
from huntbox.garden.art.marks import RingFigure
from huntbox.garden.art.palette import seat_colour
from huntbox.garden.scene import Seat

ROW_HEIGHT = 28  # points


class Standing(NamedTuple):
    """One seat's place, counted from 1. Equal scores share a place."""

    place: int
    seat: int
    name: str
    score: float
    is_alive: bool


def standings(seats: Sequence[Seat], names: Sequence[str]) -> list[Standing]:
    """List the seats, the leader first."""
    return sorted(
        Standing(1 + sum(o.score > seat.score for o in seats), n, name, seat.score, seat.is_alive)
        for n, (seat, name) in enumerate(zip(seats, names, strict=True))
    )


def ordinal(place: int) -> str:
    """Write a place as "1st", "2nd" and so on. A contest has fewer than twenty."""
    return f"{place}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(place, 'th') }"


def draw_standings(canvas: Canvas, box: Box, rows: Sequence[Standing], own_seat: int) -> None:
    """Draw a row for each seat, down from the top of the box. The player's own is lit."""
    point = canvas.density
    for index, row in enumerate(rows):
        line = box._replace(top=box.top + index * ROW_HEIGHT * point, height=26 * point)
        left, is_own = complex(line.left, line.centre.imag), row.seat == own_seat
        colour = seat_colour(row.seat)
        if is_own:
            canvas.fill(faded(colour, 0.18), line, 6 * point)
        canvas.text(str(row.place), left + 13 * point, 13, MUTED, anchor="center")
        ring = canvas.sprites.turned(RingFigure(colour, 0.3), stepped(9 * point))
        canvas.stamp(ring, left + 34 * point, 1.0 if row.is_alive else 0.4)
        ink, right = PAPER if row.is_alive else MUTED, left + line.width - 8 * point
        end = canvas.text(f"{row.score:.1f}", right, 15, ink, anchor="midright", bold=True).left
        if not row.is_alive:
            at = complex(end - 8 * point, left.imag + point)
            end = canvas.text("dead", at, 11, MUTED, anchor="midright").left
        name = fitted(canvas, row.name, end - line.left - 56 * point, 15)
        canvas.text(name, left + 50 * point, 15, ink, anchor="midleft", bold=is_own)
