"""The cast: what pose each thing holds at a moment, from the last two scenes and past events."""

import math
from collections.abc import Iterator, Sequence

from huntbox.core.vectors import Vector, degrees_of
from huntbox.drawing.colours import WHITE
from huntbox.drawing.figure import Figure
from huntbox.tomb.art.explorer import STRIDES, ExplorerFigure, Feeling
from huntbox.tomb.art.palette import BAD
from huntbox.tomb.art.things import OPENINGS, ChestFigure, SandwichFigure
from huntbox.tomb.art.zombie import FALLS, SWAYS, ZombieFigure
from huntbox.tomb.events import Ate, Bitten, Event, Fired, Flew, Hit
from huntbox.tomb.level import Level
from huntbox.tomb.rules.outcome import Outcome
from huntbox.tomb.rules.rulesets import Rules
from huntbox.tomb.rules.zombie import Mood
from huntbox.tomb.screens.frame import Actor
from huntbox.tomb.screens.pictures import Role
from huntbox.tomb.view import View, Zombie

_LONG_AGO = -math.inf
_FALLING, _OPENING, _AIMING, _FEELING, _FLASH = 0.45, 0.5, 0.6, 0.5, 0.1  # seconds
_CORPSE_OPACITY = 0.4
_AIM_NOTCH = 20  # degrees


class Cast:
    """A step's events happen as it ends, so until `blend` reaches 1 the scene before it holds."""

    def __init__(self, scene: View, fallen: Sequence[Zombie], ticks_per_second: float) -> None:
        self._before = self._after = scene
        self._ticks_per_second = ticks_per_second
        self._fallen = {zombie.id: (zombie.position, False, _LONG_AGO) for zombie in fallen}
        self._flight: tuple[Vector, Vector] | None = None
        self._aim, self._fired_at = 1 + 0j, _LONG_AGO
        self._feeling, self._felt_at = Feeling.KEEN, _LONG_AGO
        self._looks_left = False

    def advance(self, scene: View, events: Sequence[Event]) -> None:
        """Take in one step."""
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
                    self._fallen[zombie] = position, self._aim.real > 0, self.time_of(event)
                case Ate():
                    self._feeling, self._felt_at = Feeling.EATING, self.time_of(event)
                case Bitten():
                    self._feeling, self._felt_at = Feeling.HURT, self.time_of(event)

    def seconds(self, blend: float) -> float:
        """Return the game's time."""
        return (self._after.tick - 1 + blend) / self._ticks_per_second

    def time_of(self, event: Event) -> float:
        """Return when an event of the latest step happened. An aimed shot starts its step."""
        is_aimed_shot = isinstance(event, Fired) and self._after.rules.properties.aims_for_herself
        return self.seconds(0 if is_aimed_shot else 1)

    def scene(self, blend: float) -> View:
        """Return the scene that holds."""
        return self._before if blend < 1 else self._after

    def explorer_position(self, blend: float) -> Vector:
        """Return where she is."""
        return _between(self._before.position, self._after.position, blend)

    def bullet_position(self, blend: float) -> Vector | None:
        """Return where the bullet is, if one is flying."""
        if blend < 1:
            return _between(*self._flight, blend) if self._flight else None
        return self._after.bullet.position if self._after.bullet else None

    def corpses(self, blend: float) -> Iterator[Actor]:
        """Yield the zombies that are falling, or lie faded on the floor."""
        now = self.seconds(blend)
        for position, looks_left, fell_at in self._fallen.values():
            if (age := now - fell_at) >= 0:
                figure = ZombieFigure(looks_left, fall=max(_pose(age / _FALLING, FALLS), 1))
                opacity = min(max(1.5 - 1.2 * age, _CORPSE_OPACITY), 1)
                yield Actor(Role.ZOMBIE, figure, position, opacity, WHITE if age < _FLASH else None)

    def actors(self, blend: float, idle: float) -> Iterator[Actor]:
        """Yield all that stands. Zombies go on swaying through `idle` seconds of waiting."""
        scene, clock = self.scene(blend), self.seconds(blend) + idle
        for sandwich in scene.sandwiches:
            yield Actor(Role.SANDWICH, SandwichFigure(), sandwich.position)
        yield from self._zombies(blend, clock)
        if scene.treasure is not None:
            share = self.since_won(blend) / _OPENING
            yield Actor(Role.TREASURE, ChestFigure(_pose(share, OPENINGS)), scene.treasure)
        yield self._explorer(blend)

    def since_won(self, blend: float) -> float:
        """Return the seconds since she won, or 0."""
        has_won = self.scene(blend).outcome is Outcome.WON
        return max(blend - 1, 0) / self._ticks_per_second if has_won else 0.0

    def _zombies(self, blend: float, clock: float) -> Iterator[Actor]:
        """Yield the standing zombies, each swaying in its own time and turned to face her."""
        scene = self.scene(blend)
        goals = {z.id: z.position for z in self._after.zombies if z.mood is not Mood.ASLEEP}
        for zombie in scene.zombies:
            place = _between(zombie.position, goals.get(zombie.id, zombie.position), blend)
            is_asleep = scene.rules.properties.zombies_move and zombie.mood is Mood.ASLEEP
            is_chasing = zombie.mood is Mood.CHASING
            sway = int(clock * (26 if is_chasing else 7) + 5 * zombie.id) % SWAYS
            looks_left = zombie.id % 2 == 0 if is_asleep else scene.position.real < place.real
            figure = ZombieFigure(looks_left, sway, 0, is_asleep, is_chasing)
            yield Actor(Role.ZOMBIE, figure, place, 0.7 if zombie.mood is Mood.DAZED else 1.0)

    def _explorer(self, blend: float) -> Actor:
        """Return her: walking, aiming, eating, hurt, or as the game's end left her."""
        scene, now, place = self.scene(blend), self.seconds(blend), self.explorer_position(blend)
        if scene.outcome:
            feeling = Feeling.JOYFUL if scene.outcome is Outcome.WON else Feeling.SPENT
            hop = 9j * abs(math.sin(math.tau * min(self.since_won(blend), 1.5)))
            figure = ExplorerFigure(self._looks_left, feeling=feeling)
            return Actor(Role.PLAYER, figure, place - hop)
        is_walking = self._before.position != self._after.position
        stride = int(now * (9 + 0.6 * self._ticks_per_second)) % STRIDES if is_walking else None
        feeling = self._feeling if 0 <= now - self._felt_at < _FEELING else Feeling.KEEN
        looks_left, aim = self._looks_left, None
        if 0 <= now - self._fired_at < _AIMING:
            looks_left = self._aim.real < 0
            slope = degrees_of(complex(abs(self._aim.real), self._aim.imag))
            aim = max(round(((slope + 180) % 360 - 180) / _AIM_NOTCH), -2) * _AIM_NOTCH
        figure = ExplorerFigure(looks_left, stride, aim, feeling)
        flash = BAD if feeling is Feeling.HURT and now - self._felt_at < 2 * _FLASH else None
        return Actor(Role.PLAYER, figure, place, 0.6 if scene.safe_ticks % 8 > 3 else 1.0, flash)


