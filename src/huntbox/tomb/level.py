"""A level: where everything starts."""

from dataclasses import dataclass

from huntbox.core.errors import BadInput
from huntbox.core.vectors import Vector
from huntbox.tomb.rules.constants import SANDWICH_ENERGY, SHOT_COST
from huntbox.tomb.rules.level_buffer import LevelBuffer
from huntbox.tomb.rules.rulesets import Rules

MAX_ROWS = 10_000
MAX_COORDINATE = 100_000
MAX_ENERGY = 10**15  # any JSON reader holds it exactly
MAX_TICKS = 1_000_000
CONTEST_TICKS = 2_000


@dataclass(frozen=True)
class Level:
    """The rows of a level. A zombie's or sandwich's id is its index here."""

    start: Vector
    energy: int
    treasure: Vector | None
    zombies: tuple[Vector, ...] = ()
    sandwiches: tuple[Vector, ...] = ()

    @property
    def rows(self) -> int:
        """How many rows its file has."""
        return 1 + (self.treasure is not None) + len(self.zombies) + len(self.sandwiches)

    @property
    def missing_energy(self) -> int:
        """The energy still needed for one shot at each zombie, after eating every sandwich."""
        supply = self.energy + len(self.sandwiches) * SANDWICH_ENERGY
        return max(len(self.zombies) * SHOT_COST - supply, 0)

    def as_buffer(self, zombie_capacity: int = 0, sandwich_capacity: int = 0) -> LevelBuffer:
        """Return the level in the form that a `Tomb` takes, padded to at least these capacities."""
        return LevelBuffer(
            zombies=_padded(self.zombies, zombie_capacity),
            sandwiches=_padded(self.sandwiches, sandwich_capacity),
            zombie_count=len(self.zombies),
            sandwich_count=len(self.sandwiches),
            start=complex(self.start),
            energy=self.energy,
            treasure=complex(self.treasure or 0j),
        )

    def check_fits(self, rules: str) -> None:
        """Raise `BadInput` unless the level has the rows that these rules need."""
        is_encounter = self.treasure is None and len(self.zombies) == len(self.sandwiches) == 1
        if Rules(rules).properties.has_one_of_each:
            if not is_encounter:
                raise BadInput(
                    f"{rules} rules need one Zombie row, one Sandwich row and no Treasure row, "
                    f"but the level has {len(self.zombies)}, {len(self.sandwiches)} and "
                    f"{int(self.treasure is not None)}",
                    f"Name such a level, or leave out --rules {rules}.",
                )
        elif self.treasure is None:
            cure = "Add a row such as Treasure,160,130."
            if is_encounter:
                cure = "With one zombie and one sandwich it is an encounter: use --rules encounter."
            raise BadInput("the level has no Treasure row", cure)


def _padded(positions: tuple[Vector, ...], length: int) -> list[Vector]:
    """List the positions, followed by zeros up to this length."""
    return [*map(complex, positions)] + [0j] * (length - len(positions))
