"""The commands of the episodes in play, kept so that any of them can be drawn later."""

import numpy as np

from huntbox.envs.controls import Commands, Controls
from huntbox.envs.seeding import Integers


class EpisodeLog:
    """Every world's commands, a step after another, from the start of the oldest episode."""

    def __init__(self, worlds: int, seats: int, controls: Controls) -> None:
        # A smaller type saves a batch much memory, but converting would slow one world by a tenth.
        self._dtype = controls.smallest_dtype if worlds > 1 else np.dtype(np.float64)
        self._shape = worlds, seats, controls.width
        self._step_size = worlds * seats * controls.width * self._dtype.itemsize
        self._bytes = bytearray()
        self._first_steps = np.zeros(worlds, np.int64)  # Where in the log each episode begins.
        self._episodes = np.zeros(worlds, np.int64)

    def add(self, commands: Commands) -> None:
        """Keep one step's commands."""
        self._bytes += np.asarray(commands, self._dtype).tobytes()

    def begin(self, worlds: Integers) -> None:
        """Begin an episode in these worlds, and forget the steps that no episode needs."""
        self._episodes[worlds] += 1
        self._first_steps[worlds] = len(self._bytes) // self._step_size
        if unneeded := int(self._first_steps.min()):
            del self._bytes[: unneeded * self._step_size]
            self._first_steps -= unneeded

    def episode(self, world: int) -> int:
        """Return how many episodes a world has begun."""
        return int(self._episodes[world])

    def commands(self, world: int, skipped: int) -> list[list[list[float]]]:
        """Return the steps of a world's episode after the first few, with a row for each seat."""
        steps = np.frombuffer(self._bytes, self._dtype).reshape(-1, *self._shape)
        first = self._first_steps[world] + skipped
        rows: list[list[list[float]]] = steps[first:, world].astype(np.float64).tolist()
        return rows
