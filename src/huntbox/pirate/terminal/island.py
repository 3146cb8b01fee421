"""The map and its legend. Every kind of square has a symbol of its own as well as a colour."""

from collections.abc import Mapping
from typing import NamedTuple

from rich.text import Text

from huntbox.pirate.rules.rulebook import RULEBOOKS
from huntbox.pirate.rules.square import COLUMN_LETTERS, SIZE, SQUARES, Square
from huntbox.pirate.rules.views import Hole, Scene
from huntbox.pirate.terminal import palette


class Mark(NamedTuple):
    """How one kind of square is drawn, three cells wide, and what the legend says of it."""

    symbol: str
    style: str
    meaning: str


_SAND = Mark(" . ", palette.SANDS[0], "not yet dug")
_EMPTY = Mark(" O ", palette.HOLE, "empty hole")
_CLUE = Mark(" 3 ", palette.HOLE, "miss: 3 paces off")
_OUTDATED = Mark(" 3?", palette.OUTDATED, "may be outdated")
_FIND = Mark(" $ ", palette.FIND, "treasure found")
_UNFOUND = Mark(" X ", palette.UNFOUND, "never found")
_RULED_OUT = Mark("   ", palette.RULED_OUT, "(blank) ruled out")
_POSSIBLE = Mark(" + ", palette.ODDS[0], "possible")
_LIKELY = Mark(" * ", palette.ODDS[1], "likelier")
_LIKELIEST = Mark(" # ", palette.ODDS[2], "likeliest")


def island(scene: Scene, odds: Mapping[str, float] | None = None) -> list[Text]:
    """Draw the labelled map in its sea, shaded by the `odds` of treasure if they are given."""
    marks = {} if odds is None else _shading(odds)
    marks |= {hole.square: _mark_for(hole) for hole in scene.holes}
    marks |= dict.fromkeys(scene.unfound, _UNFOUND)
    latest = scene.holes[-1].square if scene.holes else None
    letters = "".join(f" {letter} " for letter in COLUMN_LETTERS)
    lines = [Text.assemble((f"     {letters}   ", palette.SEA))]
    for row in range(1, SIZE + 1):
        line = Text.assemble((f"  {row:>2} ", palette.SEA))
        for square in (Square(row, column) for column in range(1, SIZE + 1)):
            sand = _SAND._replace(style=palette.SANDS[(square.row + square.column) % 2])
            mark = marks.get(square.name, sand)
            line.append(mark.symbol, mark.style + (" bold" if square.name == latest else ""))
        lines.append(line.append((" ~ ", "   ", "  ~", "   ")[row % 4], palette.WAVE))
    return [*lines, Text.assemble((" ~~    ~    ~~~     ~    ~~     ~~~   ", palette.WAVE))]


def legend(scene: Scene, *, is_shaded: bool) -> list[Text]:
    """Explain the symbols that this map can show."""
    marks = [_LIKELIEST, _LIKELY, _POSSIBLE, _RULED_OUT] if is_shaded else [_SAND]
    marks += [_CLUE, _OUTDATED] if RULEBOOKS[scene.rules].has_spyglass else [_EMPTY]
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
    """Grade each square between the worst odds and the best. Where all are alike, none is best."""
    worst, best = min(odds.values()), max(odds.values())
    marks = dict.fromkeys(SQUARES, _RULED_OUT)
    for name, chance in odds.items():
        if chance == 1 or worst < chance == best:
            marks[name] = _LIKELIEST
        else:
            marks[name] = _LIKELY if chance > worst + (best - worst) / 4 else _POSSIBLE
    return marks
