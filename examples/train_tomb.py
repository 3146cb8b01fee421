"""Train Stable-Baselines3's PPO on the tomb, on one core, and plot it beside the built-in bots.

    pip install ".[rl,plot]" stable-baselines3
    python examples/train_tomb.py --out trained
    huntbox arena tomb trained/ppo_bot.py random autopilot planner

It learns on levels 0 to 999,999 and is tested on others, which it has never seen.
"""

import argparse
import base64
import io
import shutil
import statistics
import textwrap
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import gymnasium
import matplotlib.pyplot as plt
import numpy as np
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.callbacks import BaseCallback
from stable_baselines3.common.vec_env import VecEnv

from huntbox.core.session import bot_seed
from huntbox.tomb.game import GAME

TOMB = "huntbox.envs:huntbox/Tomb-v0"
TRAINING_LEVELS = range(1_000_000)
UNSEEN_LEVELS = range(1_000_000, 1_000_200)
TOMBS, ROLLOUT = 256, 32
STEPS_A_TEST = 12 * TOMBS * ROLLOUT
BOTS = {"random": "#8a8a8a", "autopilot": "#d9822b", "planner": "#2e8b57"}


@dataclass(frozen=True)
class Result:
    """How a player did on the unseen levels."""

    wins: list[int]
    """The ticks that each win took."""

    @property
    def percent(self) -> float:
        """The share of the levels that it won."""
        return 100 * len(self.wins) / len(UNSEEN_LEVELS)

    @property
    def ticks(self) -> float:
        """The median length of a win."""
        return statistics.median(self.wins) if self.wins else float("nan")

    def __str__(self) -> str:
        pace = f", in a median of {self.ticks:.0f} ticks" if self.wins else ""
        return f"won {self.percent:5.1f}%{pace}"


class Tombs(VecEnv):
    """A native batch, in the shape that Stable-Baselines3 wants.

    Its own `make_vec_env(TOMB)` works too, but steps each tomb from Python.
    """

    def __init__(self) -> None:
        self.batch = batch = gymnasium.make_vec(
            TOMB, TOMBS, level=TRAINING_LEVELS, autoreset_mode="SameStep"
        )
        super().__init__(TOMBS, batch.single_observation_space, batch.single_action_space)

    def reset(self) -> np.ndarray:
        """Start every tomb, with the seeds that PPO has set."""
        return self.batch.reset(seed=self._seeds)[0]

    def step_async(self, actions: np.ndarray) -> None:
        """Hold the actions for `step_wait`."""
        self.actions = actions

    def step_wait(self) -> tuple[np.ndarray, np.ndarray, np.ndarray, list[dict[str, Any]]]:
        """Step, and tell PPO which episodes were only cut short, and what they last saw."""
        observations, rewards, terminated, truncated, info = self.batch.step(self.actions)
        infos: list[dict[str, Any]] = [{} for _ in range(TOMBS)]
        for tomb in truncated.nonzero()[0]:
            last = info["final_obs"][tomb]
            infos[tomb] = {"TimeLimit.truncated": True, "terminal_observation": last}
        return observations, rewards, terminated | truncated, infos

    def close(self) -> None:
        """Close the batch."""
        self.batch.close()

    def get_attr(self, name: str, indices: object = None) -> list[Any]:
        """Answer for every tomb with the batch's own attribute."""
        return [getattr(self.batch, name)] * TOMBS

    set_attr = env_method = env_is_wrapped = None  # A batch has no single tombs to reach into.


def learner(seed: int) -> PPO:
    """Make an untrained PPO, with the tombs that it will learn in."""
    return PPO(
        "MlpPolicy",
        Tombs(),
        n_steps=ROLLOUT,
        batch_size=1024,
        n_epochs=4,
        learning_rate=lambda share_left: 3e-3 * share_left,
        gamma=0.98,
        gae_lambda=0.9,
        ent_coef=0.005,
        policy_kwargs={"activation_fn": torch.nn.ReLU},
        seed=seed,
        device="cpu",
    )


def result_of_policy(model: PPO) -> Result:
    """Play every unseen level at once: a seed that is given is also the level's number."""
    tombs = gymnasium.make_vec(TOMB, len(UNSEEN_LEVELS))
    observations, _ = tombs.reset(seed=UNSEEN_LEVELS.start)
    is_playing, wins = np.ones(tombs.num_envs, bool), []
    while is_playing.any():
        observations, _, terminated, truncated, info = tombs.step(model.predict(observations)[0])
        if "is_success" in info:
            wins += info["ticks"][is_playing & info["is_success"]].tolist()
        is_playing &= ~(terminated | truncated)
    return Result(wins)


