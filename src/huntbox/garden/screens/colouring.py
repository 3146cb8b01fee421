"""Colouring animals by a trait or by family, in place of their own colours."""

import math
from bisect import bisect
from collections import Counter
from functools import partial
from itertools import cycle, islice
from typing import NamedTuple

from huntbox.core.errors import BadInput
from huntbox.drawing.colours import Colour, faded
from huntbox.garden.art.palette import FAMILY_COLOURS, NO_TINT, TRAIT_COLOURS
from huntbox.garden.scene import Animals, Scene

FAMILY = "family"
_LARGE_FAMILY = 0.05  # of its species. No two families of this size have the same colour.
_STRIPES = 60  # in a legend's bar, if all the families are small


class Tints(NamedTuple):
    """The colours of one species on one tick, and what its legend says of them."""

    palette: tuple[Colour, ...]
    choices: bytes  # for each row of the species, an index into the palette
    bar: tuple[tuple[Colour, float], ...]  # the legend's colours, each with its share
    ends: tuple[str, str]  # the words at the two ends of the bar, if the species has a scale


class Colouring:
    """Gives each animal its tint. With no `name`, animals keep their own colours."""

    def __init__(self, scene: Scene, name: str | None = None) -> None:
        """Colour by `name`, which is a trait or "family", or else raise `BadInput`."""
        traits = (trait for animals in scene.animals for trait in animals.species.traits)
        self._names = [None, *dict.fromkeys(traits), FAMILY]
        if name not in self._names:
            choices = ", ".join(filter(None, self._names))
            raise BadInput(f"animals cannot be coloured by {name!r}", f"Choose from: {choices}.")
        self.name = name
        self._scales: dict[int, _TraitScale | _FamilyScale] = {}
        self._latest: dict[int, tuple[Animals, Tints]] = {}

    def next(self, scene: Scene) -> "Colouring":
        """Return the colouring after this one: each trait, then family, then none."""
        return Colouring(scene, self._names[(self._names.index(self.name) + 1) % len(self._names)])

    def tints(self, animals: Animals) -> Tints | None:
        """Return the tints of a species, which are worked out once a tick."""
        if self.name is None:
            return None
        number = animals.species.number
        if number not in self._scales:
            self._scales[number] = _FamilyScale() if self.name == FAMILY else _TraitScale(self.name)
        if number not in self._latest or self._latest[number][0] is not animals:
            self._latest[number] = animals, self._scales[number].tints(animals)
        return self._latest[number][1]


class _TraitScale:
    """A scale that spans the values seen so far. It never narrows, so that evolution shows."""

    def __init__(self, trait: str) -> None:
        self._trait, self._low, self._high = trait, math.inf, -math.inf

    def tints(self, animals: Animals) -> Tints:
        """Tint each animal by its value. A species without the trait is grey."""
        if self._trait not in animals.traits or not len(animals):
            return Tints((NO_TINT,), bytes(len(animals)), ((NO_TINT, 1.0),), ("", ""))
        values, (least, most) = animals.traits[self._trait], animals.species.traits[self._trait]
        step = 10.0 ** math.floor(math.log10((most - least) / 10 or 1))  # for round ends
        low = self._low = min(self._low, step * math.floor(round(min(values) / step, 6)))
        high = self._high = max(
            self._high, step * math.ceil(round(max(values) / step, 6)), low + step
        )
        count = len(TRAIT_COLOURS)
        edges = [low + (high - low) * index / count for index in range(1, count)]
        choices = bytes(map(partial(bisect, edges), values))
        bar = tuple((colour, 1 / count) for colour in TRAIT_COLOURS)
        return Tints(TRAIT_COLOURS, choices, bar, (f"{low:g}", f"{high:g}"))


class _FamilyScale(dict[int, int]):
    """The index of each family's colour. Small families share colours, as there are too few."""

    def __missing__(self, family: int) -> int:
        return self.setdefault(family, family % len(FAMILY_COLOURS))

    def tints(self, animals: Animals) -> Tints:
        """Tint each animal by its family. The bar shows each large family, then dim stripes."""
        sizes, total = Counter(animals.family), len(animals)
        largest = sizes.most_common(len(FAMILY_COLOURS))
        large = [family for family, size in largest if size >= _LARGE_FAMILY * total]
        for rank, family in enumerate(large):
            if self[family] in map(self.get, large[:rank]):
                self[family] = min(set(range(len(FAMILY_COLOURS))) - {self[f] for f in large})
        bar = tuple((FAMILY_COLOURS[self[family]], sizes[family] / total) for family in large)
        stripes = round(_STRIPES * (1 - sum(share for _, share in bar)))
        bar += tuple((faded(c, 0.4), 1 / _STRIPES) for c in islice(cycle(FAMILY_COLOURS), stripes))
        choices = bytes(map(self.__getitem__, animals.family))
        return Tints(FAMILY_COLOURS, choices, bar, ("", f"{len(sizes):,}"))
