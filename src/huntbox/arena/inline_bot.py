"""A Python bot run inside Huntbox's own process, where a debugger can stop it."""

import json
import os
import random
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from itertools import islice
from pathlib import Path
from types import ModuleType

from huntbox.arena.faults import BotFault, Fault
from huntbox.arena.script import GAME_VARIABLE, SEED_VARIABLE, Misbehaved, Script, open_to_imports
from huntbox.core.encoding import Json, to_text


class InlineBot:
    """Sees the same views and draws the same random numbers as when hosted, but has no limits."""

    def __init__(self, name: str, path: Path, game: str, seed: int) -> None:
        self.name = name
        self._folder = path.absolute().parent
        self._environment = {GAME_VARIABLE: game, SEED_VARIABLE: str(seed)}
        self._chance = random.getstate()
        self._neighbours: dict[str, ModuleType] = {}
        with self._its_turn():
            self._script = Script(path, seed)

    def act(self, view: object) -> Json:
        """Call the bot's `act`, through JSON both ways as a hosted bot would be."""
        with self._its_turn():
            action: Json = json.loads(self._script.answer(to_text(view)))
        return action

    def close(self) -> None:
        """Unload the bot."""
        self._script.close()

    @contextmanager
    def _its_turn(self) -> Iterator[None]:
        """Lend the bot the `random` module, and keep what it prints off standard output."""
        os.environ.update(self._environment)
        outer = random.getstate()
        random.setstate(self._chance)
        try:
            with self._its_imports(), redirect_stdout(sys.stderr):
                yield
        except Misbehaved as error:
            raise BotFault(self.name, Fault(error.args[0]), error.args[1]) from None
        finally:
            self._chance = random.getstate()
            random.setstate(outer)

    @contextmanager
    def _its_imports(self) -> Iterator[None]:
        """Show Python the modules beside the bot only meanwhile: a rival's may have their names."""
        known = len(sys.modules)
        sys.modules.update(self._neighbours)
        open_to_imports(self._folder)
        try:
            yield
        finally:
            sys.path.remove(str(self._folder))
            newest = [*islice(reversed(sys.modules), max(len(sys.modules) - known, 0))]
            own = [name for name in newest if self._is_beside(name)]
            self._neighbours = {name: sys.modules.pop(name) for name in own}

    def _is_beside(self, name: str) -> bool:
        """Tell whether a module is, or is part of, a file or a package in the bot's folder."""
        top = sys.modules.get(name.partition(".")[0])
        places = getattr(top, "__path__", None) or [getattr(top, "__file__", None) or ""]
        return any(Path(place).parent == self._folder for place in places)
