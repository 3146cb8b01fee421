"""Steps many tombs at once, and gives the rewards. This is compiled, along with the rules."""

from dataclasses import dataclass
from typing import Any

from huntbox.core.chance import Random, Stream
from huntbox.core.vectors import Vector, distance
from huntbox.envs.seeding import OWN_LEVEL
from huntbox.envs.tomb.acting import aim_of, walk_of
from huntbox.envs.tomb.observing import observe, observe_chase
from huntbox.envs.tomb.prefetching import prefetch
from huntbox.envs.worlds import NOT_YET, BatchStep
from huntbox.tomb.rules.entity import NO_ID
from huntbox.tomb.rules.level_buffer import LevelBuffer
from huntbox.tomb.rules.outcome import Outcome
from huntbox.tomb.rules.tomb import Tomb

TICK_REWARD = -0.01
PIXEL_REWARD = 0.005
SANDWICH_REWARD = 0.5
ZOMBIE_REWARD = 1.0
BITE_REWARD = -1.0
WIN_REWARD = 5.0
LOSS_REWARD = -5.0

_PREFETCH_AHEAD = 2  # worlds


@dataclass(slots=True)
class KernelOptions:
    """The options that a kernel needs."""

    zombies: int
    sandwiches: int
    clearance: float
    max_ticks: int
    nearest: int


@dataclass(slots=True)
class LevelSource:
    """One world's level, and the random generator that makes its next one."""

    level: LevelBuffer
    random: Random


def step_walking(
    tombs: Any, sources: Any, options: Any, batch: BatchStep, first: int, stop: int
) -> None:
    """Restart or step each tomb in a range, and observe it. The explorer only walks."""
    for world in range(first, stop):
        tomb = tombs[world]
        prefetch(tombs[min(world + _PREFETCH_AHEAD, stop - 1)])
        if batch.restarts[world]:
            _restart(tomb, sources[world], options[0], batch, world)
        elif batch.moves:
            _step(tomb, 0j, batch, world)
        observe(tomb, options[0].nearest, batch.observations[world])


def step_fighting(
    tombs: Any, sources: Any, options: Any, batch: BatchStep, first: int, stop: int
) -> None:
    """Do the same as `step_walking`, where the explorer also aims and zombies chase her."""
    for world in range(first, stop):
        tomb = tombs[world]
        prefetch(tombs[min(world + _PREFETCH_AHEAD, stop - 1)])
        if batch.restarts[world]:
            _restart(tomb, sources[world], options[0], batch, world)
        elif batch.moves:
            _step(tomb, aim_of(tomb, batch.commands[world]), batch, world)
        observe_chase(tomb, options[0].nearest, batch.observations[world])


def _restart(
    tomb: Tomb, source: LevelSource, options: KernelOptions, batch: BatchStep, world: int
) -> None:
    """Begin a numbered level, or the user's own, which is already in the buffer."""
    if batch.levels[world] != OWN_LEVEL:
        source.random.reseed(batch.levels[world], Stream.LEVEL.value)
        source.level.scatter(source.random, options.zombies, options.sandwiches, options.clearance)
    tomb.reset(source.level, options.max_ticks)
    batch.outcomes[world] = NOT_YET


def _step(tomb: Tomb, aim: Vector, batch: BatchStep, world: int) -> None:
    """Take a step and reward it. A level that was over from the start ends on its first step."""
    reward = 0.0
    if not tomb.is_over:
        start = tomb.explorer.position
        tomb.step(walk_of(batch.commands[world]), aim)
        reward = _reward_for_tick(tomb, start)
    outcome: Any = tomb.outcome  # Compiled, an enum member is its index in the enum.
    if outcome is not None:
        reward += _reward_for_outcome(outcome)
        batch.outcomes[world], batch.ticks[world] = 1 + outcome, tomb.ticks
    batch.rewards[world] = reward


def _reward_for_tick(tomb: Tomb, start: Vector) -> float:
    """Return the reward for a step from `start`. With no zombie left, nearing the treasure pays."""
    report, gained = tomb.report, 0.0
    if tomb.zombies.count == 0:
        gained = distance(start, tomb.treasure) - distance(tomb.explorer.position, tomb.treasure)
    return (
        TICK_REWARD
        + PIXEL_REWARD * gained
        + SANDWICH_REWARD * (report.eaten_id != NO_ID)
        + ZOMBIE_REWARD * (report.killed_id != NO_ID)
        + BITE_REWARD * (report.biter_id != NO_ID)
    )


def _reward_for_outcome(outcome: Outcome) -> float:
    """Return the reward for the outcome. Running out of time is not the last step's fault."""
    if outcome == Outcome.WON:
        return WIN_REWARD
    return 0.0 if outcome == Outcome.OUT_OF_TIME else LOSS_REWARD
