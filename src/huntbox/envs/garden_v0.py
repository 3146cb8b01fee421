"""`huntbox/Garden-v0`, one at a time and in batches, and PettingZoo's `parallel_env` and `env`."""

from typing import Any

from pettingzoo.utils import parallel_to_aec

from huntbox.envs.batch import WorldBatch
from huntbox.envs.garden.parallel import GardenParallelEnv
from huntbox.envs.garden.worlds import STEPS_PER_SECOND, Gardens
from huntbox.envs.single import WorldEnv


class GardenEnv(WorldEnv):
    """One steered ladybird. A step is three ticks. It takes the options of `Gardens`."""

    metadata = WorldEnv.metadata | {"render_fps": STEPS_PER_SECOND}
    make_worlds = Gardens


class GardenBatch(WorldBatch):
    """Many gardens, with one steered ladybird in each."""

    metadata = GardenEnv.metadata
    make_worlds = Gardens


def parallel_env(**options: Any) -> GardenParallelEnv:
    """Make a contest whose agents all choose at once."""
    return GardenParallelEnv(**options)


def env(**options: Any) -> Any:
    """Make the same contest for code that asks the agents in turn."""
    return parallel_to_aec(parallel_env(**options))
