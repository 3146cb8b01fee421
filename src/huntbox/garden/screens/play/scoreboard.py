"""The scoreboard beside the garden: the time, her score, her energy and the standings."""

from collections.abc import Sequence

from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import GOLD, MUTED, PAPER, mixed
from huntbox.drawing.widgets.buttons import Button, Buttons
from huntbox.garden.art.palette import NIGHT, SLATE
from huntbox.garden.rules.body.metabolism import STARVING_BELOW
from huntbox.garden.rules.constants import TICKS_PER_SECOND
from huntbox.garden.screens.captions import format_time
from huntbox.garden.screens.play.contest import LAST_SECONDS, PlayedContest
from huntbox.garden.screens.play.field import ALARM, energy_colour
from huntbox.garden.screens.play.standings import ROW_HEIGHT, draw_standings

_WIDTH, _MARGIN, _BUTTON_HEIGHT = 236, 14, 38  # points
_STANDINGS_TOP = 290  # points


class Scoreboard:
    """Fills the right of the window, and shrinks to fit a small one."""

    def __init__(self) -> None:
        self.buttons = Buttons()

    def draw(
        self,
        canvas: Canvas,
        room: Box,
        contest: PlayedContest,
        best: float | None,
        buttons: Sequence[Button],
    ) -> Box:
        """Draw at the right of `room`, and return the part that is still free."""
        needed = _STANDINGS_TOP + ROW_HEIGHT * len(contest.names) + _BUTTON_HEIGHT + 3 * _MARGIN
        point = min(canvas.density, room.height / needed, room.width / _WIDTH / 3.5)
        canvas, width = canvas.with_density(point), round(_WIDTH * point)
        box = room._replace(left=room.width - width, width=width)
        canvas.fill(NIGHT, box)
        inner = box.inset(_MARGIN * point)
        _draw_clock(canvas, inner, contest)
        _draw_score(canvas, _below(inner, 98 * point), contest.own_standing.score, best)
        _draw_energy(canvas, _below(inner, 196 * point), contest)
        table = _below(inner, _STANDINGS_TOP * point)
        canvas.text("Standings", table.corner - 24j * point, 13, MUTED)
        draw_standings(canvas, table, contest.standings, contest.seat)
        gap, height = 8 * point, _BUTTON_HEIGHT * point
        pitch, top = (inner.width + gap) / len(buttons), inner.top + inner.height - height
        for index, button in enumerate(buttons):
            place = Box(inner.left + index * pitch, top, pitch - gap, height)
            self.buttons.draw(canvas, place, button, 14)
        return room._replace(width=room.width - width)


def _below(box: Box, pixels: float) -> Box:
    """Return a box that starts so much lower."""
    return box._replace(top=box.top + pixels, height=box.height - pixels)


def _draw_clock(canvas: Canvas, box: Box, contest: PlayedContest) -> None:
    """Draw the time left, which shows 0:00 only at the very end."""
    ticks = contest.match.scene().ticks_left or 0
    colour = ALARM if ticks <= LAST_SECONDS * TICKS_PER_SECOND else PAPER
    canvas.text("Time left", box.corner, 13, MUTED)
    time = format_time(ticks + TICKS_PER_SECOND - 1)
    canvas.text(time, box.corner + 12j * canvas.density, 48, colour, bold=True)


def _draw_score(canvas: Canvas, box: Box, score: float, best: float | None) -> None:
    """Draw her score, and the best one so far."""
    canvas.text("Score", box.corner, 13, MUTED)
    canvas.text(f"{score:.1f}", box.corner + 12j * canvas.density, 48, GOLD, bold=True)
    if best is not None:
        words, colour = f"best {best:.1f}", MUTED
        if round(score, 1) > best:
            words, colour = "a new best!", GOLD
        canvas.text(words, box.corner + box.width, 13, colour, anchor="topright")


def _draw_energy(canvas: Canvas, box: Box, contest: PlayedContest) -> None:
    """Draw her energy as a bar, with a notch where starving begins."""
    point, row = canvas.density, contest.row
    fullness = 0.0 if row is None else contest.match.scene().ladybirds.fullness[row]
    words = "dead" if row is None else "starving" if contest.is_starving else f"{fullness:.0%}"
    canvas.text("Energy", box.corner, 13, MUTED)
    canvas.text(words, box.corner + box.width, 13, energy_colour(fullness), anchor="topright")
    bar = box._replace(top=box.top + 24 * point, height=18 * point)
    canvas.fill(mixed(SLATE, PAPER, 0.1), bar, 5 * point)
    with canvas.clipped(bar._replace(width=bar.width * fullness)):
        canvas.fill(energy_colour(fullness), bar, 5 * point)
    canvas.fill(NIGHT, bar._replace(left=bar.left + bar.width * STARVING_BELOW, width=2 * point))
