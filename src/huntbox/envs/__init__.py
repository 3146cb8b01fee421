"""The games as Gymnasium and PettingZoo environments. Importing this registers their ids.

Nothing is compiled, and neither Numba nor pygame is loaded, until an environment is made.
"""

from importlib.util import find_spec

from huntbox.core.errors import MissingExtra

if not all(find_spec(package) for package in ("gymnasium", "pettingzoo", "numba")):
    raise ImportError(str(MissingExtra.named("rl", "huntbox.envs")))

from gymnasium import register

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
