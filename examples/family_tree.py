"""Draw the family tree of the ladybird that founded the largest family.

    python examples/family_tree.py family.png

Each line is one life, and hangs from its parent's. It needs the extra `plot`.
"""

import sys
from collections import Counter, defaultdict
from typing import Any

from matplotlib.collections import LineCollection
from matplotlib.figure import Figure

from huntbox.garden.api import Model

TICKS_A_SECOND = 30


def descendants(founder: int, lives: list[Any]) -> list[Any]:
    """List the lives of a family, each followed by those of its own descendants."""
    young = defaultdict(list)
    for life in lives:
        young[life.parent].append(life)
    family, waiting = [], [life for life in young[None] if life.id == founder]
    while waiting:
        family.append(life := waiting.pop())
        waiting += young[life.id]  # The youngest is taken first, so no two lines cross.
    return family


def main(path: str, seconds: int = 120) -> None:
    """Run the meadow, and draw the family that has the most living members at the end."""
    garden = Model("meadow", seed=1)
    garden.step(seconds * TICKS_A_SECOND)
    [(founder, living)] = Counter(her.family for her in garden.animals("ladybirds")).most_common(1)
    family = descendants(founder, garden.lives("ladybirds"))
    rows = {life.id: row for row, life in enumerate(family)}
    lines = [
        [
            (life.born / TICKS_A_SECOND, rows.get(life.parent, 0)),
            (life.born / TICKS_A_SECOND, rows[life.id]),
            ((life.died or garden.tick) / TICKS_A_SECOND, rows[life.id]),
        ]
        for life in family
    ]
    figure = Figure(figsize=(9, 5), layout="constrained")
    axes = figure.subplots()
    tree = LineCollection(lines, array=[life.size for life in family], cmap="plasma")
    figure.colorbar(axes.add_collection(tree), label="size")
    title = f"Ladybird {founder} and her {len(family) - 1} descendants, of which {living} are alive"
    axes.set(title=title, xlabel="seconds", xlim=(-1, seconds), ylim=(len(family), -2), yticks=[])
    axes.spines[["left", "top", "right"]].set_visible(False)
    figure.savefig(path)
    print(f"{title}. Wrote {path}.")


if __name__ == "__main__":
    main(sys.argv[1] if sys.argv[1:] else "family.png")
