"""Ratings recover known strengths, and their 95% intervals hold them 95% of the time."""

import math
import random
from itertools import combinations

import pytest

from huntbox.arena.matrices import CholeskySolver, dot
from huntbox.arena.ratings import AVERAGE, Comparison, rate
from huntbox.arena.results import MatchResult, SeatResult
from huntbox.arena.standings import WinRecord, standings_of

TRUTH = (1300, 1450, 1550, 1700)


def rated(rounds, bots=2, together=2):
    return rate(bots, lambda: rounds, together)


def simulated(chance, rounds, copies=1):
    """Rounds between bots of known strength, each game repeated as a shared seed may repeat it."""
    return [
        [
            Comparison(a, b, float(chance.random() < 1 / (1 + 10 ** ((TRUTH[b] - TRUTH[a]) / 400))))
            for a, b in combinations(range(len(TRUTH)), 2)
        ]
        * copies
        for _ in range(rounds)
    ]


def test_the_solver_solves():
    matrix = [[4, 1, 2], [1, 5, -1], [2, -1, 6]]
    solver = CholeskySolver(matrix)
    solution = solver.solve([1, 2, 3])
    assert [dot(row, solution) for row in matrix] == pytest.approx([1, 2, 3])
    assert solver.inverse_form([1, 2, 3]) == pytest.approx(dot([1, 2, 3], solution))


def test_odds_of_ten_to_one_are_400_points():
    first, second = rated([[Comparison(0, 1, float(game > 0))] for game in range(11)] * 200)
    assert first.value - second.value == pytest.approx(400, abs=2)
    assert first.value + second.value == pytest.approx(2 * AVERAGE)


def test_the_order_of_games_does_not_matter():
    chance = random.Random(1)
    rounds = simulated(chance, 10)
    mixed = [chance.sample(comparisons, len(comparisons)) for comparisons in reversed(rounds)]
    for one, other in zip(rated(rounds, 4), rated(mixed, 4), strict=True):
        assert one.value == other.value
        assert one == pytest.approx(other)


@pytest.mark.parametrize("rounds", [1, 20, 5000])
def test_an_unbeaten_bot_is_finite_and_not_certain(rounds):
    winner, loser = rated([[Comparison(0, 1, 1.0)] * 2] * rounds)
    assert math.isfinite(winner.high)
    assert winner.low + 100 < winner.value
    assert (winner.low > loser.high) == (rounds > 1)


@pytest.mark.parametrize("copies", [1, 4], ids=["independent", "sharing a seed"])
def test_intervals_hold_the_truth_95_times_in_100(copies):
    chance = random.Random(2)
    hits = [
        rating.low <= truth <= rating.high
        for _ in range(150)
        for rating, truth in zip(rated(simulated(chance, 20, copies), 4), TRUTH, strict=True)
    ]
    assert 0.92 <= sum(hits) / len(hits) <= 0.98


def solo(scores):
    """Standings of a game for one, from each bot's score in each round."""
    results = [
        MatchResult(number, number, 1, [SeatResult(bot, score or (1, 0), "" if score else "crash")])
        for number, row in enumerate(zip(*scores.values(), strict=True))
        for bot, score in zip(scores, row, strict=True)
    ]
    return standings_of(list(scores), 1, lambda: results)


def test_a_game_for_one_ranks_on_wins_and_then_ticks():
    lost = (0, -2000)
    standings = solo(
        {
            "hasty": [(1, -100), (1, -100), lost],
            "slow": [(1, -300)] * 3,
            "steady": [(1, -200)] * 3,
            "twin": [(1, -200)] * 3,
            "loser": [lost] * 3,
            "broken": [None] * 3,
        }
    )
    assert [(s.rank, s.name) for s in standings] == [
        (1, "steady"),
        (1, "twin"),
        (3, "slow"),
        (4, "hasty"),
        (5, "loser"),
        (6, "broken"),
    ]
    assert standings[0].records["hasty"] == WinRecord(wins=1, draws=0, losses=2)
    assert standings[0].records["twin"] == WinRecord(draws=3)
    assert standings[3].mean_score == pytest.approx([2 / 3, -2200 / 3])
    assert (standings[5].mean_score, standings[5].faults) == ([], {"crash": 3})
