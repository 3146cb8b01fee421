"""A turn of many tombs, and what a learner earns. This is compiled, along with the rules."""

from dataclasses import dataclass
from typing import Any

from huntbox.core.chance import Random, Stream
from huntbox.core.vectors import Vector, distance
from huntbox.envs.seeding import OWN_LEVEL
from huntbox.envs.tomb.acting import aim_in, walk_of
from huntbox.envs.tomb.observing import observe, observe_restless
from huntbox.envs.worlds import NOT_YET, BatchStep
from huntbox.tomb.rules.layout import Layout
from huntbox.tomb.rules.things import NONE
from huntbox.tomb.rules.tomb import Ending, Tomb

TICK_REWARD = -0.01
PIXEL_REWARD = 0.005
SANDWICH_REWARD = 0.5
ZOMBIE_REWARD = 1.0
BITE_REWARD = -1.0
WIN_REWARD = 5.0
LOSS_REWARD = -5.0


@dataclass(slots=True)
class Plan:
    """The options that a kernel needs."""

    zombies: int
    sandwiches: int
    clearing: float
    max_ticks: int
    nearest: int


@dataclass(slots=True)
class Site:
    """Where one world's level is laid out."""

    layout: Layout
    random: Random


def classic_turn(
    tombs: Any, sites: Any, plans: Any, turn: BatchStep, first: int, stop: int
) -> None:
    """Restart or step each classic tomb in a range, and look at it."""
    for world in range(first, stop):
        tomb = tombs[world]
        if turn.restarts[world]:
            _restart(tomb, sites[world], plans[0], turn, world)
        elif turn.moves:
            _step(tomb, turn, world)
        observe(tomb, plans[0].nearest, turn.observations[world])


def restless_turn(
    tombs: Any, sites: Any, plans: Any, turn: BatchStep, first: int, stop: int
) -> None:
    """Restart or step each restless tomb in a range, and look at it."""
    for world in range(first, stop):
        tomb = tombs[world]
        if turn.restarts[world]:
            _restart(tomb, sites[world], plans[0], turn, world)
        elif turn.moves:
            tomb.take_aim(aim_in(tomb, turn.commands[world]))
            _step(tomb, turn, world)
        observe_restless(tomb, plans[0].nearest, turn.observations[world])


def _restart(tomb: Tomb, site: Site, plan: Plan, turn: BatchStep, world: int) -> None:
    """Begin a numbered level, or the user's own, which is already laid out."""
    if turn.levels[world] != OWN_LEVEL:
        site.random.reseed(turn.levels[world], Stream.LEVEL.value)
        site.layout.scatter(site.random, plan.zombies, plan.sandwiches, plan.clearing)
    tomb.reset(site.layout, plan.max_ticks)
    turn.endings[world] = NOT_YET


def _step(tomb: Tomb, turn: BatchStep, world: int) -> None:
    """Take a step and pay for it. A level that was over from the start ends on its first."""
    reward = 0.0
    if not tomb.is_over:
        start = tomb.explorer.position
        tomb.step(walk_of(turn.commands[world]))
        reward = _reward_for_tick(tomb, start)
    if tomb.is_over:
        reward += _reward_for_ending(tomb)
        turn.endings[world], turn.ticks[world] = tomb.ending, tomb.ticks
    turn.rewards[world] = reward


def _reward_for_tick(tomb: Tomb, start: Vector) -> float:
    """Return what a step from `start` earned. With no zombie left, so does nearing the treasure."""
    report, gained = tomb.report, 0.0
    if tomb.zombies.count == 0:
        gained = distance(start, tomb.treasure) - distance(tomb.explorer.position, tomb.treasure)
    return (
        TICK_REWARD
        + PIXEL_REWARD * gained
        + SANDWICH_REWARD * (report.eaten != NONE)
        + ZOMBIE_REWARD * (report.killed != NONE)
        + BITE_REWARD * (report.biter != NONE)
    )


def _reward_for_ending(tomb: Tomb) -> float:
    """Return what the ending earns. Running out of time is no fault of the latest step."""
    if tomb.ending == Ending.WON:
        return WIN_REWARD
    return 0.0 if tomb.ending == Ending.OUT_OF_TIME else LOSS_REWARD
