"""One tick of the autopilot's game, with a student's positions marked against the right ones."""

import cmath
import math
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter

from huntbox.core.vectors import Vector
from huntbox.drawing.camera import Camera
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import Colour
from huntbox.drawing.figure import Figure
from huntbox.drawing.painter import Painter
from huntbox.drawing.screen import Screen
from huntbox.tomb.art.palette import OUTLINE
from huntbox.tomb.bots.autopilot import Autopilot
from huntbox.tomb.grading.line_pairs import LinePair
from huntbox.tomb.level import Level
from huntbox.tomb.match import TombMatch
from huntbox.tomb.rules.rulesets import Rules
from huntbox.tomb.screens.cameras import FIELD
from huntbox.tomb.screens.pictures import Pictures
from huntbox.tomb.screens.stage import WATCHING_PACE, TombStage

_OURS: Colour = (120, 226, 255)
_YOURS: Colour = (255, 110, 50)
_TRAIL = 80  # lines marked before this tick's, and the most that are marked on it
_CLOSEST = 3.0  # scale
_CLOSE_UP_MARGIN = 110  # units of the tomb


@dataclass(frozen=True)
class _MarkFigure(Figure):
    """A ring for our position or a dot for theirs, so that the dot fits where they agree."""

    is_ours: bool

    radius = 15
    outline = OUTLINE

    def draw(self, painter: Painter) -> None:
        """Draw the ring or the dot."""
        if self.is_ours:
            painter.stroke([cmath.rect(10.5, math.tau * n / 24) for n in range(25)], 3.6, _OURS)
        else:
            painter.circle(0j, 5.6, _YOURS)


class ComparisonScreen(Screen):
    """Shows the tomb just before the explorer's step on a tick, and the lines up to that tick's."""

    def __init__(self, level: Level, rules: Rules, pairs: Sequence[LinePair]) -> None:
        super().__init__()
        self._match, self._pairs = TombMatch(level, rules), pairs
        self._stage = TombStage(self._match, Pictures({}), WATCHING_PACE)
        self._earlier: Sequence[LinePair] = ()
        self._latest: Sequence[LinePair] = ()

    def show(self, tick: int, *, is_close_up: bool) -> None:
        """Go to a tick of the game, counted from 1."""
        if self._match.ticks >= tick:
            self._match = TombMatch(self._match.level, self._match.rules)
        match, autopilot = self._match, Autopilot()
        while match.ticks < tick - 1:
            match.play(autopilot.choose(match.scene()))
        self._stage.jump(match)
        first = bisect_left(self._pairs, tick, key=attrgetter("tick"))
        end = bisect_right(self._pairs, tick, key=attrgetter("tick"))
        self._earlier = self._pairs[max(first - _TRAIL, 0) : first]
        self._latest = self._pairs[first : min(end, first + _TRAIL)]
        self._stage.close_up = self._close_up() if is_close_up else None

    def update(self, seconds: float) -> None:
        """Keep the flames moving."""
        self._stage.idle(seconds)

    def on_escape(self) -> None:
        """Stay, since there is nothing to go back to."""

    def draw(self, canvas: Canvas) -> None:
        """Draw the tomb, and the marks over it. Their size does not depend on the camera."""
        self._stage.draw(canvas, 1.0)
        renderer = self._stage.renderer(canvas, 1.0)
        scale = self._stage.close_up.scale if self._stage.close_up else 1.0
        size = (1.5 if self._stage.close_up else 1.0) / scale
        for pairs, share, opacity in (self._earlier, 0.7, 0.75), (self._latest, 1.25, 1.0):
            for is_ours, position in _marks(pairs):
                renderer.draw_figure(_MarkFigure(is_ours), position, share * size, opacity)
        wrong = next((pair for pair in self._latest if not pair.has_our_numbers), None)
        marks = sorted(_marks([wrong] if wrong else []), key=lambda mark: mark[1].imag)
        for (is_ours, position), side in zip(marks, (-1j, 1j), strict=False):
            words, colour = ("ours", _OURS) if is_ours else ("yours", _YOURS)
            if abs(position - self._match.position) < FIELD.width * 10:
                renderer.draw_text(words, position + 34 * size * side, 24 * size * scale, colour)

    def _close_up(self) -> Camera:
        """Return a camera on the explorer and this tick's marks, except those far out of sight."""
        explorer = self._match.position
        near = [at for _, at in _marks(self._latest) if abs(at - explorer) < FIELD.height / 2]
        xs, ys = zip(*((at.real, at.imag) for at in (explorer, *near)), strict=True)
        width, height = (max(each) - min(each) + 2 * _CLOSE_UP_MARGIN for each in (xs, ys))
        # Whole quarters, so that few sizes of each figure are painted.
        scale = math.floor(4 * min(FIELD.width / width, FIELD.height / height, _CLOSEST)) / 4
        centre = complex(max(xs) + min(xs), max(ys) + min(ys)) / 2
        return Camera(FIELD, FIELD.centre - centre * scale, scale)


def _marks(pairs: Sequence[LinePair]) -> list[tuple[bool, Vector]]:
    """List whether each mark is ours, and where it is. Theirs come last, to be drawn on top."""
    marks = [(True, pair.our_position) for pair in pairs]
    marks += [(False, pair.their_position) for pair in pairs]
    return [(is_ours, position) for is_ours, position in marks if position is not None]
