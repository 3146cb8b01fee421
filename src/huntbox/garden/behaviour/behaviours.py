"""The behaviours of a scenario, and the classes by which each engine runs them."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from huntbox.core.encoding import Json
from huntbox.garden.behaviour.interpreted import Interpreted
from huntbox.garden.behaviour.loading import Behaviour
from huntbox.garden.behaviour.translation.program import Role
from huntbox.garden.behaviour.translation.translator import Translation, translate
from huntbox.garden.rules.creature import Creature


class Behaviours:
    """The user's classes for some of a scenario's species."""

    def __init__(self, roles: Sequence[Role], by_species: Mapping[str, Behaviour]) -> None:
        """Take a role for each species of animal, in order, and a behaviour for some."""
        self.by_species, self._built_in_roles = by_species, roles
        self._translation: Translation | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        """Leave out the classes, which a copy makes for itself."""
        return Behaviours, (self._built_in_roles, self.by_species)

    @property
    def files(self) -> list[Path]:
        """The files that were read."""
        return [one.file for one in self.by_species.values() if one.file]

    @cached_property
    def plain_classes(self) -> list[type[Creature]]:
        """The class of each species of animal on the plain engine."""
        names = "aphids", *(role.name for role in self._roles)  # A copied garden shares a tuple.
        return [
            type(name, (Interpreted, built_in), {"behaviour": behaviour, "species_names": names})
            if behaviour
            else built_in
            for name, built_in, behaviour, _ in self._roles
        ]

    def translation(self) -> Translation:
        """Return them as they stand now, in a form that compiles, or raise `Uncompilable`."""
        if self._translation is None or not self._translation.holds():
            self._translation = translate(self._roles)
        if refusal := self._translation.refusal:
            raise refusal.with_traceback(None)
        return self._translation

    def options(self) -> list[str]:
        """Return the words of a command that name them all."""
        named = [(name, f"{one.file}:{one.cls.__name__}") for name, one in self.by_species.items()]
        return [word for name, file in named for word in ("--behaviour", f"{name}={file}")]

    def described(self) -> dict[str, Json]:
        """Say enough of each to ask for it again, and to tell whether it has changed."""
        return {
            name: {"file": one.file_name, "class": one.cls.__name__, "sha256": one.hash}
            for name, one in sorted(self.by_species.items())
        }

    @cached_property
    def _roles(self) -> list[Role]:
        """Each species of animal, with its user's class if it has one."""
        classes = {name: one.cls for name, one in self.by_species.items()}
        return [role._replace(behaviour=classes.get(role.name)) for role in self._built_in_roles]