def result_of_bot(name: str) -> Result:
    """Play every unseen level with a built-in bot, as the arena would."""
    wins = []
    for level in UNSEEN_LEVELS:
        match = GAME.begin("classic", GAME.deal("classic", 1, level), level)
        bot = GAME.bots[name](bot_seed(level, 0))
        while not match.is_over:
            match.step([bot.act(match.view(0))])
        [(has_won, minus_ticks)] = match.scores()
        if has_won:
            wins.append(-int(minus_ticks))
    return Result(wins)


class Examiner(BaseCallback):
    """Tests the policy before training, now and then during it, and after it."""

    def __init__(self) -> None:
        super().__init__()
        self.curve: dict[int, Result] = {}
        self._began = time.process_time()

    def _on_rollout_start(self) -> None:
        if self.num_timesteps % STEPS_A_TEST == 0:
            self._test()

    def _on_training_end(self) -> None:
        self._test()

    def _on_step(self) -> bool:
        return True  # Never stop early.

    def _test(self) -> None:
        """Add a point to the curve, and print it."""
        self.curve[self.num_timesteps] = result = result_of_policy(self.model)
        seconds = time.process_time() - self._began
        print(f"{self.num_timesteps:>9,} steps, {seconds:3.0f} s of CPU: {result}", flush=True)


def write_bot(model: PPO, folder: Path) -> None:
    """Write the weights as a module beside their bot, which the arena then sends with it."""
    layers = [*model.policy.mlp_extractor.policy_net, model.policy.action_net]
    arrays = [part.detach().half().numpy() for layer in layers for part in layer.parameters()]
    archive = io.BytesIO()
    np.savez(archive, *arrays)
    lines = "\n".join(textwrap.wrap(base64.b64encode(archive.getvalue()).decode(), 100))
    note = (
        "Written by train_tomb.py: each layer's weights and biases, as a NumPy archive in base 64."
    )
    (folder / "ppo_weights.py").write_text(f'"""{note}"""\n\nARCHIVE = """\n{lines}\n"""\n')
    if not folder.samefile(Path(__file__).parent):
        shutil.copy(Path(__file__).with_name("ppo_bot.py"), folder)


def plot(curve: dict[int, Result], bots: dict[str, Result], path: Path) -> None:
    """Draw how often and how quickly the policy wins, with a level line for each bot."""
    figure, (often, quickly) = plt.subplots(1, 2, figsize=(9, 3.6), layout="constrained")
    millions = [steps / 1e6 for steps in curve]
    for axes, measure, title in (
        (often, "percent", f"Unseen levels won, % of {len(UNSEEN_LEVELS)}"),
        (quickly, "ticks", "Ticks to win, median"),
    ):
        values = [getattr(result, measure) for result in curve.values()]
        axes.plot(millions, values, "o-", color="#2459b3", markersize=3, label="PPO", zorder=3)
        for place, (name, result) in enumerate(bots.items()):
            dashes = (4 * place, (4, 4))  # Staggered, so that equal lines both show.
            axes.axhline(getattr(result, measure), color=BOTS[name], linestyle=dashes, label=name)
        axes.set(title=title, xlabel="Millions of training steps")
        axes.spines[["top", "right"]].set_visible(False)
    quickly.set_yscale("log")
    quickly.set_yticks([200, 300, 500, 1000, 2000], ["200", "300", "500", "1,000", "2,000"])
    quickly.minorticks_off()
    often.legend(loc="center right", frameon=False)
    figure.savefig(path, dpi=100)


def main() -> None:
    """Train, test, and write the bot and the picture."""
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--steps", type=int, default=3_000_000, help="how long to train")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=Path("trained"), help="the folder to write in")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(1)  # The network is so small that more threads only get in the way.

    model, examiner = learner(options.seed), Examiner()
    model.learn(options.steps, examiner)
    write_bot(model, options.out)
    bots = {name: result_of_bot(name) for name in BOTS}
    for name, result in bots.items():
        print(f"{name:>9}: {result}")
    plot(examiner.curve, bots, options.out / "learning-curve.png")
    print(f"Wrote ppo_bot.py, ppo_weights.py and learning-curve.png in {options.out}")


if __name__ == "__main__":
    main()
