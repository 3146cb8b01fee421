"""The games as Gymnasium and PettingZoo environments. Importing this registers their ids.

Nothing is compiled, and neither Numba nor pygame is loaded, until an environment is made.
"""

import os
from importlib.util import find_spec

from huntbox.compiled.extra import missing_extra

if not all(find_spec(package) for package in ("gymnasium", "pettingzoo", "numba")):
    raise ImportError(str(missing_extra("rl", "huntbox.envs")))

from gymnasium import register


def _register_with_pettingzoo() -> None:
    """Offer the games to `pettingzoo.make`, in the versions that have it."""
    audio_driver = os.environ.get("SDL_AUDIODRIVER")
    import pettingzoo

    # That import changes the audio driver on Linux, which would silence the user's own program.
    os.environ.pop("SDL_AUDIODRIVER", None)
    if audio_driver is not None:
        os.environ["SDL_AUDIODRIVER"] = audio_driver
    if hasattr(pettingzoo, "register"):
        pettingzoo.register("parallel", "huntbox/garden-v0", "huntbox.envs.garden_v0:parallel_env")
        pettingzoo.register("aec", "huntbox/garden-v0", "huntbox.envs.garden_v0:env")
        pettingzoo.register("aec", "huntbox/pirate-v0", "huntbox.envs.pirate_v0:env")


for _name, _rules in ("Tomb", "classic"), ("TombRestless", "restless"):
    register(
        f"huntbox/{_name}-v0",
        entry_point="huntbox.envs.tomb_v0:TombEnv",
        vector_entry_point="huntbox.envs.tomb_v0:TombBatch",
        kwargs={"rules": _rules},
    )
register(
    "huntbox/Garden-v0",
    entry_point="huntbox.envs.garden_v0:GardenEnv",
    vector_entry_point="huntbox.envs.garden_v0:GardenBatch",
)
register("huntbox/Pirate-v0", entry_point="huntbox.envs.pirate.against_bots:PirateEnv")
_register_with_pettingzoo()
