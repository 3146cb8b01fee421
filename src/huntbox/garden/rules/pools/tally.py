"""The counts that a population keeps."""

from dataclasses import dataclass

from huntbox.garden.rules.kinds import EventKind


@dataclass(slots=True)
class Tally:
    """How many of one species are living, and how many have arrived and died since the start."""

    living: int = 0
    arrived: int = 0
    eaten: int = 0
    starved: int = 0
    aged: int = 0
    escaped: int = 0

    def clear(self) -> None:
        """Set every count to 0."""
        self.living = self.arrived = self.eaten = self.starved = self.aged = self.escaped = 0

    def count_arrival(self) -> None:
        """Count one more, however it came."""
        self.living += 1
        self.arrived += 1

    def count_death(self, cause: EventKind) -> None:
        """Count one fewer, under its cause unless an onlooker culled it."""
        self.living -= 1
        self.eaten += cause == EventKind.EATEN
        self.starved += cause == EventKind.STARVED
        self.aged += cause == EventKind.AGED
        self.escaped += cause == EventKind.ESCAPED
