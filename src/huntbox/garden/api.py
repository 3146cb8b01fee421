"""The garden from Python. Only these names are public: see docs/model.md and docs/behaviours.md.

>>> from huntbox.garden.api import Model
>>> garden = Model("solo", seed=1, settings={"ladybirds.count": 3})
>>> garden.step(30)
>>> garden.cull("ladybirds", count=1)
>>> garden.step(30)
>>> [(row.tick, row.prey) for row in garden.census()]
[(0, 3), (30, 3), (60, 2)]
"""

from huntbox.core.vectors import distance, dot, length, unit
from huntbox.garden.behaviour.guided import turned
from huntbox.garden.behaviour.surface import Around, Bird, Ladybird, Seen
from huntbox.garden.files.census import Census
from huntbox.garden.model.model import Model
from huntbox.garden.model.single_run import run_garden

__all__ = [
    "Around",
    "Bird",
    "Census",
    "Ladybird",
    "Model",
    "Seen",
    "distance",
    "dot",
    "length",
    "run_garden",
    "turned",
    "unit",
]
