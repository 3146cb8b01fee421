"""The garden from Python. docs/model.md is the guide to these names, which are all that is public.

>>> from huntbox.garden.api import Model
>>> garden = Model("solo", seed=1, settings={"ladybirds.count": 3})
>>> garden.step(30)
>>> garden.cull("ladybirds", count=1)
>>> garden.step(30)
>>> [(row.tick, row.prey) for row in garden.census()]
[(0, 3), (30, 3), (60, 2)]
"""

from huntbox.garden.files.census import Census
from huntbox.garden.model.model import Model
from huntbox.garden.model.single_run import run_garden

__all__ = ["Census", "Model", "run_garden"]
