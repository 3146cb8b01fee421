"""Every mistake that can be named, with its sentence, its advice and the check that it costs."""

from collections.abc import Iterable
from dataclasses import replace

from huntbox.grading.mistake import Mistake
from huntbox.tomb.grading.variations import (
    FLIGHT_ROUNDINGS,
    LATE_HITS,
    WALK_ROUNDINGS,
    Variation,
    Variations,
)

_MISTAKES: dict[str, Mistake] = {}
_MISTAKE_OF: dict[Variation, str] = {}


def _add(name: str, check: str, sentence: str, advice: str, *variations: Variation) -> None:
    """List a mistake. One with no variation is plain from the output, and needs no replay."""
    _MISTAKES[name] = Mistake(name, sentence, advice, check)
    _MISTAKE_OF.update(dict.fromkeys(variations, name))


# The rules
_add(
    *("fires-without-energy", "energy-to-fire"),
    "You fire without checking that she has 3 energy.",
    "With less than 3 energy she holds her fire, even when a zombie is in range.",
    Variation.FIRES_WITHOUT_ENERGY,
)
_add(
    *("eats-and-fires", "eat-or-fire"),
    "You fire on the tick on which you eat.",
    'On one tick she eats or fires, never both. Join the two tests with "else".',
    Variation.EATS_AND_FIRES,
)
_add(
    *("first-zombie", "nearest-target"),
    "You shoot the first zombie in range, not the nearest.",
    "Look at every zombie before you choose the target.",
    *(Variation.SHOOTS_FIRST, Variation.HITS_ONLY_TARGET),
)
_add(
    *("wins-early", "treasure-last"),
    "You win while zombies are still alive.",
    "Meeting the treasure ends the game only when no zombie is left.",
    Variation.WINS_EARLY,
)
_add(
    *("loses-early", "last-bullet"),
    "You lose while a bullet is still flying.",
    "That bullet may kill the last zombie. She loses only when no bullet is flying.",
    Variation.LOSES_EARLY,
)
_add(
    *("no-losing-rule", "losing"),
    "You have no losing rule, so a game that is lost does not end.",
    "With zombies left, under 3 energy, no sandwich and no bullet, print her energy and stop.",
    *(Variation.NEVER_LOSES, Variation.NEVER_LOSES_AND_STANDS),
)
_add(
    *("late-hit", "hit-timing"),
    "You register a hit one tick late.",
    "Test for a hit straight after the bullet moves, on the same tick.",
    *(*LATE_HITS, Variation.HIT_WHERE_FIRED),
)
_add(
    *("bullet-before-walk", "hit-timing"),
    "You move the bullet before she walks.",
    "She chooses her step and walks first. Then the bullet moves and may hit.",
    Variation.BULLET_BEFORE_WALK,
)
_add(
    *("hit-within-50", "hit-timing"),
    "Your bullet hits a zombie that is within 50, not 25.",
    "50 is the explorer's reach. A bullet hits only what is nearer than 25.",
    Variation.HIT_WITHIN_50,
)
_add(
    *("eats-all", "one-sandwich"),
    "You eat every sandwich in reach on one tick.",
    "She eats one sandwich on a tick, the nearest.",
    Variation.EATS_ALL,
)
_add(
    *("first-sandwich", "one-sandwich"),
    "You eat the first sandwich in reach, not the nearest.",
    "Look at every sandwich before you choose one.",
    Variation.EATS_FIRST,
)
_add(
    *("less-or-equal", "strict-limits"),
    "You compare a distance with <= where the rule has <.",
    "Something exactly at a limit is out of reach. Check every comparison of a distance.",
    *(Variation.RANGE_INCLUDES_EDGE, Variation.SANDWICH_INCLUDES_EDGE),
    *(Variation.HIT_INCLUDES_EDGE, Variation.MEETING_INCLUDES_EDGE),
)
_add(
    *("food-at-3", "energy-3"),
    "You seek food when she has exactly 3 energy.",
    "With 3 energy or more she heads for a zombie. Test for energy >= 3.",
    Variation.SEEKS_FOOD_AT_3,
)
_add(
    *("no-shot-at-3", "energy-3"),
    "You treat exactly 3 energy as too little for a shot.",
    "3 energy pays for a shot, so with 3 she can fire and has not lost.",
    *(Variation.CANNOT_FIRE_AT_3, Variation.LOSES_AT_3),
)
_add(
    *("whole-numbers", "fractions"),
    "You keep positions as whole numbers.",
    "Read and keep every position as a double. Round only what you write.",
    *(*WALK_ROUNDINGS, *FLIGHT_ROUNDINGS, Variation.FLIGHT_AIMED_AGAIN),
    *(Variation.LEVEL_CUT, Variation.LEVEL_ROUNDED),
)
_add(
    *("tie-break", "ties"),
    "Of two things equally near, you choose the later row.",
    "The earlier row wins a tie. Replace the nearest so far only with one that is strictly nearer.",
    *(Variation.LAST_ZOMBIE_WINS_TIE, Variation.LAST_SANDWICH_WINS_TIE),
)
_add(
    *("walks-to-first", "nearest-goal"),
    "You walk to the first zombie or sandwich in the file, not the nearest.",
    "Find the nearest one again on every tick.",
    *(Variation.WALKS_TO_FIRST_ZOMBIE, Variation.WALKS_TO_FIRST_SANDWICH),
)
_add(
    *("hits-first", "nearest-hit"),
    "Your bullet kills the first zombie in its reach, not the nearest.",
    "Of the zombies nearer than 25 to the bullet, the nearest dies.",
    Variation.HITS_FIRST,
)
_add(
    *("row-order", "row-order"),
    "You rely on the order of the level's rows.",
    "The rows may come in any order. Go by each row's first word, not by its place.",
)

