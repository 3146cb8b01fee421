"""The map and its legend, three cells to a square."""

from collections.abc import Mapping

from rich.text import Text

from huntbox.pirate.presentation.marks import MarkKind, legend_marks, map_marks
from huntbox.pirate.rules.square import COLUMN_LETTERS, SIZE, Square
from huntbox.pirate.view import Scene


def map_grid(scene: Scene, odds: Mapping[str, float] | None = None) -> list[Text]:
    """Draw the labelled map in its sea, shaded by the `odds` of treasure if they are given."""
    marks = map_marks(scene, odds)
    letters = "".join(f" {letter} " for letter in COLUMN_LETTERS)
    lines = [Text.assemble((f"     {letters}   ", "sea"))]
    for row in range(1, SIZE + 1):
        line = Text.assemble((f"  {row:>2} ", "sea"))
        for square in (Square(row, column) for column in range(1, SIZE + 1)):
            symbol, kind, _ = marks[square.name]
            is_dune = kind == MarkKind.SAND and (square.row + square.column) % 2
            line.append(symbol, "dune" if is_dune else kind.value)
        lines.append(line.append((" ~ ", "   ", "  ~", "   ")[row % 4], "wave"))
    return [*lines, Text.assemble((" ~~    ~    ~~~     ~    ~~     ~~~   ", "wave"))]


def legend(scene: Scene, *, is_shaded: bool) -> list[Text]:
    """Explain the symbols that this map can show."""
    marks = legend_marks(scene, is_shaded=is_shaded)
    return [Text.assemble((symbol, kind.value), " ", meaning) for symbol, kind, meaning in marks]
