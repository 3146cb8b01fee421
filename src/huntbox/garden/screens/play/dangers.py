"""Finding the animals that a ladybird should beware of."""

from typing import NamedTuple

from huntbox.garden.scene import Animals, Scene
from huntbox.garden.screens.poses import position_of

_WARNING_MARGIN = 110.0  # units beyond a hunter's sight, about a second of its flight


class Danger(NamedTuple):
    """A hunter that is near her, or is after her."""

    hunters: Animals
    row: int
    name: str
    view: float  # degrees
    is_chasing: bool


def dangers_to(scene: Scene, row: int) -> list[Danger]:
    """List the dangers to the ladybird in a row, those that chase her first."""
    her, here = scene.ladybirds.id[row], position_of(scene.ladybirds, row, 0)
    found = [
        Danger(hunters, other, name, view, hunters.target[other] == her)
        for hunters, name, view in [(scene.birds, "bird", scene.birds.species.view)]
        for other, sight in enumerate(hunters.sight)
        if hunters.target[other] == her
        or abs(position_of(hunters, other, 0) - here) < sight + _WARNING_MARGIN
    ]
    return sorted(found, key=lambda danger: not danger.is_chasing)
