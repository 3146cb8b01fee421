from collections import Counter

import pytest

from huntbox.core.chance import MAX_SEED, Random, Stream, derived_seed, seeded
from huntbox.core.vectors import degrees_of, length


def test_it_is_sfc32():
    # By its definition: 1+2+1, then (2)+(27)+2, then 27+(6291460*9)+3.
    random = Random(1, 2, 3, 1)
    assert [random.word() for _ in range(3)] == [4, 31, 56623170]


def test_seeds_and_streams_give_different_draws():
    seeds = 0, 1, 2, 1 << 32, MAX_SEED
    draws = [seeded(seed, stream).word() for seed in seeds for stream in Stream]
    assert len(set(draws)) == len(draws)


def test_first_draws_of_neighbouring_seeds_are_uniform():
    counts = Counter(seeded(seed, Stream.PLAY).below(4) for seed in range(2000))
    assert sorted(counts) == [0, 1, 2, 3]
    assert min(counts.values()) > 440


def test_directions_do_not_favour_diagonals():
    random = seeded(1, Stream.PLAY)
    directions = [random.direction() for _ in range(4000)]
    assert [length(direction) for direction in directions] == pytest.approx([1] * 4000)
    diagonal = sum(22.5 < degrees_of(direction) % 90 < 67.5 for direction in directions)
    assert 1880 < diagonal < 2120


def test_derived_seeds_differ_and_fit_a_double():
    seeds = {derived_seed(1, "round", number) for number in range(100)}
    assert len(seeds) == 100
    assert max(seeds) < 2**53
