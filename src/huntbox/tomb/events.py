"""What happens in a step, for screens, sounds and the trace."""

from dataclasses import dataclass
from typing import TypeAlias

from huntbox.core.vectors import Vector
from huntbox.tomb.rules.outcome import Outcome


@dataclass(frozen=True, slots=True)
class Fired:
    """The explorer paid for a shot, and a bullet started at her position."""

    position: Vector
    direction: Vector


@dataclass(frozen=True, slots=True)
class Flew:
    """The bullet moved one step, to here."""

    position: Vector


@dataclass(frozen=True, slots=True)
class Hit:
    """The bullet killed the zombie that stood here, and is gone."""

    zombie: int
    position: Vector


@dataclass(frozen=True, slots=True)
class Missed:
    """Restless rules: the bullet was spent here, at the edge of its range."""

    position: Vector


@dataclass(frozen=True, slots=True)
class Ate:
    """The explorer ate the sandwich that lay here."""

    sandwich: int
    position: Vector


@dataclass(frozen=True, slots=True)
class Woke:
    """Restless rules: the zombie here began to rise."""

    zombie: int
    position: Vector


@dataclass(frozen=True, slots=True)
class Bitten:
    """A zombie bit the explorer, who was here. A restless zombie is then knocked back."""

    zombie: int
    position: Vector


@dataclass(frozen=True, slots=True)
class Ended:
    """The game is over."""

    outcome: Outcome


Event: TypeAlias = Fired | Flew | Hit | Missed | Ate | Woke | Bitten | Ended
