"""A descent: generated labyrinth floors, one below another, until the explorer loses."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from typing import Annotated, Self

from pydantic import Field

from huntbox.core.chance import MAX_SEED, derived_seed
from huntbox.core.encoding import Json
from huntbox.core.errors import BadInput
from huntbox.storage.checking import checked
from huntbox.tomb.files.floor_recipes import floor_recipe
from huntbox.tomb.files.labyrinth_generator import generate_labyrinth
from huntbox.tomb.level import Level
from huntbox.tomb.rules.rulesets import Rules

DESCENT_RULES = Rules.LABYRINTH
MAX_DEPTH = 1_000_000

_NOTE, _NOTE_VERSION = "descent", 1


@dataclass(frozen=True)
class Descent:
    """How far a descent has come. Her energy is not here, since the floor's level holds it."""

    seed: Annotated[int, Field(ge=0, le=MAX_SEED)]
    day: date | None = None
    """The day whose floors these are, if it is a daily descent."""
    depth: Annotated[int, Field(ge=1, le=MAX_DEPTH)] = 1
    """The floor that she is on."""
    ticks_above: Annotated[int, Field(ge=0, le=MAX_SEED)] = 0
    """How long the floors above it took."""
    depth_to_beat: Annotated[int, Field(ge=0, le=MAX_DEPTH)] = 0
    """The player's best depth when this descent began."""

    @classmethod
    def daily(cls, day: date) -> Self:
        """Begin the descent that everyone gets on one day."""
        return cls(derived_seed(day.toordinal(), "daily descent"), day)

    @property
    def name(self) -> str:
        """What tells its floors from those of other descents."""
        return f"Daily {self.day}" if self.day else f"Seed {self.seed}"

    def floor(self, energy: int | None = None) -> Level:
        """Make the floor that she is on. The `energy` that she brings changes nothing else."""
        seed = derived_seed(self.seed, "floor", self.depth)
        level = generate_labyrinth(seed, floor_recipe(self.depth))
        return level if energy is None else replace(level, energy=energy)

    def one_deeper(self, ticks: int) -> Self:
        """Go down from a floor that was won in so many ticks."""
        return replace(self, depth=self.depth + 1, ticks_above=self.ticks_above + ticks)

    def as_notes(self) -> dict[str, Json]:
        """Return the notes with which a recording of this floor resumes as a descent."""
        day = self.day.isoformat() if self.day else None
        return {_NOTE: {"version": _NOTE_VERSION, **vars(self), "day": day}}


def descent_in(rules: str, notes: Mapping[str, Json]) -> Descent | None:
    """Return the descent that a recording is a floor of, if its notes name a valid one."""
    note = notes.get(_NOTE)
    if rules == DESCENT_RULES and isinstance(note, dict) and note.get("version") == _NOTE_VERSION:
        with suppress(BadInput):
            return checked(Descent, note, "the descent")
    return None
