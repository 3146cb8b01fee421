"""The part of `check-lowest` that needs Python: the environments, a window and a Dask cluster."""

import copy
import os
import subprocess
from pathlib import Path

import gymnasium
from distributed import LocalCluster
from gymnasium.utils.env_checker import check_env

from huntbox.envs import pirate_v0

os.environ["SDL_VIDEODRIVER"] = "dummy"  # `check_env` opens a window.
check_env(gymnasium.make("huntbox/Tomb-v0").unwrapped)

tombs = gymnasium.make_vec("huntbox/Tomb-v0", 4, threads=2, autoreset_mode="SameStep")
tombs.reset(seed=1)
assert (copy.deepcopy(tombs).step([1, 2, 3, 4])[0] == tombs.step([1, 2, 3, 4])[0]).all()

pirates = pirate_v0.env()
pirates.reset(seed=1)
pirates.step(0)
assert pirates.last()[0]["observation"][0] == 1  # The first square is dug.

sweep = ["huntbox", "garden", "sweep", "solo", "--seeds=2", "--ticks=30", "--engine=plain"]
subprocess.run([*sweep, "--out=here.csv"], check=True)
with LocalCluster(
    n_workers=1, processes=False, protocol="tcp", host="127.0.0.1", dashboard_address="127.0.0.1:0"
) as cluster:
    subprocess.run([*sweep, "--out=dask.csv", "--cluster", cluster.scheduler_address], check=True)
assert Path("dask.csv").read_bytes() == Path("here.csv").read_bytes()
