"""Everybody plays equally often, from every seat."""

from collections import Counter
from itertools import combinations, islice

import pytest

from huntbox.arena.schedule import MOST_GROUPS, Schedule


def test_a_round_is_one_seed_played_by_every_pair_both_ways():
    matches = list(Schedule(bots=4, seats=2, rounds=3, seed=1))
    for number in range(3):
        played = [match for match in matches if match.round == number]
        assert len({match.seed for match in played}) == 1
        assert sorted(match.bots for match in played) == [
            (a, b) for a in range(4) for b in range(4) if a != b
        ]
    assert len({match.seed for match in matches}) == 3


@pytest.mark.parametrize("seats", [1, 2, 3, 4, 8])
@pytest.mark.parametrize("bots", [2, 3, 5, 7, 9, 10, 13, 14, 15, 100])
def test_every_bot_sits_equally_often_in_every_seat(bots, seats):
    schedule = Schedule(bots, seats, rounds=2, seed=bots)
    matches = list(schedule)
    assert len(matches) == len(schedule)
    times_seated = Counter((bot, seat) for match in matches for seat, bot in enumerate(match.bots))
    assert len({times_seated[bot, seat] for bot in range(bots) for seat in range(seats)}) == 1
    assert 0 < times_seated[0, 0] <= 2 * MOST_GROUPS
    for match in matches:
        assert len(set(match.bots) - {None}) == min(bots, seats)


def test_a_large_field_meets_new_rivals_before_old_ones():
    schedule = Schedule(bots=101, seats=2, rounds=9, seed=1)
    assert schedule.is_sampled
    meetings = Counter(tuple(sorted(match.bots)) for match in schedule)
    assert meetings.keys() == set(combinations(range(101), 2))
    assert set(meetings.values()) == {2, 4}


def test_more_rounds_only_add_to_the_end():
    short = list(Schedule(20, 3, 2, seed=1))
    assert short == list(islice(Schedule(20, 3, 5, seed=1), len(short)))
    assert short != list(Schedule(20, 3, 2, seed=2))
