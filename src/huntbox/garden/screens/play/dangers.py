"""Finding the animals that a ladybird should beware of."""

from typing import NamedTuple

from huntbox.garden.scene import Animals, Scene
from huntbox.garden.screens.poses import position_of

_WARNING_MARGIN = 110.0  # units beyond a hunter's sight, about a second of its flight


class Danger(NamedTuple):
    """A hunter that is near her, or is after her."""

    hunters: Animals
    row: int
    is_chasing: bool

    @property
    def view(self) -> float:
        """The degrees of its field of view, which may be inherited."""
        views = self.hunters.traits.get("view")
        return views[self.row] if views else self.hunters.species.view


def dangers_to(scene: Scene, row: int) -> list[Danger]:
    """List the dangers to the ladybird in a row, those that chase her first."""
    her, here = scene.ladybirds.id[row], position_of(scene.ladybirds, row, 0)
    found = [
        Danger(hunters, other, hunters.target[other] == her)
        for hunters in scene.animals
        if scene.ladybirds.species.number in hunters.species.eats
        for other, sight in enumerate(hunters.sight)
        if hunters.target[other] == her
        or 0 < abs(position_of(hunters, other, 0) - here) < sight + _WARNING_MARGIN
    ]
    return sorted(found, key=lambda danger: not danger.is_chasing)
