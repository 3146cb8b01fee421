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
    """The bullet was spent here: at the edge of its range, or at a wall."""

    position: Vector


@dataclass(frozen=True, slots=True)
class Ate:
    """The explorer ate the sandwich that lay here."""

    sandwich: int
    position: Vector


@dataclass(frozen=True, slots=True)
class Woke:
    """The zombie here began to rise."""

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


# The rest happen only in a labyrinth. There, `Hit`, `Woke` and `Bitten` are about any enemy.


@dataclass(frozen=True, slots=True)
class TookKey:
    """The explorer took the key that lay here."""

    key: int
    position: Vector


@dataclass(frozen=True, slots=True)
class Opened:
    """The door with its middle here opened."""

    door: int
    position: Vector


@dataclass(frozen=True, slots=True)
class Struck:
    """The bullet stopped at an enemy that is still standing."""

    enemy: int
    position: Vector
    is_hurt: bool


@dataclass(frozen=True, slots=True)
class Aimed:
    """A jackal or the pharaoh began to aim."""

    enemy: int
    position: Vector


@dataclass(frozen=True, slots=True)
class Threw:
    """The pharaoh threw curses."""

    enemy: int
    position: Vector


@dataclass(frozen=True, slots=True)
class Sprang:
    """The trap here went off."""

    trap: int
    position: Vector


@dataclass(frozen=True, slots=True)
class Trapped:
    """A trap destroyed the enemy that stood here."""

    enemy: int
    position: Vector


@dataclass(frozen=True, slots=True)
class Spiked:
    """A trap hurt the explorer, who was here."""

    position: Vector


@dataclass(frozen=True, slots=True)
class Cursed:
    """A curse hurt the explorer, who was here."""

    position: Vector


@dataclass(frozen=True, slots=True)
class Burned:
    """The torch burned 1 energy while the explorer was here."""

    position: Vector


LabyrinthEvent: TypeAlias = (
    TookKey | Opened | Struck | Aimed | Threw | Sprang | Trapped | Spiked | Cursed | Burned
)
Event: TypeAlias = Fired | Flew | Hit | Missed | Ate | Woke | Bitten | Ended | LabyrinthEvent
