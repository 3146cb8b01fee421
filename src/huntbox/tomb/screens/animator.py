"""Works out each entity's pose and position at a moment, from the last two scenes and events."""

import math
from collections.abc import Iterator, Sequence

from huntbox.core.vectors import Vector, degrees_of
from huntbox.drawing.colours import WHITE
from huntbox.drawing.figure import Figure
from huntbox.tomb.art.explorer import STRIDE_POSES, Emotion, ExplorerFigure
from huntbox.tomb.art.items import LID_POSES, ChestFigure, SandwichFigure
from huntbox.tomb.art.palette import BAD
from huntbox.tomb.art.zombie import FALL_POSES, SWAY_POSES, ZombieFigure
from huntbox.tomb.level import Level
from huntbox.tomb.rules.events import Ate, Bitten, Event, Fired, Flew, Hit
from huntbox.tomb.rules.outcome import Outcome
from huntbox.tomb.rules.rulesets import Rules
from huntbox.tomb.rules.zombie import Mood
from huntbox.tomb.screens.pictures import EntityKind
from huntbox.tomb.screens.renderer import Drawable
from huntbox.tomb.view import View, Zombie

LONG_AGO = -math.inf
FALL_TIME, _OPEN_TIME, _AIM_TIME, _EMOTION_TIME, _FLASH_TIME = 0.45, 0.5, 0.6, 0.5, 0.1  # seconds
_CORPSE_OPACITY = 0.4
_AIM_STEP = 20  # degrees


class Animator:
    """`blend` runs from 0 to 1 during a step. The step's events happen when it reaches 1."""

    has_torch = False

    def __init__(self, scene: View, dead: Sequence[Zombie], ticks_per_second: float) -> None:
        self._before = self._after = scene
        self._ticks_per_second = ticks_per_second
        self._dead = {zombie.id: (zombie.position, False, LONG_AGO) for zombie in dead}
        self._flight: tuple[Vector, Vector] | None = None
        self._aim, self._fired_at = 1 + 0j, LONG_AGO
        self._emotion, self._emotion_at = Emotion.ALERT, LONG_AGO
        self._looks_left = False

    def advance(self, scene: View, events: Sequence[Event]) -> None:
        """Take the scene and the events of one more step."""
        self._before, self._after, self._flight = self._after, scene, None
        before = self._before
        if abs(across := (scene.position - before.position).real) > 1:
            self._looks_left = across < 0
        for event in events:
            match event:
                case Fired(_, direction):
                    self._aim, self._fired_at = direction, self.time_of(event)
                case Flew(position):
                    self._flight = (before.bullet or before).position, position
                case Hit(zombie, position):
                    self._dead[zombie] = position, self._aim.real > 0, self.time_of(event)
                case Ate():
                    self._emotion, self._emotion_at = Emotion.EATING, self.time_of(event)
                case Bitten():
                    self._emotion, self._emotion_at = Emotion.HURT, self.time_of(event)

    def seconds(self, blend: float) -> float:
        """Return the time since the game began."""
        return (self._after.tick - 1 + blend) / self._ticks_per_second

    def time_of(self, event: Event) -> float:
        """Return when an event of the latest step happened. An aimed shot starts its step."""
        is_aimed_shot = isinstance(event, Fired) and self._after.rules.properties.player_aims
        return self.seconds(0 if is_aimed_shot else 1)

    def scene(self, blend: float) -> View:
        """Return the scene before the step until the step ends, and then the scene after it."""
        return self._before if blend < 1 else self._after

    def explorer_position(self, blend: float) -> Vector:
        """Return where the explorer is."""
        return between(self._before.position, self._after.position, blend)

    def bullet_position(self, blend: float) -> Vector | None:
        """Return where the bullet is, if one is flying."""
        if blend < 1:
            return between(*self._flight, blend) if self._flight else None
        return self._after.bullet.position if self._after.bullet else None

    def corpses(self, blend: float) -> Iterator[Drawable]:
        """Yield the zombies that are falling, or lie faded on the floor."""
        now = self.seconds(blend)
        for position, looks_left, fell_at in self._dead.values():
            if (age := now - fell_at) >= 0:
                figure = ZombieFigure(looks_left, fall=max(pose_at(age / FALL_TIME, FALL_POSES), 1))
                opacity = min(max(1.5 - 1.2 * age, _CORPSE_OPACITY), 1)
                flash = WHITE if age < _FLASH_TIME else None
                yield Drawable(EntityKind.ZOMBIE, figure, position, opacity, flash)

    def entities(self, blend: float, idle: float) -> Iterator[Drawable]:
        """Yield every entity but the bullet and corpses. Zombies also sway for `idle` seconds."""
        scene, clock = self.scene(blend), self.seconds(blend) + idle
        for sandwich in scene.sandwiches:
            yield Drawable(EntityKind.SANDWICH, SandwichFigure(), sandwich.position)
        yield from self._zombies(blend, clock)
        if scene.treasure is not None:
            chest = ChestFigure(pose_at(self.since_won(blend) / _OPEN_TIME, LID_POSES))
            yield Drawable(EntityKind.TREASURE, chest, scene.treasure)
        yield self._explorer(blend)

    def since_won(self, blend: float) -> float:
        """Return the seconds since the game was won, or 0."""
        has_won = self.scene(blend).outcome is Outcome.WON
        return max(blend - 1, 0) / self._ticks_per_second if has_won else 0.0

    def _zombies(self, blend: float, clock: float) -> Iterator[Drawable]:
        """Yield the living zombies. Each sways at its own time, and faces the explorer if awake."""
        scene = self.scene(blend)
        goals = {z.id: z.position for z in self._after.zombies if z.mood is not Mood.ASLEEP}
        for zombie in scene.zombies:
            place = between(zombie.position, goals.get(zombie.id, zombie.position), blend)
            is_asleep = scene.rules.properties.zombies_move and zombie.mood is Mood.ASLEEP
            is_chasing = zombie.mood is Mood.CHASING
            sway = int(clock * (26 if is_chasing else 7) + 5 * zombie.id) % SWAY_POSES
            looks_left = zombie.id % 2 == 0 if is_asleep else scene.position.real < place.real
            figure = ZombieFigure(looks_left, sway, 0, is_asleep, is_chasing)
            opacity = 0.7 if zombie.mood is Mood.DAZED else 1.0
            yield Drawable(EntityKind.ZOMBIE, figure, place, opacity)

    def _explorer(self, blend: float) -> Drawable:
        """Return the explorer: walking, aiming, eating, hurt, happy or exhausted."""
        scene, now, place = self.scene(blend), self.seconds(blend), self.explorer_position(blend)
        if scene.outcome:
            emotion = Emotion.HAPPY if scene.outcome is Outcome.WON else Emotion.EXHAUSTED
            hop = 9j * abs(math.sin(math.tau * min(self.since_won(blend), 1.5)))
            figure = ExplorerFigure(self._looks_left, emotion=emotion, has_torch=self.has_torch)
            return Drawable(EntityKind.PLAYER, figure, place - hop)
        is_walking = self._before.position != self._after.position
        poses_per_second = 9 + 0.6 * self._ticks_per_second
        stride = int(now * poses_per_second) % STRIDE_POSES if is_walking else None
        emotion = self._emotion if 0 <= now - self._emotion_at < _EMOTION_TIME else Emotion.ALERT
        looks_left, aim = self._looks_left, None
        if 0 <= now - self._fired_at < _AIM_TIME:
            looks_left = self._aim.real < 0
            slope = degrees_of(complex(abs(self._aim.real), self._aim.imag))
            aim = max(round(((slope + 180) % 360 - 180) / _AIM_STEP), -2) * _AIM_STEP
        figure = ExplorerFigure(looks_left, stride, aim, emotion, self.has_torch)
        is_flashing = emotion is Emotion.HURT and now - self._emotion_at < 2 * _FLASH_TIME
        opacity = 0.6 if scene.safe_ticks % 8 > 3 else 1.0
        return Drawable(EntityKind.PLAYER, figure, place, opacity, BAD if is_flashing else None)


