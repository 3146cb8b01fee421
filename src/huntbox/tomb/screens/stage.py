"""The stage draws one match: in the game's own window, in the replay window and in exports."""

import math
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence

from huntbox.core.vectors import Vector
from huntbox.drawing.camera import Camera
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import PAPER, faded
from huntbox.drawing.figure import Figure
from huntbox.tomb.art.backdrop import SIZE
from huntbox.tomb.art.effect_figures import DotFigure, GlowFigure, StarFigure
from huntbox.tomb.art.items import BulletFigure, ChestFigure, SandwichFigure
from huntbox.tomb.art.palette import BULLET_GREEN, GOLD, PALE_GOLD
from huntbox.tomb.art.zombie import ZombieFigure
from huntbox.tomb.match import TombMatch
from huntbox.tomb.rules.events import Ended, Event
from huntbox.tomb.rules.outcome import Outcome
from huntbox.tomb.screens.animator import Animator, common_poses
from huntbox.tomb.screens.cameras import FIELD, camera_over, fixed_camera
from huntbox.tomb.screens.effects import Effect, effects_of, treasure_effects
from huntbox.tomb.screens.ghost_animator import GhostAnimator
from huntbox.tomb.screens.pictures import EntityKind, Pictures
from huntbox.tomb.screens.renderer import Drawable, TombRenderer
from huntbox.tomb.view import View

WATCHING_PACE = 6.0  # ticks a second
PLAYING_PACE = 20.0

_MOST_EFFECTS = 60
DrawMarks = Callable[[TombRenderer, Vector], None]


