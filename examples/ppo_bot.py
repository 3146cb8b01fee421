"""A tomb bot that plays the policy learned by train_tomb.py. It loads neither PyTorch nor Numba.

Try it with: huntbox arena tomb examples/ppo_bot.py random autopilot planner
"""

import base64
import io
import random
from typing import Any

import numpy as np
from ppo_weights import ARCHIVE

from huntbox.envs.tomb.bots import action_of, observation_of

with np.load(io.BytesIO(base64.b64decode(ARCHIVE))) as archive:
    ARRAYS = [array.astype(np.float32) for array in archive.values()]
*HIDDEN, LAST = zip(ARRAYS[::2], ARRAYS[1::2], strict=True)


def act(view: Any) -> Any:
    """Run the network on the view, and draw an action by its odds, as in training."""
    signal = observation_of(view)
    for weights, biases in HIDDEN:
        signal = np.maximum(weights @ signal + biases, 0)
    scores = LAST[0] @ signal + LAST[1]
    odds = np.exp(scores - scores.max()).tolist()
    [number] = random.choices(range(len(odds)), odds)  # The arena seeds `random`.
    return action_of(number, view)
