"""The effects of what happens only in a labyrinth, or looks different there."""

import cmath
import math
from dataclasses import dataclass

from huntbox.core.vectors import Vector, distance
from huntbox.drawing.colours import MUTED, PAPER, WHITE, Colour
from huntbox.tomb.art.effect_figures import DotFigure, StarFigure
from huntbox.tomb.art.locks import KEY_COLOURS
from huntbox.tomb.art.palette import (
    BAD,
    BONE,
    BULLET_GREEN,
    CURSE,
    FLAME,
    GOLD,
    PALE_GOLD,
    PALE_STONE,
)
from huntbox.tomb.labyrinth_view import Enemy, LabyrinthView
from huntbox.tomb.level import Level
from huntbox.tomb.rules import events
from huntbox.tomb.rules.constants import BULLET_HIT_DISTANCE, MEETING_REACH
from huntbox.tomb.rules.outcome import Outcome
from huntbox.tomb.rules.zombie import Mood
from huntbox.tomb.screens.effects import (
    Burst,
    Caption,
    Effect,
    Flare,
    effects_of,
    hurt_effects,
    treasure_effects,
)
from huntbox.tomb.screens.labyrinth.animator import PHARAOH_DEATH_TIME, ducks
from huntbox.tomb.screens.renderer import TombRenderer


@dataclass(frozen=True)
class Ring:
    """A circle of sparks that spreads and fades."""

    colour: Colour
    radius: float

    def draw(self, renderer: TombRenderer, at: Vector, share: float) -> None:
        """Draw the sparks."""
        radius, sparks = self.radius * (1 - (1 - share) ** 3), 8 + int(self.radius / 8)
        for spark in range(sparks):
            place = at + cmath.rect(radius, math.tau * spark / sparks)
            renderer.draw_figure(StarFigure(self.colour, 4), place, 0.4, 2 * (1 - share))


@dataclass(frozen=True)
class Rays:
    """Beams of light that break out one after another."""

    colour: Colour

    def draw(self, renderer: TombRenderer, at: Vector, share: float) -> None:
        """Draw each beam as a row of ever smaller stars."""
        for beam in range(1 + int(9 * share)):
            way = cmath.rect(14 + 12 * share, 2.4 * beam + share)
            for step, size in enumerate((0.7, 0.55, 0.4, 0.32), 2):
                renderer.draw_figure(StarFigure(self.colour, 4), at + way * step, size)


@dataclass(frozen=True)
class Ricochet:
    """A bullet that bounces away."""

    way: Vector

    def draw(self, renderer: TombRenderer, at: Vector, share: float) -> None:
        """Draw the bullet on its arc."""
        place = at + 60 * share * self.way + 90j * share * (share - 0.7)
        renderer.draw_figure(DotFigure(BULLET_GREEN), place, 0.9, 3 * (1 - share))


def labyrinth_effects(event: events.Event, scene: LabyrinthView, level: Level) -> list[Effect]:
    """Return the effects for an event that she saw. `scene` is the one after it."""
    match event:
        case events.Hit(enemy, position) if enemy == level.pharaoh_id:
            return _pharaoh_death(position - 30j, scene.treasure)
        case events.Struck(enemy, position, is_hurt):
            return _strike(position, is_hurt, enemy == level.pharaoh_id, scene.position)
        case events.TookKey(key, position):
            colour = level.layout.keys[key].colour
            return [
                Effect(Flare(KEY_COLOURS[colour], 2.4), position, 0.5),
                Effect(Ring(KEY_COLOURS[colour], 64), position, 0.7),
                Effect(Caption(f"{colour} key", KEY_COLOURS[colour], 24), position, 1.5),
            ]
        case events.Opened(door):
            area, colour = level.layout.doors[door]
            at = area.nearest_to(scene.position)
            return [
                Effect(Ring(KEY_COLOURS[colour], 48), at, 0.5),
                Effect(Burst(DotFigure(PALE_STONE), 16, 70), at, 0.8),
            ]
        case events.Aimed(_, position):
            return [Effect(Flare(BAD, 1.4), position - 14j, 0.3)]
        case events.Threw(_, position):
            return [Effect(Ring(CURSE, 56), position - 14j, 0.35)]
        case events.Sprang(_, position):
            return [Effect(Burst(StarFigure(WHITE, 4), 6, 36, 0.32), position - 14j, 0.4)]
        case events.Trapped(_, position):
            return [
                Effect(Burst(DotFigure(BONE), 16, 60, 0.9), position - 14j, 0.7),
                Effect(Caption("trapped!", GOLD, 20), position, 1.0),
            ]
        case events.Spiked(position):
            return hurt_effects(position)
        case events.Cursed(position):
            return [Effect(Ring(CURSE, 48), position - 14j, 0.5), *hurt_effects(position)]
        case events.Burned(position):
            return [
                Effect(Burst(DotFigure(FLAME), 8, 30, 0.55), position - 36j, 0.7),
                Effect(Caption("-1 torch", FLAME, 18), position - 12j, 1.2),
            ]
        case events.Ended(Outcome.WON) if scene.treasure is not None:
            return treasure_effects(scene.treasure)
    return effects_of(event, scene.position)


