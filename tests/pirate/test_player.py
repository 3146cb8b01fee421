"""Unit tests to copy: each builds one object, does one thing to it, and checks the result."""

import pytest

from huntbox.core.errors import IllegalMove
from huntbox.pirate.rules.player import Player
from huntbox.pirate.rules.shovel import Shovel, first_shovel
from huntbox.pirate.view import Offer, Standing


def test_a_shovel_breaks_after_its_last_dig():
    shovel = Shovel(digs=1)
    shovel.use()
    assert shovel.is_broken
    with pytest.raises(IllegalMove):
        shovel.use()


def test_a_find_costs_one_dig_and_earns_its_reward():
    player = Player("Ann Lee", first_shovel(digs=4))  # The shovel costs 20 of her 100 points.
    player.dig(reward=35)
    assert player.standing() == Standing("Ann Lee", points=115, digs=3, out=False)


def test_a_player_cannot_buy_a_shovel_that_costs_too_much():
    player = Player("Ann Lee", first_shovel(digs=4))
    with pytest.raises(IllegalMove):
        player.buy(Offer("diamond", digs=20, price=81))
    assert player.standing().points == 80
