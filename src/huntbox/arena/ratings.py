"""Ratings: one Bradley-Terry fit to all the results, with 95% intervals.

A bot of strength s beats one of strength t with chance 1 / (1 + exp(t - s)). The fit sees only
totals, so the order of the games cannot matter. A normal prior keeps an unbeaten bot finite.
"""

import math
from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

from huntbox.arena.matrices import CholeskySolver

AVERAGE = 1500
_POINTS = 400 / math.log(10)  # Elo's scale: 400 points are odds of ten to one.
_PRIOR_PRECISION = (_POINTS / 400) ** 2  # a standard deviation of 400 points
_NORMAL_95 = 1.96
_MOST_STEPS = 100


class Comparison(NamedTuple):
    """Two bots, by number, compared on one game."""

    first: int
    second: int
    share: float
    """The first bot's: 1 for a win, 0.5 for a draw and 0 for a loss."""


Rounds = Iterable[Iterable[Comparison]]


class Rating(NamedTuple):
    """A bot's strength compared with the average of all the bots, and its 95% interval."""

    value: float
    low: float
    high: float


def rate(bots: int, rounds: Callable[[], Rounds], ranked_together: int) -> list[Rating]:
    """Rate the bots. `rounds()` yields each round's comparisons, and is called twice.

    One game ranks k = `ranked_together` bots. Its comparisons are not independent: between equal
    bots, each gives 3 / (k + 1) of the information of a separate game, so that is its weight.
    """
    weight = 3 / (ranked_together + 1)
    totals = Counter(comparison for comparisons in rounds() for comparison in comparisons)
    evidence = sorted((comparison, weight * count) for comparison, count in totals.items())
    strengths, solver = _fit(bots, evidence)
    modelled = (_modelled_variance(solver, bots, bot) for bot in range(bots))
    observed = _observed_variances(solver, strengths, rounds(), weight)
    ratings = []
    for strength, *variances in zip(strengths, modelled, observed, strict=True):
        value = AVERAGE + _POINTS * strength
        margin = _NORMAL_95 * _POINTS * math.sqrt(max(variances))
        ratings.append(Rating(value, value - margin, value + margin))
    return ratings


def _win_chance(lead: float) -> float:
    """Return the chance of beating a bot that is weaker by `lead`."""
    return 0.5 + 0.5 * math.tanh(lead / 2)


def _fit(bots: int, evidence: list[tuple[Comparison, float]]) -> tuple[list[float], CholeskySolver]:
    """Find the likeliest strengths by Newton's method. Return them and the curvature there."""
    strengths = [0.0] * bots
    for _ in range(_MOST_STEPS):
        slope = [-_PRIOR_PRECISION * strength for strength in strengths]
        curvature = [[_PRIOR_PRECISION * (i == j) for j in range(bots)] for i in range(bots)]
        for (first, second, share), weight in evidence:
            chance = _win_chance(strengths[first] - strengths[second])
            for one, other, sign in (first, second, 1), (second, first, -1):
                slope[one] += sign * weight * (share - chance)
                curvature[one][one] += weight * chance * (1 - chance)
                curvature[one][other] -= weight * chance * (1 - chance)
        solver = CholeskySolver(curvature)
        step = solver.solve(slope)
        size = max(map(abs, step))
        damping = 2 / max(size, 2)  # A long step could overshoot.
        strengths = [old + damping * change for old, change in zip(strengths, step, strict=True)]
        if size < 1e-7:
            break
    return strengths, solver


def _modelled_variance(solver: CholeskySolver, bots: int, bot: int) -> float:
    """Return the variance of a bot's lead over the average, if all games were independent."""
    return solver.inverse_form([(other == bot) - 1 / bots for other in range(bots)])


def _observed_variances(
    solver: CholeskySolver, strengths: list[float], rounds: Rounds, weight: float
) -> list[float]:
    """Return the variances that the differences between whole rounds imply.

    A round's games share a seed, so they can be lucky together. This is the cluster-robust
    ("sandwich") estimate. Alone, it would be zero for an unbeaten bot or a single round.
    """
    sums, squares, count = [0.0] * len(strengths), [0.0] * len(strengths), 0
    for comparisons in rounds:
        residuals = [0.0] * len(strengths)
        for first, second, share in comparisons:
            excess = weight * (share - _win_chance(strengths[first] - strengths[second]))
            residuals[first] += excess
            residuals[second] -= excess
        for bot, influence in enumerate(solver.solve(residuals)):
            sums[bot] += influence
            squares[bot] += influence * influence
        count += 1
    return [
        (count * square - total * total) / (count - 1) if count > 1 else 0.0
        for total, square in zip(sums, squares, strict=True)
    ]
