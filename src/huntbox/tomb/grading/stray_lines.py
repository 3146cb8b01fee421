"""Outputs that no replay reproduces, but whose fault is plain from their lines."""

from collections.abc import Sequence
from itertools import pairwise

from huntbox.core.vectors import Vector, cross, distance, dot, unit
from huntbox.tomb.grading.diagnosis import Observation
from huntbox.tomb.grading.output import Line, row_text
from huntbox.tomb.grading.replays import Row
from huntbox.tomb.grading.variations import Variations
from huntbox.tomb.rules.constants import BULLET_STEP

ROUNDING = 0.02
"""The most that two decimals can change a distance."""

_AIM_ERROR = 5.0  # more than two decimals, or a slip with whole numbers, moves a line of fire


def stray_lines(seen: Observation, variations: Variations) -> str | None:
    """Name an output whose every line is right, but with lines missing, repeated or misplaced."""
    if not seen.rows or not seen.has_ended or seen.agreement(variations).has_lines:
        return None
    ours = seen.replayer.replay(variations).rows(variations)
    right = [row_text(row) for row in ours]
    rows = _without_fragments(seen.lines, right)
    if not rows or not all(rows):
        return None
    remaining = iter(ours)
    if all(any(seen.is_same(theirs, row) for row in remaining) for theirs in rows):
        return "missing-lines" if len(rows) < len(ours) else None
    written = [row_text(row) for row in rows]
    if list(dict.fromkeys(written)) == list(dict.fromkeys(right)):
        return "repeated-lines"
    return "jumbled-lines" if set(written) <= set(right) else None


def _without_fragments(lines: Sequence[Line], right: Sequence[str]) -> list[Row]:
    """Return the rows, less what is left of a right line that was cut short or written over."""
    whole = set(right)
    endings = {line[cut:] for line in whole for cut in range(1, len(line))} - whole
    kept = [*lines[:1], *(line for line in lines[1:] if line.text not in endings)]
    last = kept[-1]
    is_cut = last.decimals != kept[0].decimals and any(line.startswith(last.text) for line in whole)
    return [line.row for line in kept[: len(kept) - is_cut]]


def is_of_other_level(seen: Observation) -> bool:
    """Tell whether a trace shows well-made bullets, most of which fly at no zombie here."""
    if seen.replayer.is_encounter or not seen.rows or not all(seen.rows):
        return False
    points = [complex(*row) for row in seen.rows]
    steps = [pair for pair in pairwise(points) if abs(distance(*pair) - BULLET_STEP) < ROUNDING]
    if len(steps) < max(2, len(points) / 2) or seen.shared_rows(seen.replayer.right.rows()):
        return False
    zombies, sample = seen.replayer.level.zombies, steps[:100]
    aimed = sum(any(_is_aimed(*step, zombie) for zombie in zombies) for step in sample)
    return aimed < len(sample) / 2


def _is_aimed(start: Vector, end: Vector, zombie: Vector) -> bool:
    """Tell whether a bullet's step leads to a zombie."""
    direction, offset = unit(end - start), zombie - start
    return dot(direction, offset) > 0 and abs(cross(direction, offset)) < _AIM_ERROR
