"""Works out the pose and position of each thing that the explorer sees in a labyrinth."""

import math
from collections.abc import Iterator, Sequence
from itertools import compress
from typing import NamedTuple

from huntbox.core.vectors import Vector, distance
from huntbox.drawing.colours import WHITE
from huntbox.drawing.figure import Figure
from huntbox.tomb.art.explorer import STRIDE_POSES, Emotion, ExplorerFigure
from huntbox.tomb.art.jackal import JackalFigure
from huntbox.tomb.art.locks import KeyFigure
from huntbox.tomb.art.mummy import BEAT_POSES, MummyFigure
from huntbox.tomb.art.pharaoh import PharaohFigure
from huntbox.tomb.art.zombie import FALL_POSES, SWAY_POSES, ZombieFigure
from huntbox.tomb.labyrinth_match import LabyrinthMatch
from huntbox.tomb.labyrinth_view import Curse, Enemy, LabyrinthView
from huntbox.tomb.level import Level
from huntbox.tomb.rules.events import Cursed, Event, Spiked, Struck
from huntbox.tomb.rules.labyrinth.enemy import EnemyKind
from huntbox.tomb.rules.zombie import Mood
from huntbox.tomb.screens.animator import FALL_TIME, LONG_AGO, Animator, between, pose_at
from huntbox.tomb.screens.pictures import EntityKind
from huntbox.tomb.screens.renderer import Drawable
from huntbox.tomb.view import View

PHARAOH_DEATH_TIME = 1.4  # seconds for which he shakes before he falls

_DUCKING_REACH = 60
_BEATS_A_SECOND = {Mood.ASLEEP: 2, Mood.CHASING: 11, Mood.CHARGING: 30}


class _Fallen(NamedTuple):
    """A dead enemy."""

    enemy: Enemy
    looks_left: bool = False
    fell_at: float = LONG_AGO


