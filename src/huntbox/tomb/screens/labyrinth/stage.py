"""The stage for a labyrinth. It shows all that the explorer sees and remembers, and no more."""

import math
from collections.abc import Iterator, Sequence

from huntbox.core.chance import derived_seed
from huntbox.core.vectors import Vector
from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import faded
from huntbox.drawing.figure import Figure
from huntbox.drawing.widgets.dialogs import CARD
from huntbox.tomb.art.effect_figures import FLAME_POSES, FlameFigure, GlowFigure
from huntbox.tomb.art.explorer import ExplorerFigure
from huntbox.tomb.art.items import ChestFigure, SandwichFigure
from huntbox.tomb.art.locks import (
    KEY_COLOURS,
    SPIKE_POSES,
    KeyFigure,
    LockFigure,
    SealFigure,
    TrapFigure,
)
from huntbox.tomb.art.masonry import draw_door, pixels_of
from huntbox.tomb.art.mummy import BEAT_POSES
from huntbox.tomb.art.palette import CURSE, FLAME, GOLD
from huntbox.tomb.art.pharaoh import CurseFigure
from huntbox.tomb.labyrinth_match import LabyrinthMatch
from huntbox.tomb.labyrinth_view import LabyrinthView, Remembered
from huntbox.tomb.match import TombMatch
from huntbox.tomb.rules.events import Bitten, Cursed, Event, Opened, Spiked
from huntbox.tomb.rules.labyrinth.constants import TORCH_REACH, TRAP_RESET_TICKS
from huntbox.tomb.rules.labyrinth.layout import DoorRow
from huntbox.tomb.rules.labyrinth.rectangle import Rectangle
from huntbox.tomb.screens.animator import LONG_AGO
from huntbox.tomb.screens.labyrinth import signs
from huntbox.tomb.screens.labyrinth.animator import LabyrinthAnimator, labyrinth_poses
from huntbox.tomb.screens.labyrinth.backdrop import LabyrinthBackdrop
from huntbox.tomb.screens.labyrinth.effects import change_effects, labyrinth_effects
from huntbox.tomb.screens.labyrinth.explored_map import ExploredMap
from huntbox.tomb.screens.labyrinth.minimap import Minimap
from huntbox.tomb.screens.labyrinth.renderer import FIGURE_SIZE, LIFT, LabyrinthRenderer
from huntbox.tomb.screens.labyrinth.torchlight import Torch
from huntbox.tomb.screens.pictures import EntityKind
from huntbox.tomb.screens.renderer import Drawable
from huntbox.tomb.screens.scoreboard import draw_torch_timer
from huntbox.tomb.screens.stage import DrawMarks, TombStage
from huntbox.tomb.view import View

_REMEMBERED_OPACITY = 0.42
_DOOR_TIME, _SHAKE_TIME = 0.35, 0.25  # seconds


