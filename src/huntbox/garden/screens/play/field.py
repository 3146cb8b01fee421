"""The garden as its player sees it: her energy, her way, her meals and her dangers are marked."""

import math
from dataclasses import dataclass

from huntbox.core.vectors import Vector, degrees_of, unit
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import GOLD, PAPER, Colour, faded, mixed
from huntbox.drawing.figure import Figure
from huntbox.drawing.painter import Painter
from huntbox.drawing.sprite_factory import stepped
from huntbox.garden.art.border import border_width
from huntbox.garden.art.marks import RingFigure
from huntbox.garden.art.palette import APHID, CREAM, NIGHT, SHADE, seat_colour
from huntbox.garden.art.shapes import long_arc, polar
from huntbox.garden.screens.captions import draw_tag
from huntbox.garden.screens.play.contest import PlayedContest
from huntbox.garden.screens.play.dangers import Danger
from huntbox.garden.screens.play.steering import SPRINT_DISTANCE
from huntbox.garden.screens.poses import facing_of, position_of

ALARM: Colour = (255, 96, 80)
CAUTION: Colour = (255, 186, 72)

_PAINTING_TIME = 0.006  # seconds of a frame for new art
_LEAST_RADIUS = 8  # points. The camera zooms in, and follows her, rather than show her smaller.
_GAUGE_STEPS = 32
_MEAL_TICKS = 24  # for which a meal's points show
_MOST_DANGERS = 3


@dataclass(frozen=True)
class _GaugeFigure(Figure):
    """A ring round her, which is lit as far as she has energy."""

    steps: int

    def draw(self, painter: Painter) -> None:
        """Draw a dark ring, and the lit part clockwise from the top."""
        share = self.steps / _GAUGE_STEPS
        painter.stroke(long_arc(0j, 0.86), 0.24, faded(SHADE, 0.7))
        if share:
            lit = long_arc(0j, 0.86, 180 * share - 90, 360 * share)
            painter.stroke(lit, 0.14, energy_colour(share))


@dataclass(frozen=True)
class _ArrowFigure(Figure):
    """An arrowhead with a dark edge."""

    colour: Colour

    def draw(self, painter: Painter) -> None:
        """Draw it pointing along +x."""
        corners = [0.8 + 0j, -0.5 + 0.62j, -0.2 + 0j, -0.5 - 0.62j]
        painter.stroke([*corners, corners[0]], 0.26, NIGHT)
        painter.polygon(corners, self.colour)


def energy_colour(fullness: float) -> Colour:
    """Return green for plenty of energy, amber for little, and red for almost none."""
    return APHID if fullness > 0.35 else CAUTION if fullness > 0.15 else ALARM


def draw_field(canvas: Canvas, contest: PlayedContest, spotlight: float) -> None:
    """Fill the canvas. A `spotlight` above 0, and up to 1, is a ring that closes in on her."""
    stage, scene, row = contest.stage, contest.match.scene(), contest.row
    lag = max(1 - contest.pace.blend, 0.0)
    if row is not None:
        _keep_in_view(canvas, contest, position_of(scene.ladybirds, row, lag), row)

    def draw_marks() -> None:
        """Draw what only her player needs to see."""
        if row is not None and not contest.match.is_over:
            _draw_her_marks(canvas, contest, row, lag, spotlight)
        _draw_meals(canvas, contest)

    stage.painting_time = _PAINTING_TIME
    stage.draw(canvas, contest.pace.blend, draw_marks)


def _keep_in_view(canvas: Canvas, contest: PlayedContest, place: Vector, row: int) -> None:
    """Show all of the garden if she is then large enough to see, or else follow her."""
    pan_zoom, size = contest.stage.pan_zoom, contest.match.scene().ladybirds.size[row]
    point = canvas.density
    pan_zoom.fit(canvas.box.inset(border_width(canvas)), point)  # The stage does so too late.
    pan_zoom.show_all()
    notches = 3 * math.log2(_LEAST_RADIUS * point / (size * pan_zoom.camera.scale))
    pan_zoom.zoom(max(math.ceil(notches), 0), 0j)
    pan_zoom.look_at(place)


