import pytest

from huntbox.core.recording import Opening
from huntbox.pirate.files.tally import Tally, tally_before, with_tally


def opening(**notes):
    return Opening("classic", 0, None, ("person", "person", "novice"), notes)


def test_a_win_counts_for_its_seat_and_a_draw_for_nobody():
    tally = tally_before(opening()).after([2]).after([0, 1]).after([2]).after([0])
    assert (tally.wins, tally.draws, tally.games) == ((1, 0, 2), 1, 4)
    assert tally_before(with_tally(opening(), tally)) == tally


@pytest.mark.parametrize("note", ["2-1", {"wins": [1, 2]}, {"wins": [1, -1, 0]}, {"draws": 1}])
def test_a_damaged_tally_starts_again(note):
    assert tally_before(opening(tally=note)) == Tally((0, 0, 0))
