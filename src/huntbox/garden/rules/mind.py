"""What an animal has in mind between one glance and the next."""

from dataclasses import dataclass

from huntbox.core.chance import Random
from huntbox.core.vectors import Vector
from huntbox.garden.rules.constants import GLANCE_TICKS, TICKS_PER_SECOND

_FRIGHT_TICKS = TICKS_PER_SECOND  # A bird is behind her once she runs, so she must remember it.


@dataclass(slots=True)
class Mind:
    """A target, remembered by slot and id; a detour that comes first; and a whim for roaming."""

    _target_slot: int = 0
    _target_id: int = 0
    _pursuit_ticks: int = 0
    _detour: Vector = 0j
    _detour_ticks: int = 0
    _veer: float = 0.0
    _is_frightened: bool = False

    @property
    def target_slot(self) -> int:
        """Where in its pool the target was. Another may have that slot by now."""
        return self._target_slot

    @property
    def target_id(self) -> int:
        """The id of what it is after, or 0 for nothing."""
        return self._target_id

    @property
    def pursuit_ticks(self) -> int:
        """How long ago it chose its target."""
        return self._pursuit_ticks

    @property
    def has_detour(self) -> bool:
        """Whether fleeing or giving way comes before its target just now."""
        return self._detour_ticks > 0

    @property
    def detour(self) -> Vector:
        """The place that it flees or steps aside to."""
        return self._detour

    @property
    def is_fleeing(self) -> bool:
        """Whether the detour is for its life."""
        return self._is_frightened

    @property
    def veer(self) -> float:
        """How far it leans to the right with each step while it roams."""
        return self._veer

    def clear(self) -> None:
        """Have nothing in mind, like the newly born."""
        self._target_slot = self._target_id = self._pursuit_ticks = self._detour_ticks = 0
        self._detour, self._veer, self._is_frightened = 0j, 0.0, False

    def pass_tick(self) -> None:
        """Let a detour run out, and a pursuit grow longer."""
        self._pursuit_ticks += 1
        if self._detour_ticks > 0:
            self._detour_ticks -= 1
            self._is_frightened = self._is_frightened and self._detour_ticks > 0

    def fix_on(self, slot: int, identity: int) -> None:
        """Choose a target."""
        self._target_slot, self._target_id, self._pursuit_ticks = slot, identity, 0

    def forget_target(self) -> None:
        """Be after nothing."""
        self._target_id = 0

    def flee_to(self, place: Vector) -> None:
        """Run for a place, for a second."""
        self._detour, self._detour_ticks, self._is_frightened = place, _FRIGHT_TICKS, True

    def step_aside_to(self, place: Vector) -> None:
        """Make for a place until the next glance."""
        self._detour, self._detour_ticks = place, GLANCE_TICKS

    def wander(self, random: Random) -> None:
        """Change the whim a little, so that a roaming path curves and never jerks."""
        self._veer = 0.75 * self._veer + random.between(-0.03, 0.03)
