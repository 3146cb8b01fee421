"""A turn of many gardens. This is compiled, with the rules that it calls."""

from typing import Any

from huntbox.core.chance import Random, Stream
from huntbox.envs.garden.observing import observe
from huntbox.envs.garden.stacking import layer_of
from huntbox.envs.worlds import NOT_YET, BatchStep
from huntbox.garden.rules.constants import DECISION_TICKS
from huntbox.garden.rules.founding import reset
from huntbox.garden.rules.garden import Garden
from huntbox.garden.rules.helm import Helm
from huntbox.garden.rules.kinds import EventKind
from huntbox.garden.rules.running import NO_ROLE, cramped_role

OUT_OF_TIME = len(EventKind)
"""A seat's ending is the `EventKind` of its ladybird, or this if she lives to the last tick."""


def garden_turn(gardens: Any, last_tick: int, turn: BatchStep, first: int, stop: int) -> bool:
    """Restart or step each garden in a range, and look at it. Tell whether every birth had room.

    The tick is called from here, because each function round it would have it compiled once more.
    """
    for world in range(first, stop):
        garden = layer_of(gardens, world)
        seats = garden.laws.seats
        rows = slice(world * seats, (world + 1) * seats)
        endings, rewards = turn.endings[rows], turn.rewards[rows]
        if turn.restarts[world]:
            reset(garden, turn.levels[world])
            leave_to_chance(garden.play, turn.seeds[world])
            for seat in range(seats):
                endings[seat] = NOT_YET
        elif turn.moves:
            _steer(garden.helms, turn.commands[rows], rewards)
            for _ in range(DECISION_TICKS):
                if cramped_role(garden) != NO_ROLE:
                    return False
                garden.step()
                if _note_endings(garden, last_tick, endings) == 0:
                    break
            for seat in range(seats):
                rewards[seat] += garden.helms[seat].score
        turn.ticks[world] = garden.clock.tick
        for seat in range(seats):
            observe(garden, seat, turn.observations[rows.start + seat])
    return True


def leave_to_chance(play: Random, seed: int) -> None:
    """Let the episode's seed decide all that happens in a garden that its level has laid out."""
    play.reseed(seed, Stream.PLAY.value)


def _steer(helms: list[Helm], commands: Any, rewards: Any) -> None:
    """Set each helm. A reward is what a score gains, so it starts at minus the score so far."""
    for seat in range(len(commands)):
        helms[seat].steer(int(commands[seat, 0]), commands[seat, 1] != 0)
        rewards[seat] = -helms[seat].score


def _note_endings(garden: Garden, last_tick: int, endings: Any) -> int:
    """Write how each seat ended on this tick, if it did. Return how many play on."""
    playing = 0
    for seat in range(len(endings)):
        if endings[seat] != NOT_YET:
            continue
        if garden.ladybirds.members[seat].id == 0:
            for index in range(garden.clock.events):
                if garden.events[index].id == seat + 1:
                    endings[seat] = garden.events[index].fate  # compiled, it is a number
        elif garden.clock.tick >= last_tick:
            endings[seat] = OUT_OF_TIME
        else:
            playing += 1
    return playing
