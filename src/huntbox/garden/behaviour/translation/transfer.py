"""Handing a creature over between its plain class and its translated one, with all it keeps."""

import hashlib
import sys
from collections.abc import Mapping, Sequence
from dataclasses import fields
from functools import cache
from types import ModuleType
from typing import Any

from huntbox.garden.behaviour import guided
from huntbox.garden.behaviour.interpreted import Interpreted
from huntbox.garden.behaviour.translation import runtime
from huntbox.garden.behaviour.translation.translator import Translation
from huntbox.garden.behaviour.translation.values import (
    EXACT,
    KINDS,
    NONE,
    PRESENT,
    Kind,
    Uncompilable,
    Variable,
    joined,
)
from huntbox.garden.rules.creature import Creature

_FIELDS = [field.name for field in fields(Creature)]


def modules_for(source: str) -> tuple[ModuleType, ...]:
    """Return the modules that a translation adds to the rules. The source "" adds none."""
    return (guided, runtime, _module_of(source)) if source else ()


def classes_in(source: str) -> Sequence[type[Creature]]:
    """Return a translation's class for each species of animal, or none for the source ""."""
    return _module_of(source).CLASSES if source else ()


def translated_members(creatures: list[Any], species: int, translation: Translation) -> list[Any]:
    """Return a population's plain members in their translated class."""
    cls, kept = classes_in(translation.source)[species - 1], translation.attributes[species - 1]
    if not isinstance(creatures[0], Interpreted):
        return creatures
    return [_as_translated(one, cls, kept, translation.texts) for one in creatures]


def plain_members(
    creatures: list[Any], species: int, translation: Translation, cls: type[Creature]
) -> list[Any]:
    """Return a population's translated members in their plain class."""
    if not issubclass(cls, Interpreted):
        return creatures
    kept = translation.attributes[species - 1]
    return [_as_interpreted(one, cls, kept, translation.texts) for one in creatures]


@cache
def _module_of(source: str) -> ModuleType:
    """Run a translation. Its name holds a hash of its source, and so do its classes' types."""
    module = ModuleType(f"translated_{hashlib.blake2b(source.encode(), digest_size=8).hexdigest()}")
    sys.modules[module.__name__] = module
    exec(compile(source, f"<{module.__name__}>", "exec"), vars(module))
    return module


def _as_translated(
    creature: Interpreted, cls: type, kept: Mapping[str, Variable], texts: Sequence[str]
) -> Any:
    """Copy a plain creature, or refuse one that keeps something for which `cls` has no place."""
    copy = _copied(creature, cls)
    for name, value in vars(creature.animal).items() if creature.id else ():
        if name not in kept or not _fits(value, kept[name], texts):
            cause = f"an animal's {name} holds what its behaviour, as it now is, never gives it"
            raise Uncompilable(cause)
        field = kept[name].name.removeprefix("self.")
        setattr(copy, f"{field}_state", NONE if value is None else PRESENT)
        if value is not None:
            setattr(copy, field, texts.index(value) if isinstance(value, str) else value)
    return copy


def _as_interpreted(
    creature: Creature, cls: type[Interpreted], kept: Mapping[str, Variable], texts: Sequence[str]
) -> Interpreted:
    """Copy a translated creature."""
    copy: Interpreted = _copied(creature, cls)
    copy.renew_animal()
    for name, variable in kept.items():
        field = variable.name.removeprefix("self.")
        state, value = getattr(creature, f"{field}_state"), getattr(creature, field)
        if state == PRESENT and variable.kind == Kind.TEXT:
            value = texts[value]
        elif variable.kind == Kind.INT:
            value = int(value)
        if state in (NONE, PRESENT):
            vars(copy.animal)[name] = value if state == PRESENT else None
    return copy


def _copied(creature: Creature, cls: type) -> Any:
    """Return a creature of another class that shares this one's fields."""
    copy = cls()
    for name in _FIELDS:
        setattr(copy, name, getattr(creature, name))
    return copy


def _fits(value: Any, variable: Variable, texts: Sequence[str]) -> bool:
    """Tell whether a variable can hold a value exactly."""
    if value is None:
        return variable.may_be_none
    kind = KINDS.get(type(value))
    if kind is None or joined(kind, variable.kind) != variable.kind:
        return False
    return value in texts if kind == Kind.TEXT else kind != Kind.INT or abs(value) < EXACT
