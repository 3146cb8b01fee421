"""A Python bot run inside Huntbox's own process, where a debugger can stop it."""

import json
import os
import random
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path

from huntbox.arena.faults import BotFault, Fault
from huntbox.arena.script import GAME_VARIABLE, SEED_VARIABLE, Misbehaved, Script
from huntbox.core.encoding import Json, to_text


class DebuggedBot:
    """Sees the same views and draws the same random numbers as when hosted, but has no limits."""

    def __init__(self, name: str, path: Path, game: str, seed: int) -> None:
        self.name = name
        self._folder = path.absolute().parent
        self._environment = {GAME_VARIABLE: game, SEED_VARIABLE: str(seed)}
        self._chance = random.getstate()
        known = set(sys.modules)
        try:
            with self._its_turn():
                self._script = Script(path, seed)
        except BaseException:
            sys.path.remove(str(self._folder))
            raise
        finally:
            self._forget_neighbours(sys.modules.keys() - known)

    def act(self, view: object) -> Json:
        """Call the bot's `act`, through JSON both ways as a hosted bot would be."""
        with self._its_turn():
            action: Json = json.loads(self._script.answer(to_text(view)))
        return action

    def close(self) -> None:
        """Unload the bot."""
        self._script.close()
        sys.path.remove(str(self._folder))

    @contextmanager
    def _its_turn(self) -> Iterator[None]:
        """Lend the bot the `random` module, and keep what it prints off standard output."""
        os.environ.update(self._environment)
        outer = random.getstate()
        random.setstate(self._chance)
        try:
            with redirect_stdout(sys.stderr):
                yield
        except Misbehaved as error:
            raise BotFault(self.name, Fault(error.args[0]), error.args[1]) from None
        finally:
            self._chance = random.getstate()
            random.setstate(outer)

    def _forget_neighbours(self, names: set[str]) -> None:
        """Forget the modules that came from beside the bot, so that the next gets fresh ones."""
        for name in names:
            if Path(getattr(sys.modules[name], "__file__", None) or "").parent == self._folder:
                del sys.modules[name]