def common_poses(rules: Rules) -> Iterator[Figure]:
    """Yield the poses that a game is sure to need."""
    for looks_left in False, True:
        yield from (ExplorerFigure(looks_left, stride) for stride in range(STRIDE_POSES))
        yield from (ZombieFigure(looks_left, fall=fall + 1) for fall in range(FALL_POSES))
        for sway in range(SWAY_POSES):
            yield ZombieFigure(looks_left, sway)
            if rules.properties.zombies_move:
                yield ZombieFigure(looks_left, sway, is_chasing=True)


def entities_of(level: Level) -> list[Drawable]:
    """Return a level's entities as they are before the game starts."""
    entities = [Drawable(EntityKind.SANDWICH, SandwichFigure(), at) for at in level.sandwiches]
    for place in level.zombies:
        figure = ZombieFigure(looks_left=level.start.real < place.real)
        entities.append(Drawable(EntityKind.ZOMBIE, figure, place))
    if level.treasure is not None:
        entities.append(Drawable(EntityKind.TREASURE, ChestFigure(), level.treasure))
    return [*entities, Drawable(EntityKind.PLAYER, ExplorerFigure(), level.start)]


def between(start: Vector, end: Vector, blend: float) -> Vector:
    """Return the point `blend` of the way from `start` to `end`, but never beyond `end`."""
    return start + (end - start) * min(blend, 1.0)


def pose_at(share: float, poses: int) -> int:
    """Return which pose, from 0 to `poses`, shows that share of a movement."""
    return round(min(share, 1.0) * poses)
