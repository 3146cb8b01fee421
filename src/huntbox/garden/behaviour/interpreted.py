"""The plain engine's creature for a behaviour. It runs the user's own Python, whatever that is."""

import reprlib
import traceback
from collections.abc import Callable, Sequence
from numbers import Complex, Real
from typing import Any, ClassVar

from huntbox.core.errors import BadInput
from huntbox.core.vectors import Vector
from huntbox.garden.behaviour.choices import FLEE_DISTANCE, MEAL, WAY, Choice
from huntbox.garden.behaviour.guided import Guided
from huntbox.garden.behaviour.sources import is_users_file, place_of
from huntbox.garden.behaviour.surface import Animal, Around, Seen
from huntbox.garden.rules.living_thing import LivingThing
from huntbox.garden.rules.surroundings import Surroundings


class Interpreted(Guided):
    """A subclass for each species of a scenario gives the two class attributes."""

    behaviour: ClassVar[type[Animal]]
    species_names: ClassVar[Sequence[str]]
    animal: Animal
    """The user's object. A slot that was never used has none."""

    def renew_animal(self) -> None:
        """Give it a blank object of the user's class, without running `__init__`."""
        self.animal = object.__new__(self.behaviour)
        object.__setattr__(self.animal, "_huntbox_creature", self)
        self._around = Around(self, self.species_names)

    def choose_meal(self, around: Surroundings) -> LivingThing | None:
        """Return the behaviour's meal."""
        if self.behaviour.choose_meal is Animal.choose_meal:
            return self.usual_meal(around)
        seen = self._answer(MEAL, self._sighting_of, around)
        return None if seen is None else self.meal_of(seen, around)

    def flee_distance(self, around: Surroundings) -> float:
        """Return the behaviour's distance, or else the usual one."""
        reach = self._answer(FLEE_DISTANCE, _distance_of, around)
        if reach is None:
            return self.usual_flee_distance(around)
        return self.flee_distance_of(reach, around)

    def way_to_roam(self, around: Surroundings) -> Vector:
        """Return the behaviour's direction, or else the usual one."""
        way = self._answer(WAY, _direction_of, around)
        return self.usual_way(around) if way is None else self.way_of(way, around)

    def _on_arrival(self, around: Surroundings) -> None:
        """Make the user's object for this life."""
        self.renew_animal()
        self._call("__init__", around)
        self._call("start_life", around, self._around)

    def _answer(self, choice: Choice, read: Callable[[Any], Any], around: Surroundings) -> Any:
        """Return the behaviour's answer as `read` converts it, or None if it gives none."""
        method = getattr(self.behaviour, choice.method)
        if method is getattr(Animal, choice.method):
            return None
        if (given := self._call(choice.method, around, self._around)) is None:
            return None
        if (answer := read(given)) is None:
            cause = f"{choice.method} returned {reprlib.repr(given)}"
            raise BadInput(cause, choice.cure, *place_of(method))
        if not getattr(self, choice.accepts)(answer, around):
            raise BadInput(choice.problem, choice.cure, *place_of(method))
        return answer

    def _call(self, name: str, around: Surroundings, *arguments: object) -> object:
        """Call a method of the user's object, and say where it fails if it does."""
        self._around._surroundings = around
        try:
            return getattr(self.animal, name)(*arguments)
        except (Exception, SystemExit) as error:
            raise explained(error, *place_of(getattr(self.behaviour, name))) from error
        finally:
            del self._around._surroundings  # They go out of date when a population is enlarged.

    def _sighting_of(self, given: object) -> object:
        """Return what was noted of something that was seen in this garden, or else None."""
        if not isinstance(given, Seen) or given._species_names is not self.species_names:
            return None
        return given._sighting


def explained(error: BaseException, file: str | None, line: int | None) -> BadInput:
    """Put an exception at the last line of the user's that it passed, or else at the given one."""
    for frame, number in traceback.walk_tb(error.__traceback__):
        if frame.f_code.co_filename == file or is_users_file(frame.f_code.co_filename):
            file, line = frame.f_code.co_filename, number
    cause = f"{type(error).__name__}: {error}".removesuffix(": ")
    return BadInput(cause, "", file, line)


def _distance_of(given: Any) -> float | None:
    """Return any real number as a float, and anything else as None."""
    if type(given) is int:  # It may be too large for a float.
        return float(max(-(1 << 63), min(given, 1 << 63)))
    return float(given) if isinstance(given, Real) else None


def _direction_of(given: object) -> Vector | None:
    """Return a vector as Python's own. The only number that may stand for one is 0."""
    if isinstance(given, Real):
        return 0j if given == 0 else None
    return complex(given) if isinstance(given, Complex) else None
