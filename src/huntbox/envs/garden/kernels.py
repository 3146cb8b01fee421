"""One step of many gardens. This is compiled, with the rules that it calls."""

from typing import Any

from huntbox.envs.garden.observing import observe
from huntbox.envs.garden.stacking import layer_of
from huntbox.envs.worlds import NOT_YET, BatchStep
from huntbox.garden.rules.constants import DECISION_TICKS
from huntbox.garden.rules.garden import Garden
from huntbox.garden.rules.kinds import EventKind

OUTCOMES = "lives", "eaten", "starved", "aged", "out_of_time"
"""How a seat's episode can end. The kernel writes a position in this tuple."""
_EATEN, _STARVED, _AGED, _OUT_OF_TIME = range(1, len(OUTCOMES))


def step_gardens(
    gardens: Any, seats: int, last_tick: int, turn: BatchStep, first: int, stop: int
) -> bool:
    """Restart or step each garden in a range, and observe it. Tell whether every birth had room.

    `Garden.step` is called from here, because each function round it would compile it once more.
    """
    for world in range(first, stop):
        garden = layer_of(gardens, world)
        rows = slice(world * seats, (world + 1) * seats)
        commands, endings, rewards = turn.commands[rows], turn.outcomes[rows], turn.rewards[rows]
        if turn.restarts[world]:
            garden.reset(turn.levels[world], turn.seeds[world])
            for seat in range(seats):
                endings[seat] = NOT_YET
        elif turn.moves:
            for seat in range(seats):
                garden.steer(seat, int(commands[seat, 0]), commands[seat, 1] != 0)
                rewards[seat] = -garden.player(seat).score  # A reward is what the score gains.
            for _ in range(DECISION_TICKS):
                if True in garden.crowded():
                    return False
                garden.step()
                if _note_endings(garden, last_tick, endings) == 0:
                    break
            for seat in range(seats):
                rewards[seat] += garden.player(seat).score
        turn.ticks[world] = garden.tick
        for seat in range(seats):
            observe(garden.player(seat), turn.observations[rows.start + seat])
    return True


def _note_endings(garden: Garden, last_tick: int, endings: Any) -> int:
    """Write how each seat ended on this tick, if it did. Return how many play on."""
    playing = 0
    for seat in range(len(endings)):
        if endings[seat] != NOT_YET:
            continue
        if garden.player(seat).ladybird is None:
            endings[seat] = _cause_of_death(garden, seat + 1)
        elif garden.tick >= last_tick:
            endings[seat] = _OUT_OF_TIME
        else:
            playing += 1
    return playing


def _cause_of_death(garden: Garden, ladybird_id: int) -> int:
    """Return the outcome of a ladybird that died on this tick."""
    for event in garden.events():
        if event.id == ladybird_id and event.what != EventKind.EATEN:
            return _STARVED if event.what == EventKind.STARVED else _AGED
    return _EATEN