def _draw_her_marks(
    canvas: Canvas, contest: PlayedContest, row: int, lag: float, spotlight: float
) -> None:
    """Draw the dangers, her way, her energy, and an arrow the way she faces."""
    camera, point, scene = contest.stage.camera, canvas.density, contest.match.scene()
    at = camera.to_pixels(position_of(scene.ladybirds, row, lag))
    radius = stepped(1.3 * scene.ladybirds.radius[row] * camera.scale + 8 * point)
    colour, is_hidden = seat_colour(contest.seat), scene.ladybirds.hidden[row]
    for danger in () if is_hidden else contest.dangers[:_MOST_DANGERS]:
        _draw_danger(canvas, contest, danger, at, radius, lag)
    _draw_way(canvas, contest, at, radius)
    gauge = _GaugeFigure(math.ceil(scene.ladybirds.fullness[row] * _GAUGE_STEPS))
    canvas.stamp(canvas.sprites.turned(gauge, radius), at)
    _draw_arrow(canvas, at, radius + 7 * point, facing_of(scene.ladybirds, row, lag), colour)
    if spotlight:
        canvas.line(long_arc(at, radius + 170 * point * spotlight**2), colour, 3)
    if tag := ("You", colour) if spotlight else _warning(contest, bool(is_hidden)):
        gap, room = 1j * (radius + 32 * point), camera.viewport.inset(14 * point)
        place = at - gap if at.imag - gap.imag > room.top else at + gap
        across = room.inset(36 * point).nearest_to(place).real
        draw_tag(canvas, tag[0], complex(across, place.imag), 14, tag[1])
    if contest.is_hunted:
        _draw_alarm(canvas, contest, scene.tick - lag)


def _warning(contest: PlayedContest, is_hidden: bool) -> tuple[str, Colour] | None:
    """Return the word that goes over her, and its colour."""
    if contest.is_hunted:
        return f"{contest.dangers[0].hunters.species.singular.capitalize()}! Run!", ALARM
    if contest.is_starving:
        return "Starving!", ALARM
    return ("Hidden", APHID) if is_hidden else None


def _draw_danger(
    canvas: Canvas, contest: PlayedContest, danger: Danger, her: Vector, radius: float, lag: float
) -> None:
    """Draw what a hunter can see, and an arrow toward it if it is after her."""
    camera, hunters, row = contest.stage.camera, danger.hunters, danger.row
    at = camera.to_pixels(position_of(hunters, row, lag))
    colour = ALARM if danger.is_chasing else CAUTION
    rim = long_arc(at, hunters.sight[row] * camera.scale, facing_of(hunters, row, lag), danger.view)
    canvas.painter().polygon([at, *rim], faded(colour, 0.2))
    canvas.line(rim, colour)
    if danger.is_chasing:
        _draw_arrow(canvas, her, radius + 16 * canvas.density, degrees_of(at - her), ALARM)


def _draw_arrow(canvas: Canvas, her: Vector, gap: float, degrees: float, colour: Colour) -> None:
    """Draw an arrow that points away from her, `gap` pixels off."""
    size = stepped(11 * canvas.density)
    arrow = canvas.sprites.turned(_ArrowFigure(colour), size, round(degrees, -1) % 360)
    canvas.stamp(arrow, her + polar(gap, degrees))


def _draw_alarm(canvas: Canvas, contest: PlayedContest, ticks: float) -> None:
    """Draw a red edge round the garden, which swells slowly."""
    viewport = contest.stage.camera.viewport
    edge = round((7 + 3 * math.sin(ticks / 3)) * canvas.density)
    for left, top in (0, 0), (viewport.width - edge, viewport.height - edge):
        canvas.fill(ALARM, viewport._replace(left=viewport.left + left, width=edge))
        canvas.fill(ALARM, viewport._replace(top=viewport.top + top, height=edge))


def _draw_way(canvas: Canvas, contest: PlayedContest, her: Vector, radius: float) -> None:
    """Draw dots to her destination. They are gold where a held pointer makes her sprint."""
    steering, camera, point = contest.steering, contest.stage.camera, canvas.density
    if steering.destination is None:
        return
    end = camera.to_pixels(steering.destination)
    colour, way, gap = CREAM, unit(end - her), max(round(14 * point), 1)
    for along in range(round(radius) + gap // 2, round(abs(end - her)) - gap, gap):
        if steering.is_pointing and along > SPRINT_DISTANCE * camera.scale:
            colour = GOLD
        dot = RingFigure(colour, 0.58)
        size = stepped((5 if colour == GOLD else 3.5) * point)
        canvas.stamp(canvas.sprites.turned(dot, size), her + way * along)
    canvas.stamp(canvas.sprites.turned(RingFigure(colour, 0.22), stepped(11 * point)), end)


def _draw_meals(canvas: Canvas, contest: PlayedContest) -> None:
    """Let the points of each meal float up from where she ate it."""
    for meal in contest.meals:
        age = (contest.match.tick - meal.tick + contest.pace.blend) / _MEAL_TICKS
        if age < 1:
            at = contest.stage.camera.to_pixels(meal.position) - 40j * canvas.density * (age + 0.4)
            opacity = round(min(3 - 3 * age, 1), 1)
            for colour, shift in (SHADE, 1 + 1j), (mixed(APHID, PAPER, 0.5), 0j):
                place, ink = at + shift * canvas.density, faded(colour, opacity)
                canvas.text(f"+{meal.points:.1f}", place, 17, ink, anchor="center", bold=True)
