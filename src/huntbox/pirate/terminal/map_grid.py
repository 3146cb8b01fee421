"""The map and its legend. Every kind of square has a symbol of its own as well as a colour."""

from collections.abc import Mapping
from typing import NamedTuple

from rich.text import Text

from huntbox.pirate.rules.ruleset import RULESETS
from huntbox.pirate.rules.square import COLUMN_LETTERS, SIZE, SQUARES, Square
from huntbox.pirate.view import Hole, Scene


class Mark(NamedTuple):
    """How one kind of square is drawn, three cells wide, and what the legend says of it."""

    symbol: str
    style: str
    """A name from `palette.map_theme`."""
    meaning: str


_SAND = Mark(" . ", "sand", "not yet dug")
_EMPTY = Mark(" O ", "hole", "empty hole")
_CLUE = Mark(" 3 ", "hole", "miss: 3 paces off")
_OUTDATED = Mark(" 3?", "outdated", "may be outdated")
_FIND = Mark(" $ ", "find", "treasure found")
_UNFOUND = Mark(" X ", "unfound", "never found")
_RULED_OUT = Mark("   ", "ruled_out", "(blank) ruled out")
_POSSIBLE = Mark(" + ", "possible", "possible")
_LIKELIER = Mark(" * ", "likelier", "likelier")
_LIKELIEST = Mark(" # ", "likeliest", "likeliest")


def map_grid(scene: Scene, odds: Mapping[str, float] | None = None) -> list[Text]:
    """Draw the labelled map in its sea, shaded by the `odds` of treasure if they are given."""
    marks = {} if odds is None else _shading(odds)
    marks |= {hole.square: _mark_for(hole) for hole in scene.holes}
    marks |= dict.fromkeys(scene.unfound, _UNFOUND)
    letters = "".join(f" {letter} " for letter in COLUMN_LETTERS)
    lines = [Text.assemble((f"     {letters}   ", "sea"))]
    for row in range(1, SIZE + 1):
        line = Text.assemble((f"  {row:>2} ", "sea"))
        for square in (Square(row, column) for column in range(1, SIZE + 1)):
            sand = _SAND._replace(style="dune") if (square.row + square.column) % 2 else _SAND
            mark = marks.get(square.name, sand)
            line.append(mark.symbol, mark.style)
        lines.append(line.append((" ~ ", "   ", "  ~", "   ")[row % 4], "wave"))
    return [*lines, Text.assemble((" ~~    ~    ~~~     ~    ~~     ~~~   ", "wave"))]


def legend(scene: Scene, *, is_shaded: bool) -> list[Text]:
    """Explain the symbols that this map can show."""
    marks = [_LIKELIEST, _LIKELIER, _POSSIBLE, _RULED_OUT] if is_shaded else [_SAND]
    marks += [_CLUE, _OUTDATED] if RULESETS[scene.rules].has_spyglass else [_EMPTY]
    marks += [_FIND, _UNFOUND] if scene.unfound else [_FIND]
    return [Text.assemble((mark.symbol, mark.style), " ", mark.meaning) for mark in marks]


def _mark_for(hole: Hole) -> Mark:
    """Choose a hole's symbol, which for a clue is its number."""
    if hole.treasure:
        return _FIND
    if hole.paces is None:
        return _EMPTY
    if hole.outdated:
        return _OUTDATED._replace(symbol=f"{hole.paces:>2}?")
    return _CLUE._replace(symbol=f"{hole.paces:>2} ")


def _shading(odds: Mapping[str, float]) -> dict[str, Mark]:
    """Choose each square's mark by its odds. If all odds are equal, none is the likeliest."""
    worst, best = min(odds.values()), max(odds.values())
    marks = dict.fromkeys(SQUARES, _RULED_OUT)
    for name, chance in odds.items():
        if chance == 1 or worst < chance == best:
            marks[name] = _LIKELIEST
        else:
            marks[name] = _LIKELIER if chance > worst + (best - worst) / 4 else _POSSIBLE
    return marks