class LabyrinthStage(TombStage):
    """The camera follows the explorer."""

    _match: LabyrinthMatch
    _animator: LabyrinthAnimator
    _corner = 0j  # of the field, in the pixels of the last frame

    def jump(self, match: TombMatch) -> None:
        """Show this match as it is now, and stop all animations."""
        assert isinstance(match, LabyrinthMatch)
        self._match, self._animator = match, LabyrinthAnimator(match, self.steps_per_second)
        self._effects.clear()
        self._explored = ExploredMap(match)
        self._backdrop: LabyrinthBackdrop | None = None
        self._maps = {size: Minimap(self._explored, is_large=size) for size in (False, True)}
        self._remembered = (match.remembered(),) * 2  # before the latest step, and after it
        self._opening: list[tuple[float, DoorRow]] = []
        self._hurt_at = LONG_AGO
        self._find_aims()

    def advance(self, events: Sequence[Event]) -> None:
        """Take the events of the step that the match has just made."""
        match, animator, seen = self._match, self._animator, self._match.witnessed(events)
        before, after = animator.scene(1), match.scene()
        animator.advance(after, seen)
        self._explored.update()
        self._remembered = self._remembered[1], match.remembered()
        self._opening = [each for each in self._opening if each[0] > animator.seconds(0) - 1]
        for event in seen:
            began = animator.time_of(event)
            self._start_effects(began, labyrinth_effects(event, after, match.level))
            if isinstance(event, Opened):
                self._opening.append((began, match.level.layout.doors[event.door]))
            elif isinstance(event, Bitten | Spiked | Cursed):
                self._hurt_at = began
        self._start_effects(animator.seconds(1), change_effects(before, after, match.level))
        self._find_aims()

    def common_poses(self) -> Iterator[Figure]:
        """Yield the poses that this game is likely to need."""
        return labyrinth_poses(self._match.level)

    def is_on_map(self, pixel: Vector) -> bool:
        """Tell whether a pixel of the last frame was on the minimap, or the large map is open."""
        return self.shows_large_map or self._maps[False].box.contains(pixel - self._corner)

    def renderer(self, canvas: Canvas, blend: float) -> LabyrinthRenderer:
        """Return a renderer that has the explorer in the middle. It shakes when she is hurt."""
        centre, age = self._animator.explorer_position(blend), self._age(self._hurt_at, blend)
        if 0 <= age < _SHAKE_TIME:
            centre += complex(math.sin(70 * age), math.sin(53 * age)) * 20 * (_SHAKE_TIME - age)
        return LabyrinthRenderer(canvas, centre, self._pictures)

    def draw(self, canvas: Canvas, blend: float, draw_marks: DrawMarks | None = None) -> None:
        """Fill the canvas. `draw_marks` draws on the floor, and gets the explorer's position."""
        animator, renderer = self._animator, self.renderer(canvas, blend)
        scene, clock = animator.scene(blend), animator.seconds(blend) + self._idle
        explorer, remembered = animator.explorer_position(blend), self._remembered[blend >= 1]
        renderer.draw_margins()
        flicker = 1 - 0.012 * (derived_seed(math.floor(clock * 10), 0) % 5)
        torch = Torch(explorer, scene.torch_reach, flicker)
        camera = renderer.pixel_camera
        if self._backdrop is None or self._backdrop.scale != camera.scale:
            self._backdrop = LabyrinthBackdrop(self._explored, canvas, camera.scale)
        self._backdrop.draw(renderer.canvas, camera, torch)
        self._draw_doors(renderer, torch, blend)
        self._draw_remembered(renderer, scene, remembered)
        self._draw_floor(renderer, scene, blend, clock)
        if draw_marks:
            draw_marks(renderer, explorer)
        if self.ghost is not None and self._match.shows(self.ghost):
            renderer.draw_entity(self._ghost_animator.at(self.ghost))
        self._draw_entities(renderer, scene, blend, clock)
        self._draw_bullet(renderer, blend)
        self._draw_twinkles(renderer, scene, clock)
        self._draw_effects(renderer, animator.seconds(blend))
        self._draw_belongings(renderer, scene)
        self._maps[self.shows_large_map].draw(renderer.canvas, remembered, explorer, clock)
        self._corner = renderer.corner

    def _age(self, moment: float, blend: float) -> float:
        """Return the seconds since a moment of the game."""
        return self._animator.seconds(blend) - moment

    def _find_aims(self) -> None:
        """Find the marks along the attacks of the enemies that she sees."""
        enemies = self._match.scene().awake
        self._aims = [mark for enemy in enemies for mark in signs.aim_marks(enemy, self._match)]

    def _unguarded_chest(self, scene: View) -> Vector | None:
        """Return the chest's position if she sees it, and the pharaoh does not guard it."""
        is_guarded = isinstance(scene, LabyrinthView) and scene.is_guarded
        return None if is_guarded or EntityKind.TREASURE in self._pictures else scene.treasure

    def _draw_doors(self, renderer: LabyrinthRenderer, torch: Torch, blend: float) -> None:
        """Draw the lock of each door that she knows, and the doors that are sliding open."""
        camera, in_light = (
            renderer.pixel_camera,
            Rectangle.around(torch.position).grown(torch.reach),
        )
        for area, colour in self._explored.doors:
            is_near = area.overlaps(in_light)
            renderer.draw_figure(LockFigure(colour), area.centre, 0.85, 1 if is_near else 0.6)
        for began, door in self._opening:
            if (share := max(self._age(began, blend), 0) / _DOOR_TIME) < 1:
                with renderer.canvas.clipped(pixels_of(camera, in_light)):
                    draw_door(renderer.canvas, camera, door, share)

    def _draw_remembered(
        self, renderer: LabyrinthRenderer, scene: LabyrinthView, things: Remembered
    ) -> None:
        """Draw faintly the things that she remembers and does not see now."""
        seen = {scene.treasure, *(trap.position for trap in scene.traps)}
        seen |= {key.position for key in scene.loose_keys} | {s.position for s in scene.sandwiches}
        for trap in things.traps:
            if trap not in seen:
                renderer.draw_figure(TrapFigure(), trap, 1, _REMEMBERED_OPACITY)
        faint = [
            Drawable(EntityKind.SANDWICH, SandwichFigure(), s.position) for s in things.sandwiches
        ]
        faint += [
            Drawable(EntityKind.TREASURE, KeyFigure(k.colour), k.position) for k in things.keys
        ]
        if things.treasure is not None:
            faint += [
                Drawable(EntityKind.TREASURE, each, things.treasure) for each in _chest(scene)
            ]
        for thing in faint:
            if thing.position not in seen and renderer.shows(thing.position):
                renderer.draw_entity(thing._replace(opacity=_REMEMBERED_OPACITY))

    def _draw_floor(
        self, renderer: LabyrinthRenderer, scene: LabyrinthView, blend: float, clock: float
    ) -> None:
        """Draw what lies flat in her light: traps, glows, corpses and the lines of attacks."""
        for trap in scene.traps:
            renderer.draw_figure(_trap_figure(trap.ticks_to_reset), trap.position)
        for key in scene.loose_keys:
            renderer.draw_figure(GlowFigure(faded(KEY_COLOURS[key.colour], 0.6)), key.position, 1.3)
        if (chest := self._unguarded_chest(scene)) is not None:
            brightness = 0.55 + self._animator.since_won(blend)
            renderer.draw_figure(GlowFigure(faded(GOLD, 0.7)), chest, 2.4, brightness)
        for corpse in self._animator.corpses(blend):
            renderer.draw_entity(corpse)
        for rank, chevron, place in self._aims:
            renderer.draw_figure(chevron, place, 1, 0.8 + 0.3 * math.sin(rank - 18 * clock))

    def _draw_entities(
        self, renderer: LabyrinthRenderer, scene: LabyrinthView, blend: float, clock: float
    ) -> None:
        """Draw all that stands or flies in her light, with the signs of each enemy's mood."""
        animator = self._animator
        enemies, entities = animator.enemies(blend), list(animator.entities(blend, self._idle))
        if scene.is_guarded and scene.treasure is not None:
            entities.append(Drawable(EntityKind.TREASURE, SealFigure(), scene.treasure))
        for enemy, place in enemies:
            signs.draw_under(renderer, enemy, place)
        renderer.draw_entities(entities)
        for _, figure, place, *_ in entities:
            if isinstance(figure, ExplorerFigure) and EntityKind.PLAYER not in self._pictures:
                tip = place + LIFT + figure.torch_tip * FIGURE_SIZE
                size = 0.5 if scene.torch_reach >= TORCH_REACH else 0.22
                renderer.draw_figure(GlowFigure(faded(FLAME, 0.6)), tip - 5j, 1.6 * size)
                renderer.draw_figure(FlameFigure(int(12 * clock) % FLAME_POSES), tip, size)
        for enemy, place in enemies:
            signs.draw_over(renderer, enemy, place, clock)
        # After the end nothing moves, and curses would hang in the air.
        for curse, place in () if scene.outcome else animator.curses(blend):
            renderer.draw_figure(GlowFigure(CURSE), place - 8j - 18 * curse.direction, 0.45)
            renderer.draw_figure(CurseFigure(int(20 * clock) % BEAT_POSES), place - 8j)

    def _draw_belongings(self, renderer: LabyrinthRenderer, scene: LabyrinthView) -> None:
        """Write her energy, and above it show her torch, any seal on the treasure, and her keys."""
        canvas, point = renderer.canvas, renderer.canvas.density
        renderer.draw_energy(scene.energy)
        height = 36 * (1 + scene.is_guarded + len(scene.held_keys))
        panel = Box(*(length * point for length in (14, 730 - height, 92, height)))
        canvas.fill(faded(CARD, 0.9), panel, 8 * point)  # They must not seem to lie on the floor.
        draw_torch_timer(canvas, (32 + 712j) * point, scene)
        for number, colour in enumerate(scene.held_keys):
            at = complex(60, 676 - 36 * (number + scene.is_guarded))
            canvas.stamp_figure(KeyFigure(colour), at * point, 0.9 * point)
        for figure in _chest(scene) if scene.is_guarded else ():
            canvas.stamp_figure(figure, (60 + 677j) * point, 0.6 * point)


def _chest(scene: LabyrinthView) -> tuple[Figure, ...]:
    """Return the shut chest, and its seal while the pharaoh guards it."""
    return (ChestFigure(), SealFigure()) if scene.is_guarded else (ChestFigure(),)


def _trap_figure(ticks_to_reset: int) -> TrapFigure:
    """Return a trap's pose. Its spikes shoot out and sink, and its rim fills until it is set."""
    sprung_for = TRAP_RESET_TICKS - ticks_to_reset
    spikes = min(max(SPIKE_POSES + 4 - sprung_for // 2, 0), SPIKE_POSES)
    return TrapFigure(spikes, 8 * sprung_for // TRAP_RESET_TICKS)
