"""What a creature remembers from one look round to the next."""

from dataclasses import dataclass

from huntbox.core.chance import Random
from huntbox.core.integers import Int32
from huntbox.core.vectors import Vector
from huntbox.garden.rules.constants import LOOK_TICKS, TICKS_PER_SECOND
from huntbox.garden.rules.living_thing import NO_ID, LivingThing

_FLEE_TICKS = TICKS_PER_SECOND  # Once it runs, the predator is behind it and out of view.
_VEER_KEPT, _VEER_CHANGE = 0.75, 0.03  # at each look round


@dataclass(slots=True)
class Mind:
    """A creature's target, any detour that comes first, and how it veers when it roams."""

    _target_species: Int32 = 0
    _target_slot: Int32 = 0
    _target_id: int = NO_ID
    _chase_ticks: int = 0
    _veer: float = 0.0
    _detour: Vector = 0j
    _detour_ticks: Int32 = 0
    _is_fleeing: bool = False

    @property
    def target_species(self) -> int:
        """The number of its target's species."""
        return self._target_species

    @property
    def target_slot(self) -> int:
        """Where the target was stored. Another living thing may have that slot by now."""
        return self._target_slot

    @property
    def target_id(self) -> int:
        """The id of its target, or `NO_ID` if it has none."""
        return self._target_id

    @property
    def chase_ticks(self) -> int:
        """How long ago it chose its target."""
        return self._chase_ticks

    @property
    def has_detour(self) -> bool:
        """Whether fleeing or avoiding a neighbour comes before its target just now."""
        return self._detour_ticks > 0

    @property
    def detour(self) -> Vector:
        """The place that it flees or steps aside to."""
        return self._detour

    @property
    def is_fleeing(self) -> bool:
        """Whether the detour is an escape from a predator."""
        return self._is_fleeing

    @property
    def veer(self) -> float:
        """How far it goes to the right for each unit forward, while it roams."""
        return self._veer

    def clear(self) -> None:
        """Forget everything."""
        self.forget_target()
        self._target_species = self._target_slot = self._chase_ticks = self._detour_ticks = 0
        self._detour, self._veer, self._is_fleeing = 0j, 0.0, False

    def pass_tick(self) -> None:
        """Count one more tick of the chase, and one fewer of the detour."""
        self._chase_ticks += 1
        if self._detour_ticks > 0:
            self._detour_ticks -= 1
            self._is_fleeing = self._is_fleeing and self._detour_ticks > 0

    def remember_target(self, target: LivingThing) -> None:
        """Remember a new target."""
        self._target_species, self._target_slot = target.species, target.slot
        self._target_id, self._chase_ticks = target.id, 0

    def forget_target(self) -> None:
        """Forget the current target."""
        self._target_id = NO_ID

    def flee_to(self, place: Vector) -> None:
        """Run toward a place for a second."""
        self._detour, self._detour_ticks, self._is_fleeing = place, _FLEE_TICKS, True

    def step_aside_to(self, place: Vector) -> None:
        """Go toward a place until the next look round."""
        self._detour, self._detour_ticks = place, LOOK_TICKS

    def change_veer(self, random: Random) -> None:
        """Change the veer a little, so that a roaming path curves and never jerks."""
        self._veer = _VEER_KEPT * self._veer + random.between(-_VEER_CHANGE, _VEER_CHANGE)
