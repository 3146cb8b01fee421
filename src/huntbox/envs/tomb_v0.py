"""`huntbox/Tomb-v0` and `huntbox/TombRestless-v0`, one at a time and in batches."""

from huntbox.envs.batch import WorldBatch
from huntbox.envs.single import WorldEnv
from huntbox.envs.tomb.worlds import TICKS_PER_SECOND, Tombs


class TombEnv(WorldEnv):
    """One tomb. A step is a tick. It takes `render_mode` and the options of `Tombs`."""

    metadata = WorldEnv.metadata | {"render_fps": TICKS_PER_SECOND}
    make_worlds = Tombs


class TombBatch(WorldBatch):
    """Many tombs. It takes the options of `WorldBatch` and of `Tombs`."""

    metadata = TombEnv.metadata
    make_worlds = Tombs