class LabyrinthAnimator(Animator):
    """An enemy is drawn only while the scene holds it, and a corpse only in her light."""

    _before: LabyrinthView
    _after: LabyrinthView

    has_torch = True

    def __init__(self, match: LabyrinthMatch, ticks_per_second: float) -> None:
        super().__init__(match.scene(), (), ticks_per_second)
        self._match = match
        self._fallen = [_Fallen(enemy) for enemy in match.dead_zombies()]
        self._fallen_in_light = self._find_fallen_in_light()
        self._hurt_at: dict[int, float] = {}

    def advance(self, scene: View, events: Sequence[Event]) -> None:
        """Take the scene of one more step, and the events that she saw."""
        super().advance(scene, events)
        for event in events:
            if isinstance(event, Spiked | Cursed):
                self._emotion, self._emotion_at = Emotion.HURT, self.time_of(event)
            elif isinstance(event, Struck) and event.is_hurt:
                self._hurt_at[event.enemy] = self.time_of(event)
        for enemy in self._match.dead_zombies()[len(self._fallen) :]:
            fell_at = self.seconds(1) if self._match.shows(enemy.position) else LONG_AGO
            looks_left = scene.position.real < enemy.position.real
            self._fallen.append(_Fallen(enemy, looks_left, fell_at))
        self._fallen_in_light = self._find_fallen_in_light()

    def scene(self, blend: float) -> LabyrinthView:
        """Return the scene before the step until the step ends, and then the scene after it."""
        return self._before if blend < 1 else self._after

    def enemies(self, blend: float) -> list[tuple[Enemy, Vector]]:
        """List the enemies that she sees, each with the place at which to draw it."""
        goals = {enemy.id: enemy.position for enemy in self._after.zombies}
        return [
            (enemy, between(enemy.position, goals.get(enemy.id, enemy.position), blend))
            for enemy in self.scene(blend).zombies
        ]

    def curses(self, blend: float) -> list[tuple[Curse, Vector]]:
        """List the curses that she sees, each with the place at which to draw it."""
        goals = {curse.id: curse.position for curse in self._after.curses}
        return [
            (curse, between(curse.position, goals.get(curse.id, curse.position), blend))
            for curse in self.scene(blend).curses
        ]

    def corpses(self, blend: float) -> Iterator[Drawable]:
        """Yield the enemies that are falling, or lie faded on the floor."""
        now = self.seconds(blend)
        for enemy, looks_left, fell_at in self._fallen_in_light:
            age = now - fell_at
            if age < 0:
                continue
            if enemy.kind is EnemyKind.PHARAOH and (age := age - PHARAOH_DEATH_TIME) < 0:
                shaken = enemy.position + 3 * math.sin(60 * age) - 14j * (PHARAOH_DEATH_TIME + age)
                figure = PharaohFigure(looks_left, Mood.RISING)
                yield Drawable(
                    EntityKind.ZOMBIE, figure, shaken, 1, WHITE if age * 9 % 2 < 1 else None
                )
                continue
            fall = max(pose_at(age / FALL_TIME, FALL_POSES), 1)
            fallen = _figure_of(enemy.kind, looks_left, Mood.DAZED, 0, fall)
            opacity = min(max(1.5 - 1.2 * age, 0.45), 1)
            flash = WHITE if age < 0.1 else None
            yield Drawable(EntityKind.ZOMBIE, fallen, enemy.position, opacity, flash)

    def entities(self, blend: float, idle: float) -> Iterator[Drawable]:
        """Yield every entity in her light, but for traps, corpses and what flies."""
        yield from super().entities(blend, idle)
        bob = 2j * math.sin(3 * (self.seconds(blend) + idle))
        for key in self.scene(blend).loose_keys:
            yield Drawable(EntityKind.TREASURE, KeyFigure(key.colour), key.position + bob)

    def _zombies(self, blend: float, clock: float) -> Iterator[Drawable]:
        """Yield the enemies. Each faces along its aim, or else toward the explorer if awake."""
        explorer, bullet = self.scene(blend).position, self.bullet_position(blend)
        for enemy, place in self.enemies(blend):
            looks_left = (enemy.aim or explorer - place).real < 0
            looks_left = enemy.id % 2 == 0 if enemy.mood is Mood.ASLEEP else looks_left
            pace = _BEATS_A_SECOND.get(enemy.mood, 12)
            pace *= 2 if enemy.kind is EnemyKind.JACKAL and enemy.mood is Mood.CHASING else 1
            figure = _figure_of(enemy.kind, looks_left, enemy.mood, clock * pace + 3 * enemy.id)
            if bullet is not None and ducks(enemy) and distance(bullet, place) < _DUCKING_REACH:
                figure = JackalFigure(looks_left, is_ducking=True)
            is_hurt = 0 <= self.seconds(blend) - self._hurt_at.get(enemy.id, LONG_AGO) < 0.2
            yield Drawable(EntityKind.ZOMBIE, figure, place, 1, WHITE if is_hurt else None)

    def _find_fallen_in_light(self) -> list[_Fallen]:
        """List the dead enemies that lie where she sees."""
        return [each for each in self._fallen if self._match.shows(each.enemy.position)]


def ducks(enemy: Enemy) -> bool:
    """Tell whether a bullet would pass over this enemy."""
    return enemy.kind is EnemyKind.JACKAL and enemy.mood not in (Mood.ASLEEP, Mood.DAZED)


def labyrinth_poses(level: Level) -> Iterator[Figure]:
    """Yield the poses that a game of this level is likely to need, the likeliest first."""
    layout, sides = level.layout, (False, True)
    for looks_left in sides:
        yield from (ExplorerFigure(looks_left, n, has_torch=True) for n in range(STRIDE_POSES))
    present = level.zombies, layout.mummies, layout.jackals, layout.pharaoh is not None
    for mood in Mood.CHASING, Mood.DAZED, Mood.RISING:
        for kind in compress(EnemyKind, present):
            yield from (
                _figure_of(kind, side, mood, n) for side in sides for n in range(BEAT_POSES)
            )


def _figure_of(
    kind: EnemyKind, looks_left: bool, mood: Mood, beats: float, fall: int = 0
) -> Figure:
    """Return an enemy's figure after so many beats of its movement."""
    beat = int(beats) % BEAT_POSES
    if mood not in (Mood.CHASING, Mood.CHARGING):
        beat -= beat % 2  # Small movements need fewer poses.
    if kind is EnemyKind.ZOMBIE:
        sway = beat * SWAY_POSES // BEAT_POSES
        return ZombieFigure(looks_left, sway, fall, mood is Mood.ASLEEP, mood is Mood.CHASING)
    if kind is EnemyKind.MUMMY:
        return MummyFigure(looks_left, mood, beat, fall)
    if kind is EnemyKind.JACKAL:
        return JackalFigure(looks_left, mood, beat, fall)
    return PharaohFigure(looks_left, mood, beat, fall)