def change_effects(before: LabyrinthView, after: LabyrinthView, level: Level) -> list[Effect]:
    """Return the effects for what has no event, but shows in the difference between two scenes."""
    effects, here = [], after.position
    if after.torch_reach < before.torch_reach:
        effects.append(Effect(Caption("her torch dims", BAD, 18), here + 90j, 2.0))
    moods = {enemy.id: enemy.mood for enemy in before.zombies}
    for enemy in after.zombies:
        if ducks(enemy) and _is_passed(enemy, after) and not _is_passed(enemy, before):
            effects.append(Effect(Caption("ducked", MUTED, 18), enemy.position + 10j, 0.8))
        if enemy.mood is Mood.DAZED and moods.get(enemy.id) is Mood.CHARGING:
            effects.append(Effect(Burst(DotFigure(PALE_STONE), 9, 40), enemy.position, 0.5))
    for door in after.doors:
        area = level.layout.doors[door.id].area
        was_near, is_near = (_meets(area.nearest_to(s.position), s) for s in (before, after))
        if is_near and not was_near and door.colour not in after.held_keys:
            caption = Caption(f"needs the {door.colour} key", KEY_COLOURS[door.colour], 18)
            effects.append(Effect(caption, here - 12j, 1.6))
    if after.is_guarded and _meets(after.treasure, after) and not _meets(after.treasure, before):
        effects.append(Effect(Caption("sealed until the pharaoh falls", CURSE, 18), here - 12j, 2))
    return effects


def _meets(point: Vector | None, scene: LabyrinthView) -> bool:
    """Tell whether the explorer is within reach of a point."""
    return point is not None and distance(point, scene.position) < MEETING_REACH


def _is_passed(enemy: Enemy, scene: LabyrinthView) -> bool:
    """Tell whether the bullet is near enough to hit an enemy."""
    bullet = scene.bullet
    return bullet is not None and distance(bullet.position, enemy.position) < BULLET_HIT_DISTANCE


def _strike(position: Vector, is_hurt: bool, is_pharaoh: bool, explorer: Vector) -> list[Effect]:
    """Return the effects of a bullet that hurts the pharaoh, or bounces off him or a mummy."""
    body = position - 18j
    if is_hurt:
        return [
            Effect(Flare(PALE_GOLD, 2.4), body, 0.35),
            Effect(Burst(StarFigure(GOLD, 4), 12, 80, 0.5), body, 0.7),
        ]
    back = cmath.rect(1, cmath.phase(explorer - position) + 0.6)
    return [
        Effect(Flare(CURSE if is_pharaoh else BONE, 1.4), body + 20 * back, 0.25),
        Effect(Ricochet(back), body + 20 * back, 0.5),
        Effect(Caption("shielded" if is_pharaoh else "dazed", PAPER, 18), position - 20j, 0.9),
    ]


def _pharaoh_death(body: Vector, chest: Vector | None) -> list[Effect]:
    """Return light that breaks out of him, then a blast, and then the breaking of the seal."""
    wait = PHARAOH_DEATH_TIME
    effects = [
        Effect(Flare(CURSE, 4), body, wait),
        Effect(Rays(PALE_GOLD), body, wait),
        Effect(Flare(PALE_GOLD, 7), body, 0.8, wait),
        Effect(Ring(GOLD, 220), body, 1.1, wait),
        Effect(Ring(CURSE, 150), body, 1.1, wait + 0.15),
        Effect(Burst(DotFigure(GOLD), 30, 150, 0.9), body, 1.4, wait),
        Effect(Caption("The pharaoh falls!", GOLD, 30), body, 2.4, wait),
    ]
    if chest is not None:
        effects.append(Effect(Burst(DotFigure(CURSE), 20, 70, 0.9), chest, 0.9))
    return effects
