"""Short behaviours for tests, and small gardens that follow them."""

import textwrap

from huntbox.garden.files.behaviours import with_behaviours
from huntbox.garden.files.scenarios import load_scenario
from tests.garden.gardens import GLADE

FEW = *GLADE, "ladybirds.count=8"
BODY_LINE = 5
"""The line on which `write` begins a method's body."""


def write(folder, body, method="way_to_roam", after="", name="mine.py"):
    """Write a behaviour with one method. `after` goes on within the class, or after it."""
    lines = [
        "import math, random",
        "from huntbox.garden.api import *",
        "class Mine(Ladybird):",
        f"    def {method}(self, around):",
        textwrap.indent(body, " " * 8),
        after,
    ]
    (path := folder / name).write_text("\n".join(lines) + "\n")
    return path


def glade_with(behaviour, *changes):
    return with_behaviours(load_scenario("meadow", (*FEW, *changes)), {"ladybirds": behaviour})