def common_poses(rules: Rules) -> Iterator[Figure]:
    """Yield the poses that a game is sure to need."""
    for looks_left in False, True:
        yield from (ExplorerFigure(looks_left, stride) for stride in range(STRIDES))
        yield from (ZombieFigure(looks_left, fall=fall + 1) for fall in range(FALLS))
        for sway in range(SWAYS):
            yield ZombieFigure(looks_left, sway)
            if rules.properties.zombies_move:
                yield ZombieFigure(looks_left, sway, is_chasing=True)


def actors_of(level: Level) -> list[Actor]:
    """Return a level's things as they stand before it is played."""
    actors = [Actor(Role.SANDWICH, SandwichFigure(), place) for place in level.sandwiches]
    for place in level.zombies:
        actors.append(Actor(Role.ZOMBIE, ZombieFigure(level.start.real < place.real), place))
    if level.treasure is not None:
        actors.append(Actor(Role.TREASURE, ChestFigure(), level.treasure))
    return [*actors, Actor(Role.PLAYER, ExplorerFigure(), level.start)]


def _between(start: Vector, end: Vector, blend: float) -> Vector:
    """Return the point that far along, and never beyond the end."""
    return start + (end - start) * min(blend, 1.0)


def _pose(share: float, poses: int) -> int:
    """Return which pose, from 0 to `poses`, shows that share of a movement."""
    return round(min(share, 1.0) * poses)
