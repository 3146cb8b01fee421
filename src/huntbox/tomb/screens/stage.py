"""The stage: draws one match, for its own window, the replay window and exports alike."""

import math
from collections import deque
from collections.abc import Callable, Sequence

from huntbox.core.vectors import Vector
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import PAPER, faded
from huntbox.drawing.figure import Figure
from huntbox.tomb.art.chamber import SIZE
from huntbox.tomb.art.palette import BULLET_GREEN, GOLD, PALE_GOLD
from huntbox.tomb.art.sparks import GlowFigure, SpotFigure, StarFigure
from huntbox.tomb.art.things import BulletFigure, ChestFigure, SandwichFigure
from huntbox.tomb.art.zombie import ZombieFigure
from huntbox.tomb.events import Ended, Event
from huntbox.tomb.match import TombMatch
from huntbox.tomb.rules.outcome import Outcome
from huntbox.tomb.screens.cast import Cast
from huntbox.tomb.screens.effects import Effect, effects_of, shower_of_gold
from huntbox.tomb.screens.frame import Actor, Frame
from huntbox.tomb.screens.framing import (
    FIELD,
    camera_over,
    fixed_camera,
)
from huntbox.tomb.screens.pictures import Pictures, Role
from huntbox.tomb.view import View

WATCHING_PACE = 6.0  # ticks a second
PLAYING_PACE = 20.0

_MOST_EFFECTS = 60


class TombStage:
    """Reads scenes and events, decides nothing and reads no clock."""

    size = round(SIZE.real), round(SIZE.imag)

    def __init__(
        self,
        match: TombMatch,
        pictures: Pictures,
        steps_per_second: float,
        *,
        keep_off_walls: bool = False,
    ) -> None:
        self.steps_per_second = steps_per_second
        self._pictures = pictures
        self._fixed_camera = fixed_camera(match.level, keep_off_walls=keep_off_walls)
        self._idle = 0.0
        self.jump(match)

    def jump(self, match: TombMatch) -> None:
        """Show this match as it stands, forgetting all that was in motion."""
        self._match = match
        self._cast = Cast(match.scene(), match.dead_zombies(), self.steps_per_second)
        self._effects: deque[tuple[float, Effect]] = deque(maxlen=_MOST_EFFECTS)
        if match.ticks == 0:
            self.advance(match.events)  # She may eat or fire before her first step.

    def advance(self, events: Sequence[Event]) -> None:
        """Learn that the match has made one step, with these events."""
        scene = self._match.scene()
        self._cast.advance(scene, events)
        for event in events:
            effects = effects_of(event, scene.position)
            if event == Ended(Outcome.WON) and scene.treasure is not None:
                effects = shower_of_gold(scene.treasure)
            self._effects.extend((self._cast.time_of(event), effect) for effect in effects)

    def show(self, effect: Effect) -> None:
        """Start an effect that no event calls for."""
        self._effects.append((self._cast.seconds(0), effect))

    def idle(self, seconds: float) -> None:
        """Let the fires burn and the zombies sway while the game waits."""
        self._idle += seconds

    def frame(self, canvas: Canvas, blend: float) -> Frame:
        """Return the frame that `draw` fills, to write on it or to find what the mouse is over."""
        camera = self._fixed_camera or camera_over(self._cast.explorer_position(blend))
        return Frame(canvas, camera, self._pictures)

    def draw(
        self, canvas: Canvas, blend: float, mark: Callable[[Frame, Vector], None] | None = None
    ) -> None:
        """Fill the canvas. `mark` may draw on the floor, and is told where she stands."""
        cast, frame = self._cast, self.frame(canvas, blend)
        scene, now, explorer = cast.scene(blend), cast.seconds(blend), cast.explorer_position(blend)
        frame.draw_backdrop(now + self._idle, has_walls=self._fixed_camera is not None)
        self._light_the_floor(frame, scene, blend)
        if Role.ZOMBIE not in self._pictures:  # A picture cannot fall, so it just goes.
            frame.draw_actors(cast.corpses(blend))
        if mark:
            mark(frame, explorer)
        frame.draw_actors(cast.actors(blend, self._idle))
        self._draw_bullet(frame, blend)
        self._draw_glint(frame, scene, now + self._idle)
        for began, (look, at, seconds) in self._effects:
            if 0 <= now - began < seconds:
                look.draw(frame, at, (now - began) / seconds)
        if self._fixed_camera is None:
            self._draw_signposts(frame, scene, explorer)
        frame.draw_energy(scene.energy)

    def _light_the_floor(self, frame: Frame, scene: View, blend: float) -> None:
        """Lay a little light round her, and round the treasure once it can be taken."""
        if Role.BACKGROUND not in self._pictures:
            feet = self._cast.explorer_position(blend) + 18j
            frame.put(GlowFigure(faded(PALE_GOLD, 0.2), 0.8), feet, 2.8)
        if (chest := self._shines(scene)) is not None:
            brightness = 0.55 + self._cast.since_won(blend)
            frame.put(GlowFigure(faded(GOLD, 0.7)), chest, 4, brightness)

    def _shines(self, scene: View) -> Vector | None:
        """Return where our chest is, if no zombie guards it any more."""
        return None if scene.zombies or Role.TREASURE in self._pictures else scene.treasure

    def _draw_bullet(self, frame: Frame, blend: float) -> None:
        """Draw the bullet, with a short tail while it moves."""
        position = self._cast.bullet_position(blend)
        if position is None:
            return
        shot = self._cast.scene(blend).bullet
        if shot and Role.SHOT not in self._pictures:
            flown = abs(position - self._cast.explorer_position(blend))
            for link in range(1, min(int(flown / 6), 5)):
                behind = position - 6 * link * shot.direction
                frame.put(SpotFigure(BULLET_GREEN), behind, 1 - link / 7, 0.6 - link / 8)
        frame.draw_actor(Actor(Role.SHOT, BulletFigure(), position))

    def _draw_glint(self, frame: Frame, scene: View, clock: float) -> None:
        """Make the chest twinkle once no zombie guards it."""
        if (chest := self._shines(scene)) is not None:
            for number, corner in enumerate((-24 - 20j, 27 - 4j, 8 - 27j)):
                brightness = math.sin(4 * clock + 2.1 * number)
                frame.put(StarFigure(PAPER, 4), chest + corner, 0.42, brightness)

    def _draw_signposts(self, frame: Frame, scene: View, explorer: Vector) -> None:
        """Show at the edge which way the nearest of each thing lies, and how far."""
        zombie, sandwich = scene.nearest_zombie, scene.nearest_sandwich
        goals: tuple[tuple[Figure, Vector | None], ...] = (
            (ChestFigure(), scene.treasure),
            (SandwichFigure(), sandwich.position if sandwich else None),
            (ZombieFigure(), zombie.position if zombie else None),
        )
        camera = camera_over(explorer)
        for rank, (figure, goal) in enumerate(goals):
            if goal is not None and not FIELD.contains(camera.to_pixels(goal)):
                way = (goal - explorer) / abs(goal - explorer)
                edge = FIELD.inset(46 + 56 * rank).nearest_to(FIELD.centre + 520 * way)
                frame.put(figure, camera.to_world(edge), 0.6, 0.85)
                label = camera.to_world(edge + 28j)
                frame.say(f"{abs(goal - explorer):,.0f}", label, 13, PAPER, 1)
