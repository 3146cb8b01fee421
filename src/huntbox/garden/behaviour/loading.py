"""One behaviour: a user's class, given as it is or read from a file."""

import hashlib
import inspect
import linecache
import reprlib
import sys
from dataclasses import dataclass
from functools import cached_property
from os import PathLike
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any, Self

from huntbox.core.errors import BadInput
from huntbox.garden.behaviour.interpreted import explained
from huntbox.garden.behaviour.sources import SOURCE, text_around
from huntbox.garden.behaviour.surface import Animal, Bird, Ladybird
from huntbox.garden.rules import bird, ladybird
from huntbox.garden.rules.creature import Creature
from huntbox.storage.text import read_text

BASES: dict[str, type[Animal]] = {"ladybirds": Ladybird, "birds": Bird}
"""What a behaviour subclasses, by what its species is like."""
BUILT_IN_CLASSES: dict[str, type[Creature]] = {"ladybirds": ladybird.Ladybird, "birds": bird.Bird}
"""The class of a species that has no behaviour, by what it is like."""
_IN_THE_RULES = {base: BUILT_IN_CLASSES[like] for like, base in BASES.items()}


@dataclass(frozen=True)
class Behaviour:
    """A user's class, and the text that defines it. A copy of one from a file runs that afresh."""

    base: type[Animal]
    text: str
    file: Path | None
    """Where it was read from, unless it was given as a class."""
    choice: type | str
    """The class, or else its name in the file, which is "" if none was given."""

    @classmethod
    def of(cls, given: object, like: str) -> Self:
        """Take a class, `FILE.py` or `FILE.py:Class`, for a species that is like another."""
        base = BASES[like]
        if isinstance(given, str | PathLike):
            file, colon, name = str(given).rpartition(":")
            if not (colon and name.isidentifier()):
                file, name = str(given), ""
            behaviour = cls(base, read_text(Path(file), "behaviour"), Path(file), name)
            _ = behaviour.cls  # so that a bad file is refused before anything begins
            return behaviour
        if not (isinstance(given, type) and _is_subclass(given, base)):
            what = given.__name__ if isinstance(given, type) else reprlib.repr(given)
            cure = f"Give a subclass of huntbox.garden.api.{base.__name__}, or its file's path."
            raise BadInput(f"{what} cannot be the behaviour of a species like the {like}", cure)
        own = [member for member in vars(given).values() if isinstance(member, FunctionType)]
        return cls(base, text_around(own[0]) if own else "", None, given)

    @cached_property
    def cls(self) -> type[Animal]:
        """The class. A file's text is run when this is first read."""
        chosen = self._found_in_file(self.choice) if isinstance(self.choice, str) else self.choice
        return _on_surface(chosen, self.base)

    @property
    def file_name(self) -> str:
        """The name of the file that was read, or "". Its folder is no business of a recording."""
        return self.file.name if self.file else ""

    @property
    def hash(self) -> str:
        """The SHA-256 of its text."""
        return hashlib.sha256(self.text.encode(errors="replace")).hexdigest()

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle a file's text and not its class, so that a worker needs no copy of the file."""
        return Behaviour, (self.base, self.text, self.file, self.choice)

    def _found_in_file(self, name: str) -> type:
        """Run the text, and take the class of that name, or else the last of its only family."""
        assert self.file is not None
        base, file, module = self.base, self.file, _module_of(self.file, self.text)
        found: dict[str, type] = {k: v for k, v in vars(module).items() if _is_subclass(v, base)}
        if name in found:
            return found[name]
        own = {key: one for key, one in found.items() if one.__module__ == module.__name__}
        parents = {parent for one in own.values() for parent in one.__mro__[1:]}
        last = [key for key, one in own.items() if one not in parents]
        if not own:
            start = f"from huntbox.garden.api import {base.__name__}"
            cure = f"Write `{start}`, and then `class Mine({base.__name__}):`."
            raise BadInput(f"it defines no subclass of {base.__name__}", cure, file)
        if name:
            cause = f"it has no subclass of {base.__name__} called {name}"
            raise BadInput(cause, f"It has {', '.join(own)}.", file)
        if len(last) > 1:
            cause = f"it defines several behaviours: {', '.join(last)}"
            raise BadInput(cause, f"Name one, as in {file}:{last[0]}.", file)
        return own[last[0]]


def _module_of(file: Path, text: str) -> ModuleType:
    """Run a behaviour's file. Like a script, it may import the modules beside it."""
    module = ModuleType(f"huntbox_behaviour_{file.stem}")
    vars(module).update({"__file__": str(file), SOURCE: text})
    sys.modules[module.__name__] = module  # Dataclasses look for it there.
    linecache.cache[str(file)] = len(text), None, text.splitlines(keepends=True), str(file)
    if (folder := str(file.resolve().parent)) not in sys.path:
        sys.path.append(folder)
    try:
        exec(compile(text, file, "exec", dont_inherit=True), vars(module))
    except SyntaxError as error:
        cause = f"{type(error).__name__}: {error.msg}"
        raise BadInput(cause, "", error.filename or file, error.lineno) from None
    except (Exception, SystemExit) as error:
        raise explained(error, str(file), None) from error
    return module


def _is_subclass(thing: Any, base: type[Animal]) -> bool:
    """Tell whether something is a user's subclass of `base`, or of its namesake in the rules."""
    bases = base, _IN_THE_RULES[base]
    return inspect.isclass(thing) and issubclass(thing, bases) and thing not in bases[1:]


def _on_surface(cls: Any, base: type[Animal]) -> type[Animal]:
    """Return a class, or move its methods to `base` if it was written on a class of the rules."""
    if issubclass(cls, base):
        return cls  # type: ignore[no-any-return]
    own = cls.__mro__[: cls.__mro__.index(_IN_THE_RULES[base])]
    members = {name: member for one in reversed(own) for name, member in vars(one).items()}
    kept = {name: member for name, member in members.items() if not name.startswith("__")}
    return type(cls.__name__, (base,), kept)
