"""One step of many gardens. This is compiled, with the rules that it calls."""

from typing import Any

from huntbox.envs.garden.observing import observe
from huntbox.envs.garden.stacking import layer_of
from huntbox.envs.worlds import NOT_YET, BatchStep
from huntbox.garden.rules.constants import DECISION_TICKS
from huntbox.garden.rules.garden import Garden
from huntbox.garden.rules.kinds import NO_SPECIES, EventKind

OUTCOMES = "lives", "eaten", "starved", "aged", "out_of_time"
"""How a seat's episode can end. The kernel writes a position in this tuple."""
_EATEN, _STARVED, _AGED, _OUT_OF_TIME = range(1, len(OUTCOMES))


def step_gardens(
    gardens: Any, seats: int, last_tick: int, batch: BatchStep, first: int, stop: int
) -> bool:
    """Restart or step each garden in a range, and observe it. Tell whether every birth had room.

    `Garden.step` is called from here, because each function round it would compile it once more.
    """
    for world in range(first, stop):
        garden = layer_of(gardens, world)
        rows = slice(world * seats, (world + 1) * seats)
        commands = batch.commands[rows]
        outcomes, rewards = batch.outcomes[rows], batch.rewards[rows]
        if batch.restarts[world]:
            garden.reset(batch.levels[world], batch.seeds[world])
            for seat in range(seats):
                outcomes[seat] = NOT_YET
        elif batch.moves:
            for seat in range(seats):
                garden.steer(seat, int(commands[seat, 0]), commands[seat, 1] != 0)
                rewards[seat] = -garden.player(seat).score  # A reward is what the score gains.
            for _ in range(DECISION_TICKS):
                if garden.crowded() != NO_SPECIES:
                    return False
                garden.step()
                if _write_outcomes(garden, last_tick, outcomes) == 0:
                    break
            for seat in range(seats):
                rewards[seat] += garden.player(seat).score
        batch.ticks[world] = garden.tick
        for seat in range(seats):
            observe(garden.player(seat), batch.observations[rows.start + seat])
    return True


def _write_outcomes(garden: Garden, last_tick: int, outcomes: Any) -> int:
    """Write how each seat ended on this tick, if it did. Return how many play on."""
    playing = 0
    for seat in range(len(outcomes)):
        if outcomes[seat] != NOT_YET:
            continue
        if garden.player(seat).ladybird is None:
            outcomes[seat] = _cause_of_death(garden, seat + 1)
        elif garden.tick >= last_tick:
            outcomes[seat] = _OUT_OF_TIME
        else:
            playing += 1
    return playing


def _cause_of_death(garden: Garden, ladybird_id: int) -> int:
    """Return the outcome of a ladybird that died on this tick."""
    for event in garden.events():
        if event.id == ladybird_id and event.what != EventKind.EATEN:
            return _STARVED if event.what == EventKind.STARVED else _AGED
    return _EATEN
