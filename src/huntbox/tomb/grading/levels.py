"""The checks, and the small levels that show each rule and boundary.

A level that tests a boundary runs along the x axis, where every way of computing a step is exact.
It also has a case just past the boundary, so that a wrong number does not pass for `<=`.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import count

from huntbox.core.chance import derived_seed
from huntbox.core.vectors import distance
from huntbox.grading.findings import Check
from huntbox.tomb.files.level_file import level_text
from huntbox.tomb.files.level_generator import generate_level
from huntbox.tomb.grading.replays import Replayer
from huntbox.tomb.level import Level
from huntbox.tomb.rules.rulesets import Rules

_CLASSIC_CHECKS = (
    Check("basics", "Walks to a zombie, shoots it and takes the treasure", 8),
    Check("fractions", "Keeps positions as doubles", 5),
    Check("strict-limits", "Counts only what is strictly nearer than a limit", 5),
    Check("nearest-goal", "Walks to the nearest sandwich or zombie", 4),
    Check("nearest-target", "Shoots the nearest zombie in range", 4),
    Check("nearest-hit", "Kills only the zombie nearest to the bullet", 2),
    Check("ties", "Gives a tie to the earlier row", 3),
    Check("eat-or-fire", "Eats or fires on a tick, never both", 4),
    Check("one-sandwich", "Eats one sandwich on a tick, the nearest", 4),
    Check("energy-3", "Hunts and fires with exactly 3 energy", 4),
    Check("energy-to-fire", "Seeks food when she cannot pay for a shot", 3),
    Check("hit-timing", "Counts a hit at the end of the tick on which it happens", 4),
    Check("treasure-last", "Wins only when no zombie is left", 4),
    Check("last-bullet", "Does not lose while a bullet is flying", 4),
    Check("losing", "Loses when no shot, sandwich or bullet is left", 5),
    Check("row-order", "Reads the rows in any order", 3),
    Check("every-line", "Writes where each bullet starts, and each of its steps", 4),
    Check("whole-trace", "Keeps every bullet in the trace", 4),
    Check("number-format", "Writes x,y with two decimals", 3),
    Check("final-line", "Prints the final line exactly", 3),
    Check("nothing-else", "Prints nothing else, and exits with status 0", 2),
    Check("unseen-wins", "Wins levels that you have not seen", 14, is_hidden=True),
    Check("unseen-loss", "Loses a level that you have not seen", 4, is_hidden=True),
)
_ENCOUNTER_CHECKS = (
    Check("basics", "Walks to the zombie, and loses 3 energy there", 14),
    Check("fractions", "Keeps positions as doubles", 8),
    Check("eating", "Seeks the sandwich when hungry, and eats it once", 12),
    Check("strict-limits", "Meets only what is strictly nearer than 50", 8),
    Check("energy-3", "Heads for the zombie with exactly 3 energy", 8),
    Check("zombie-or-sandwich", "Does not eat on the tick on which she meets the zombie", 8),
    Check("row-order", "Reads the rows in any order", 5),
    Check("every-line", "Prints a line on every tick, before her step", 8),
    Check("number-format", "Prints x,y,energy with two decimals for x and y", 6),
    Check("nothing-else", "Prints nothing else, and exits with status 0", 3),
    Check("unseen", "Plays levels that you have not seen", 20, is_hidden=True),
)

# Each is a check, a name, and the level: start, energy, treasure, zombies and sandwiches.
_CLASSIC_LEVELS = (
    ("basics", "one-zombie", Level(120 + 140j, 7, 470 + 170j, (350 + 270j,))),
    ("basics", "no-zombie", Level(200 + 310j, 6, 330 + 240j)),
    ("fractions", "fractions", Level(140.6 + 380.7j, 8, 420.3 + 340.9j, (330.8 + 251.4j,))),
    ("strict-limits", "range-150", Level(100 + 100j, 11, 430 + 170j, (261 + 100j, 380 + 100j))),
    (
        *("strict-limits", "sandwich-50"),
        Level(100 + 300j, 6, 383 + 300j, (372 + 300j,), (120 + 349j, 160 + 250j, 200 + 351j)),
    ),
    ("strict-limits", "hit-25", Level(100 + 420j, 13, 290 + 490j, (225 + 420j, 266 + 420j))),
    (
        *("strict-limits", "treasure-50"),
        Level(100 + 500j, 7, 300 + 500j, (218 + 500j,), (170 + 551j, 295 + 500j, 306 + 515j)),
    ),
    (
        *("nearest-goal", "far-rows-first"),
        Level(300 + 300j, 1, 560 + 420j, (130 + 470j, 590 + 330j), (190 + 190j, 410 + 260j)),
    ),
    ("nearest-target", "two-in-range", Level(300 + 200j, 14, 380 + 300j, (410 + 120j, 230 + 260j))),
    ("nearest-hit", "close-pair", Level(150 + 250j, 15, 330 + 190j, (262 + 265j, 258 + 250j))),
    (
        *("ties", "equally-near"),
        Level(200 + 200j, 4, 150 + 330j, (383 + 200j, 200 + 383j), (310 + 290j, 310 + 110j)),
    ),
    (
        "eat-or-fire",
        "meal-in-range",
        Level(100 + 220j, 4, 280 + 290j, (238 + 220j,), (110 + 250j,)),
    ),
    (
        *("one-sandwich", "two-in-reach"),
        Level(200 + 160j, 5, 370 + 230j, (333 + 160j,), (215 + 185j, 156 + 160j)),
    ),
    (
        *("one-sandwich", "nearer-row-last"),
        Level(200 + 360j, 7, 370 + 290j, (333 + 360j,), (156 + 360j, 215 + 335j)),
    ),
    ("energy-3", "exactly-3", Level(200 + 400j, 3, 130 + 330j, (410 + 330j,), (170 + 510j,))),
    ("energy-to-fire", "only-2", Level(300 + 300j, 2, 430 + 390j, (410 + 270j,), (190 + 360j,))),
    ("hit-timing", "second-shot", Level(250 + 350j, 9, 160 + 280j, (330 + 290j, 270 + 470j))),
    ("treasure-last", "treasure-on-the-way", Level(100 + 180j, 12, 190 + 210j, (380 + 230j,))),
    ("last-bullet", "last-shot", Level(160 + 440j, 3, 390 + 450j, (330 + 360j,))),
    ("losing", "one-shot-short", Level(140 + 260j, 5, 250 + 400j, (290 + 190j, 420 + 320j))),
    (
        *("row-order", "rows-in-order"),
        Level(420 + 260j, 2, 250 + 400j, (200 + 210j, 270 + 470j), (510 + 330j, 150 + 330j)),
    ),
)
_ENCOUNTER_LEVELS = (
    ("basics", "well-fed", Level(120 + 140j, 7, None, (230 + 210j,), (110 + 270j,))),
    ("basics", "met-at-once", Level(300 + 200j, 1, None, (330 + 220j,), (200 + 240j,))),
    ("fractions", "fractions", Level(140.6 + 380.7j, 5, None, (250.8 + 311.4j,), (90.3 + 290.9j,))),
    ("eating", "hungry", Level(200 + 200j, 2, None, (340 + 170j,), (250 + 280j,))),
    ("eating", "meal-on-the-way", Level(100 + 320j, 6, None, (270 + 350j,), (170 + 300j,))),
    ("strict-limits", "zombie-50", Level(100 + 100j, 8, None, (220 + 100j,), (130 + 151j,))),
    ("strict-limits", "sandwich-50", Level(100 + 420j, 4, None, (221 + 420j,), (130 + 470j,))),
    ("energy-3", "exactly-3", Level(200 + 400j, 3, None, (320 + 350j,), (170 + 510j,))),
    (
        "zombie-or-sandwich",
        "both-at-once",
        Level(100 + 250j, 9, None, (213 + 250j,), (214 + 265j,)),
    ),
    ("row-order", "rows-in-order", Level(420 + 260j, 1, None, (300 + 330j,), (380 + 180j,))),
)

_NUDGES = (0.01, -0.01, 0.01j, -0.01j)
_UNSEEN_TICKS = range(20, 160)


@dataclass(frozen=True, eq=False)
class Case:
    """A level that a program is run on."""

    check: str
    name: str
    replayer: Replayer
    text: str
    """The level's file."""
    is_unseen: bool = False
    twin: "Case | None" = None
    """The same level, with its rows in the course's usual order."""

    @property
    def size(self) -> tuple[int, int]:
        """Its rows and then its ticks, by which the smallest level is chosen."""
        return self.replayer.level.rows, len(self.replayer.right.path)


