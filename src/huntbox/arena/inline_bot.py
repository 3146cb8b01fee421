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
from huntbox.arena.script import Script, ScriptError, add_import_folder, bot_variables
from huntbox.arena.specs import read_source
from huntbox.core.encoding import Json, to_text


class InlineBot:
    """Gets the same views and random numbers as a `ProcessBot`, but has no limits."""

    def __init__(self, spec: str, game: str, seed: int) -> None:
        self.name = spec
        self._folder = Path(spec).absolute().parent
        self._environment = bot_variables(game, seed)
        self._random_state = random.getstate()
        self._own_modules: dict[str, ModuleType] = {}
        source = read_source(spec)
        with self._bot_context():
            self._script = Script(Path(spec), source, seed)

    def act(self, view: object) -> Json:
        """Call the bot's `act`, through JSON both ways, as a `ProcessBot` does."""
        with self._bot_context():
            self._script.activate()
            action: Json = json.loads(self._script.answer(to_text(view)))
        return action

    def close(self) -> None:
        """Unload the bot."""
        self._script.close()

    @contextmanager
    def _bot_context(self) -> Iterator[None]:
        """Give the bot its own `random` state, and send what it prints to standard error."""
        os.environ.update(self._environment)
        outer = random.getstate()
        random.setstate(self._random_state)
        try:
            with self._bot_imports(), redirect_stdout(sys.stderr):
                yield
        except ScriptError as error:
            raise BotFault(self.name, Fault(error.args[0]), error.args[1]) from None
        finally:
            self._random_state = random.getstate()
            random.setstate(outer)

    @contextmanager
    def _bot_imports(self) -> Iterator[None]:
        """Make the bot's modules visible only in this block, since a rival's may share names."""
        known, main = len(sys.modules), sys.modules["__main__"]
        sys.modules.update(self._own_modules)
        add_import_folder(self._folder)
        try:
            yield
        finally:
            sys.modules["__main__"] = main
            sys.path.remove(str(self._folder))
            newest = [*islice(reversed(sys.modules), max(len(sys.modules) - known, 0))]
            own = [name for name in newest if self._is_own_module(name)]
            self._own_modules = {name: sys.modules.pop(name) for name in own}

    def _is_own_module(self, name: str) -> bool:
        """Tell whether a module is, or is part of, a file or a package in the bot's folder."""
        top = sys.modules.get(name.partition(".")[0])
        places = getattr(top, "__path__", None) or [getattr(top, "__file__", None) or ""]
        return any(Path(place).parent == self._folder for place in places)
