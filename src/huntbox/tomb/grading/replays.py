"""Replaying a level with some variations, to see what such a program would write."""

from dataclasses import dataclass
from itertools import product
from typing import NamedTuple, TypeAlias

from huntbox.core.vectors import Vector
from huntbox.tomb.grading.variations import NONE, Habits, Variation, Variations
from huntbox.tomb.grading.varied_rules import VariedClassicTomb, VariedEncounterTomb, VariedTomb
from huntbox.tomb.level import MAX_TICKS, Level
from huntbox.tomb.rules.outcome import Outcome
from huntbox.tomb.rules.rulesets import Rules

Row: TypeAlias = tuple[float, ...]
"""The numbers of one line: x and y, and in an encounter the energy."""

_SPARE_TICKS = 200  # A replay that takes this much more than twice the right time never ends.

_ENDS_MISSING = [
    frozenset(filter(None, pair))
    for pair in product((None, Variation.NO_LAST_LINE), (None, Variation.NO_FIRST_LINE))
]
_BULLETS_KEPT = (Variation.LAST_BULLET_ONLY, Variation.LAST_LINE_ONLY, Variation.FIRST_BULLET_ONLY)
_TRACE_PATTERNS = [
    *_ENDS_MISSING,
    *(ends | {kept} for kept in _BULLETS_KEPT for ends in _ENDS_MISSING),
]
LINE_VARIATIONS: Variations = NONE.union(*_TRACE_PATTERNS)
"""The variations that change only which lines are written."""


class Ending(NamedTuple):
    """What a final line says."""

    energy: int
    has_won: bool

    def __str__(self) -> str:
        return f"{self.energy},success!" if self.has_won else str(self.energy)


@dataclass(frozen=True, eq=False)
class Replay:
    """One game of a level."""

    groups: list[list[Row]]
    """The lines of each bullet. An encounter's lines are one group."""
    path: list[Vector]
    """The explorer's position at the start of each tick."""
    ending: Ending | None
    """None in an encounter, and in a game that never ends."""
    has_ended: bool
    asked: Variations
    """The only variations that could change this game."""
    is_cut_short: bool = False
    """Whether the game stopped before its last bullet hit anything."""

    def rows(self, variations: Variations = NONE) -> list[Row]:
        """Return the lines that a program with these variations leaves in its output."""
        groups = self.groups
        if Variation.NO_LAST_LINE in variations:
            hits = len(groups) - self.is_cut_short
            groups = [group[:-1] for group in groups[:hits]] + groups[hits:]
        if Variation.LAST_BULLET_ONLY in variations:
            groups = groups[-1:]
        elif Variation.FIRST_BULLET_ONLY in variations:
            groups = groups[:1]
        start = int(Variation.NO_FIRST_LINE in variations)
        rows = [row for group in groups for row in group[start:]]
        return rows[-1:] if Variation.LAST_LINE_ONLY in variations else rows


class Replayer:
    """Replays one level. It remembers its games, because most variations leave a game as it was."""

    def __init__(self, level: Level, rules: Rules, only: Replay | None = None) -> None:
        """With `only`, no rule is varied: every replay is that game."""
        self.level, self.is_encounter = level, rules.properties.prints_every_tick
        self._games: dict[Variations, dict[Variations, Replay]] = {}
        if only:
            self._games[NONE] = {NONE: only}
        self._max_ticks = MAX_TICKS
        self.right = self.replay(NONE)
        self._max_ticks = 2 * len(self.right.path) + _SPARE_TICKS

    @property
    def line_patterns(self) -> list[Variations]:
        """Every way in which the line variations can combine, the empty one first."""
        return _ENDS_MISSING if self.is_encounter else _TRACE_PATTERNS

    def replay(self, variations: Variations) -> Replay:
        """Return the game of a program with these variations."""
        for asked, games in self._games.items():
            if game := games.get(variations & asked):
                return game
        play = _play_encounter if self.is_encounter else _play_classic
        game = play(self.level, self._max_ticks, Habits(variations))
        self._games.setdefault(game.asked, {})[variations & game.asked] = game
        return game


def _play_classic(level: Level, max_ticks: int, habits: Habits) -> Replay:
    """Play under classic rules."""
    tomb = VariedClassicTomb(level, max_ticks, habits)
    report, path = tomb.report, [tomb.explorer.position]
    groups: list[list[Row]] = []
    while True:
        if report.has_flown:
            groups[-1].append((report.flown_to.real, report.flown_to.imag))
        if report.has_fired:
            groups.append([(report.fired_from.real, report.fired_from.imag)])
        if tomb.is_over:
            break
        tomb.step(0j, 0j)
        path.append(tomb.explorer.position)
    has_won = tomb.outcome == Outcome.WON
    ending = Ending(tomb.explorer.energy, has_won) if _has_ended(tomb) else None
    is_cut_short = tomb.bullet.is_flying and not tomb.is_hit_pending
    return Replay(groups, path, ending, _has_ended(tomb), frozenset(habits.asked), is_cut_short)


def _play_encounter(level: Level, max_ticks: int, habits: Habits) -> Replay:
    """Play under encounter rules."""
    tomb = VariedEncounterTomb(level, max_ticks, habits)
    path, energies = [tomb.explorer.position], [level.energy, tomb.explorer.energy]
    while not tomb.is_over:
        tomb.step(0j, 0j)
        path.append(tomb.explorer.position)
        energies.append(tomb.explorer.energy)
    places = path
    if habits.has(Variation.PRINTS_AFTER_STEP):
        tomb.explorer.walk(tomb.heading(), tomb.bounds)
        places = [*path[1:], tomb.explorer.position]
    energies = energies[:-1] if habits.has(Variation.PRINTS_EARLIER_ENERGY) else energies[1:]
    rows: list[Row] = [(at.real, at.imag, each) for at, each in zip(places, energies, strict=True)]
    return Replay([rows], path, None, _has_ended(tomb), frozenset(habits.asked))


def _has_ended(tomb: VariedTomb) -> bool:
    """Tell whether the rules ended the game, and not the limit on its ticks."""
    return tomb.outcome != Outcome.OUT_OF_TIME