def checks_for(rules: Rules) -> Sequence[Check]:
    """Return the checks of a ruleset."""
    return _ENCOUNTER_CHECKS if rules.properties.has_one_of_each else _CLASSIC_CHECKS


@cache
def cases_for(rules: Rules, seed: int) -> Sequence[Case]:
    """Return the levels in the order of running. Every student shares their remembered replays."""
    is_encounter = rules.properties.has_one_of_each
    named = [
        Case(check, name, Replayer(level, rules), level_text(level))
        for check, name, level in (_ENCOUNTER_LEVELS if is_encounter else _CLASSIC_LEVELS)
    ]
    twin = next(case for case in named if case.check == "row-order")
    shuffled = Case("row-order", "rows-shuffled", twin.replayer, _shuffled(twin.text), twin=twin)
    unseen = [
        Case(check, f"unseen-{number}", replayer, level_text(replayer.level), is_unseen=True)
        for number, (check, replayer) in enumerate(_unseen(rules, seed), 1)
    ]
    return (*named, shuffled, *unseen)


def _shuffled(text: str) -> str:
    """Mix a level's kinds of row, with the Player last. Rows of one kind keep their order."""
    rows = text.splitlines()
    order = (2, 1, 0) if len(rows) == 3 else (4, 1, 5, 3, 2, 0)
    return "".join(f"{rows[index]}\n" for index in order)


