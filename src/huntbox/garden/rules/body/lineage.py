"""Where a creature comes from, and how many young it has had."""

from dataclasses import dataclass

from huntbox.garden.rules.living_thing import NO_ID


@dataclass(slots=True)
class Lineage:
    """A creature's place in its family. It has one parent, or none if it is a founder."""

    parent: int = NO_ID
    family: int = NO_ID
    """The id of the founder from which it descends, which for a founder is its own."""
    generation: int = 0
    born: int = 0
    """The tick on which it was born, or on which a founder arrived."""
    offspring: int = 0

    def found(self, own_id: int, tick: int) -> None:
        """Begin a new family."""
        self.parent, self.family, self.generation = NO_ID, own_id, 0
        self.born, self.offspring = tick, 0

    def descend(self, parent_id: int, parent: "Lineage", tick: int) -> None:
        """Join a parent's family, and count as one more of its young."""
        self.parent, self.family, self.generation = parent_id, parent.family, parent.generation + 1
        self.born, self.offspring = tick, 0
        parent.offspring += 1
