"""How each square of the map is marked. Every kind has a symbol of its own as well as a colour."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from huntbox.pirate.rules.ruleset import RULESETS
from huntbox.pirate.rules.square import SQUARES
from huntbox.pirate.view import Hole, Scene


class MarkKind(StrEnum):
    """What is known of a square. The last four are a hint's."""

    SAND = "sand"
    HOLE = "hole"
    OUTDATED = "outdated"
    FIND = "find"
    UNFOUND = "unfound"
    RULED_OUT = "ruled_out"
    POSSIBLE = "possible"
    LIKELIER = "likelier"
    LIKELIEST = "likeliest"


class Mark(NamedTuple):
    """A symbol three characters wide, and what the legend says of it."""

    symbol: str
    kind: MarkKind
    meaning: str


_SAND = Mark(" . ", MarkKind.SAND, "not yet dug")
_EMPTY = Mark(" O ", MarkKind.HOLE, "empty hole")
_CLUE = Mark(" 3 ", MarkKind.HOLE, "miss: 3 paces off")
_OUTDATED = Mark(" 3?", MarkKind.OUTDATED, "may be outdated")
_FIND = Mark(" $ ", MarkKind.FIND, "treasure found")
_UNFOUND = Mark(" X ", MarkKind.UNFOUND, "never found")
_RULED_OUT = Mark("   ", MarkKind.RULED_OUT, "(blank) ruled out")
_POSSIBLE = Mark(" + ", MarkKind.POSSIBLE, "possible")
_LIKELIER = Mark(" * ", MarkKind.LIKELIER, "likelier")
_LIKELIEST = Mark(" # ", MarkKind.LIKELIEST, "likeliest")


def map_marks(scene: Scene, odds: Mapping[str, float] | None = None) -> dict[str, Mark]:
    """Mark every square, shaded by the `odds` of treasure if they are given."""
    marks = dict.fromkeys(SQUARES, _SAND) if odds is None else _shading(odds)
    marks |= {hole.square: _mark_for(hole) for hole in scene.holes}
    return marks | dict.fromkeys(scene.unfound, _UNFOUND)


def legend_marks(scene: Scene, *, is_shaded: bool) -> list[Mark]:
    """List the marks that this map can show."""
    marks = [_LIKELIEST, _LIKELIER, _POSSIBLE, _RULED_OUT] if is_shaded else [_SAND]
    marks += [_CLUE, _OUTDATED] if RULESETS[scene.rules].has_spyglass else [_EMPTY]
    return marks + ([_FIND, _UNFOUND] if scene.unfound else [_FIND])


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