def _unseen(rules: Rules, seed: int) -> Iterator[tuple[str, Replayer]]:
    """Yield each unseen level's check and replayer."""
    if rules.properties.has_one_of_each:
        shapes = [("unseen", 1, 1, energy) for energy in (0, 2, 4, 6)]
    else:
        shapes = [("unseen-wins", 3, 2, 2), ("unseen-wins", 4, 3, 4), ("unseen-wins", 5, 3, 6)]
        shapes.append(("unseen-loss", 4, 1, 5))
    for number, (check, zombies, sandwiches, energy) in enumerate(shapes):
        seeds = (derived_seed(seed, "unseen", number, attempt) for attempt in count())
        levels = (generate_level(each, zombies, sandwiches, rules) for each in seeds)
        replayers = (Replayer(replace(level, energy=energy), rules) for level in levels)
        yield check, next(each for each in replayers if _is_fair(each, rules))


def _is_fair(replayer: Replayer, rules: Rules) -> bool:
    """Tell whether a game is short, and so far from every boundary that rounding cannot matter."""
    level, path = replayer.level, replayer.right.path
    if len(path) not in _UNSEEN_TICKS:
        return False
    for nudge in _NUDGES:
        nudged = Replayer(replace(level, start=level.start + nudge), rules).right
        lengths = [[len(group) for group in game.groups] for game in (nudged, replayer.right)]
        if len(nudged.path) != len(path) or lengths[0] != lengths[1]:
            return False
        if max(map(distance, nudged.path, path)) > 0.05:
            return False
    return True