# Encounters
_add(
    *("eats-at-zombie", "zombie-or-sandwich"),
    "You eat on the tick on which she meets the zombie.",
    'She eats only if she does not meet the zombie. Join the two tests with "else".',
    Variation.EATS_AT_ZOMBIE,
)
_add(
    *("sandwich-stays", "eating"),
    "You eat the same sandwich again and again.",
    "A sandwich is gone once she has eaten it.",
    Variation.SANDWICH_STAYS,
)
_add(
    *("prints-late", "every-line"),
    "You print her position after her step.",
    "Print the line first, and then take the step.",
    Variation.PRINTS_AFTER_STEP,
)
_add(
    *("prints-early", "every-line"),
    "You print her energy before she eats or meets the zombie.",
    "Change her energy first, and then print the line.",
    Variation.PRINTS_EARLIER_ENERGY,
)

# Which lines are written
_add(
    *("no-start-line", "every-line"),
    "You leave out the line for the starting position.",
    "Write the position before the first step, as well as after each step.",
    Variation.NO_FIRST_LINE,
)
_add(
    *("no-hit-line", "every-line"),
    "You leave out the line of the tick on which a bullet hits.",
    "Write the bullet's position after it moves, before you test for a hit.",
    Variation.NO_LAST_LINE,
)
_add(
    *("last-bullet-only", "whole-trace"),
    "You overwrite the trace for each bullet, so only the last bullet is left.",
    "Open the file once, as the game starts.",
    Variation.LAST_BULLET_ONLY,
)
_add(
    *("last-line-only", "whole-trace"),
    "You overwrite the trace for each line, so only the last line is left.",
    "Open the file once, as the game starts.",
    Variation.LAST_LINE_ONLY,
)
_add(
    *("first-bullet-only", "whole-trace"),
    "You write only the first bullet to the trace.",
    "Keep the file open until the game ends.",
    Variation.FIRST_BULLET_ONLY,
)
_add(
    *("missing-lines", "every-line"),
    "The lines that you write are right, but some are missing.",
    "Write a line for every step, never open the file afresh, and close it at the end.",
)
_add(
    *("repeated-lines", "every-line"),
    "The lines that you write are right, but some are repeated.",
    "Write once on each tick, not on each frame, and start each run with an empty file.",
)
_add(
    *("jumbled-lines", "every-line"),
    "The lines that you write are right, but out of order, as if some were written over others.",
    "Open the file once, as the game starts, and add each line at its end.",
)
_add(
    *("empty-trace", "whole-trace"),
    "Your trace is empty or missing.",
    "Write it to res/IO/output.csv, and close the file before the program ends.",
)
_add(
    *("other-level", "whole-trace"),
    "Your trace is not of the level that you were given.",
    "Read res/IO/environment.csv, and write a new trace, on every run.",
)

# How lines are written
_add(
    *("decimals", "number-format"),
    "You do not write positions with exactly two decimals.",
    'Format x and y with "%.2f". Energy is a whole number.',
)
_add(
    *("decimal-comma", "number-format"),
    "You write decimals with a comma.",
    "Write decimals with a point, whatever your computer's locale.",
)
_add(
    *("separator", "number-format"),
    "Your lines have spaces, labels or other marks besides the numbers and commas.",
    "Use the digits 0 to 9, and put one comma between two numbers and nothing else.",
)
_add(
    *("words-in-trace", "number-format"),
    "Your trace has a heading or other words in it.",
    "The trace holds only positions.",
)

# What is printed
_add(
    *("no-exclamation", "final-line"),
    'Your final line has no "!" after "success".',
    "A win prints exactly this, with her energy first: 3,success!",
)
_add(
    *("final-capital", "final-line"),
    'You write "success" with a capital letter.',
    "A win prints exactly this, with her energy first: 3,success!",
)
_add(
    *("final-space", "final-line"),
    "Your final line has a space in it.",
    "A win prints exactly this, with her energy first: 3,success!",
)
_add(
    *("final-wording", "final-line"),
    "Your final line has the right result in other words.",
    "A loss prints only her energy. A win prints exactly this, with her energy first: 3,success!",
)
_add(
    *("no-newline", "final-line"),
    "Your final line does not end with a newline.",
    "Print it with println, after a loss as well as after a win.",
)
_add(
    *("no-final-line", "final-line"),
    "You print no final line.",
    "As the game ends, print her energy, and after a win add: ,success!",
)
_add(
    *("extra-output", "nothing-else"),
    "You print other lines as well, such as messages for debugging.",
    "Remove them, or print them on standard error.",
)
_add(
    *("exit-status", "nothing-else"),
    "You end the program with a status that reports an error.",
    "Exit with status 0, after a loss as well as after a win.",
)

_LAST_LINE_OF_ENCOUNTER = replace(
    _MISTAKES["no-hit-line"],
    sentence="You leave out the line of the tick on which she meets the zombie.",
    advice="Print that tick's line before you end the game.",
)


def mistake_ids(variations: Variations) -> set[str]:
    """Return the ids of the mistakes that these variations are forms of."""
    return {_MISTAKE_OF[variation] for variation in variations}


def without_mistake(variations: Variations, name: str) -> Variations:
    """Return what is left of some variations once one mistake is mended."""
    return frozenset(each for each in variations if _MISTAKE_OF[each] != name)


def mistakes_named(names: Iterable[str], is_encounter: bool = False) -> list[Mistake]:
    """Return the mistakes with these ids, in the order of this file."""
    known = _MISTAKES | ({"no-hit-line": _LAST_LINE_OF_ENCOUNTER} if is_encounter else {})
    return [known[name] for name in sorted(set(names), key=list(known).index)]


ALL_IDS = tuple(_MISTAKES)
