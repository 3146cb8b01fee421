"""How a player steers a ladybird in a contest."""

from dataclasses import dataclass

from huntbox.core.vectors import Vector, rotated


@dataclass(slots=True)
class PlayerControl:
    """One seat's latest choice and its score. Seat `n` steers the ladybird whose id is `n` + 1."""

    _side: int = 0
    _sprints: bool = False
    _score: float = 0.0

    @property
    def sprints(self) -> bool:
        """Whether the player wants her to sprint."""
        return self._sprints

    @property
    def score(self) -> float:
        """The sizes of all the aphids that she has eaten, added up."""
        return self._score

    def clear(self) -> None:
        """Steer straight on, and set the score to 0."""
        self._side, self._sprints, self._score = 0, False, 0.0

    def steer(self, side: int, sprints: bool) -> None:
        """Hold left (-1), straight (0) or right (1), and a sprint or not, until the next choice."""
        self._side, self._sprints = side, sprints

    def wish(self, heading: Vector) -> Vector:
        """Return straight ahead, or 1 forward and 1 to the side, which is her hardest turn."""
        return rotated(heading, complex(1.0, self._side))

    def add_to_score(self, meal: float) -> None:
        """Add a meal to the score."""
        self._score += meal