class TombStage:
    """The tomb's `Stage`. It reads scenes and events, decides nothing and reads no clock."""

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
        self.close_up: Camera | None = None
        """Set it to show one part of the floor, without the walls."""
        self.ghost: Vector | None = None
        """Set it before a frame to show a ghost of the explorer there."""
        self.has_map = match.rules.properties.has_walls
        self.shows_large_map = False
        self._ghost_animator = GhostAnimator()
        self._effects: deque[tuple[float, Effect]] = deque(maxlen=_MOST_EFFECTS)
        self._idle = 0.0
        self.jump(match)

    def jump(self, match: TombMatch) -> None:
        """Show this match as it is now, and stop all animations."""
        self._match = match
        self._animator = Animator(match.scene(), match.dead_zombies(), self.steps_per_second)
        self._effects.clear()
        if match.ticks == 0:
            self.advance(match.events)  # The explorer may eat or fire before her first step.

    def advance(self, events: Sequence[Event]) -> None:
        """Take the events of the step that the match has just made."""
        scene = self._match.scene()
        self._animator.advance(scene, events)
        for event in events:
            effects = effects_of(event, scene.position)
            if event == Ended(Outcome.WON) and scene.treasure is not None:
                effects = treasure_effects(scene.treasure)
            self._start_effects(self._animator.time_of(event), effects)

    def add_effect(self, effect: Effect) -> None:
        """Start an effect that does not come from an event."""
        self._start_effects(self._animator.seconds(0), [effect])

    def idle(self, seconds: float) -> None:
        """Keep the flames and the zombies moving while the game waits."""
        self._idle += seconds

    def common_poses(self) -> Iterator[Figure]:
        """Yield the poses that this game is sure to need."""
        return common_poses(self._match.rules)

    def is_on_map(self, pixel: Vector) -> bool:
        """Tell whether a pixel of the last frame was on a map."""
        return False

    def renderer(self, canvas: Canvas, blend: float) -> TombRenderer:
        """Return a renderer like the one in `draw`, to draw more or to find the mouse's point."""
        camera = self._fixed_camera or camera_over(self._animator.explorer_position(blend))
        return TombRenderer(canvas, self.close_up or camera, self._pictures)

    def draw(self, canvas: Canvas, blend: float, draw_marks: DrawMarks | None = None) -> None:
        """Fill the canvas. `draw_marks` draws on the floor, and gets the explorer's position."""
        animator, renderer = self._animator, self.renderer(canvas, blend)
        scene, now = animator.scene(blend), animator.seconds(blend)
        explorer = animator.explorer_position(blend)
        has_walls = self._fixed_camera is not None and self.close_up is None
        renderer.draw_backdrop(now + self._idle, has_walls=has_walls)
        self._draw_floor_lights(renderer, scene, blend)
        if EntityKind.ZOMBIE not in self._pictures:  # The user's picture has no falling poses.
            renderer.draw_entities(animator.corpses(blend))
        if draw_marks:
            draw_marks(renderer, explorer)
        if self.ghost is not None:
            renderer.draw_entity(self._ghost_animator.at(self.ghost))
        renderer.draw_entities(animator.entities(blend, self._idle))
        self._draw_bullet(renderer, blend)
        self._draw_twinkles(renderer, scene, now + self._idle)
        self._draw_effects(renderer, now)
        if self._fixed_camera is None and self.close_up is None:
            self._draw_signposts(renderer, scene, explorer)
        renderer.draw_energy(scene.energy)

    def _start_effects(self, moment: float, effects: Iterable[Effect]) -> None:
        """Start effects at a moment of the game."""
        self._effects.extend((moment + effect.delay, effect) for effect in effects)

    def _draw_effects(self, renderer: TombRenderer, now: float) -> None:
        """Draw the effects that have started and not yet ended."""
        for began, (animation, at, seconds, _) in self._effects:
            if 0 <= now - began < seconds:
                animation.draw(renderer, at, (now - began) / seconds)

    def _draw_floor_lights(self, renderer: TombRenderer, scene: View, blend: float) -> None:
        """Draw a glow round the explorer, and round the treasure once it can be taken."""
        if EntityKind.BACKGROUND not in self._pictures:
            feet = self._animator.explorer_position(blend) + 18j
            renderer.draw_figure(GlowFigure(faded(PALE_GOLD, 0.2), 0.8), feet, 2.8)
        if (chest := self._unguarded_chest(scene)) is not None:
            brightness = 0.55 + self._animator.since_won(blend)
            renderer.draw_figure(GlowFigure(faded(GOLD, 0.7)), chest, 4, brightness)

    def _unguarded_chest(self, scene: View) -> Vector | None:
        """Return the chest's position, unless a zombie is left or the user's picture is shown."""
        return None if scene.zombies or EntityKind.TREASURE in self._pictures else scene.treasure

    def _draw_bullet(self, renderer: TombRenderer, blend: float) -> None:
        """Draw the bullet, with a short tail while it moves."""
        position = self._animator.bullet_position(blend)
        if position is None:
            return
        shot = self._animator.scene(blend).bullet
        if shot and EntityKind.SHOT not in self._pictures:
            flown = abs(position - self._animator.explorer_position(blend))
            for link in range(1, min(int(flown / 6), 5)):
                behind = position - 6 * link * shot.direction
                renderer.draw_figure(DotFigure(BULLET_GREEN), behind, 1 - link / 7, 0.6 - link / 8)
        renderer.draw_entity(Drawable(EntityKind.SHOT, BulletFigure(), position))

    def _draw_twinkles(self, renderer: TombRenderer, scene: View, clock: float) -> None:
        """Make the chest twinkle once no zombie guards it."""
        if (chest := self._unguarded_chest(scene)) is not None:
            for number, corner in enumerate((-24 - 20j, 27 - 4j, 8 - 27j)):
                brightness = math.sin(4 * clock + 2.1 * number)
                renderer.draw_figure(StarFigure(PAPER, 4), chest + corner, 0.42, brightness)

    def _draw_signposts(self, renderer: TombRenderer, scene: View, explorer: Vector) -> None:
        """Show at the edge the direction and distance of the nearest thing of each kind."""
        zombie, sandwich = scene.nearest_zombie, scene.nearest_sandwich
        goals: tuple[tuple[Figure, Vector | None], ...] = (
            (ChestFigure(), scene.treasure),
            (SandwichFigure(), sandwich.position if sandwich else None),
            (ZombieFigure(), zombie.position if zombie else None),
        )
        camera = camera_over(explorer)
        for rank, (figure, goal) in enumerate(goals):
            if goal is not None and not FIELD.contains(camera.to_pixels(goal)):
                direction = (goal - explorer) / abs(goal - explorer)
                edge = FIELD.inset(46 + 56 * rank).nearest_to(FIELD.centre + 520 * direction)
                renderer.draw_figure(figure, camera.to_world(edge), 0.6, 0.85)
                label = camera.to_world(edge + 28j)
                renderer.draw_text(f"{abs(goal - explorer):,.0f}", label, 13, PAPER)
