import copy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from huntbox.core.encoding import to_text
from huntbox.core.errors import BadInput, IllegalMove
from huntbox.pirate.actions import ACTIONS
from huntbox.pirate.bots.pirates import RandomPirate
from huntbox.pirate.events import MissedTurn, Retired
from huntbox.pirate.game import GAME
from huntbox.pirate.rules.hunt import Hunt
from huntbox.pirate.rules.registration import check_age, read_name
from huntbox.pirate.rules.ruleset import CAPTAIN
from huntbox.pirate.rules.shovel import SHOP
from huntbox.pirate.rules.square import SQUARES
from tests.pirate.matches import match_with_digs, miss, new_match, play


@pytest.mark.parametrize("name", ["Seán O'Brien", "Mary-Jo van der Berg", "李 明", "[bold]Ann Lee"])
def test_a_first_name_and_a_surname_make_a_name(name):
    assert read_name(f"  {name.replace(' ', '   ')} ") == name


@pytest.mark.parametrize(
    "name", ["", "Ann", "42 17", "Ann 42", "- Lee", "Ann \x1b[2JLee", "Ann " + "e" * 200]
)
def test_anything_else_is_not_a_name(name):
    with pytest.raises(BadInput):
        read_name(name)


def test_an_age_is_a_whole_number_from_twelve():
    for age in "12", "99", "9" * 5000:
        check_age(age)
    for age in "11", "0", "-12", "12.5", "twelve", "", "nan", "1e3", "1_2", "²²":
        with pytest.raises(BadInput, match="12 or over"):
            check_age(age)


def test_first_shovels_have_four_to_seven_digs_at_five_points_each():
    players = [p for s in range(50) for p in new_match("classic", "A1", 4, s).scene().players]
    assert {(p.digs, p.points) for p in players} == {(4, 80), (5, 75), (6, 70), (7, 65)}


def test_a_find_earns_twenty_and_every_dig_costs_one():
    match = match_with_digs("classic", "A1 B1", 4, 5)
    play(match, "A1 J10")
    assert match.scores() == [(100, 3), (75, 4)]
    assert match.scene().holes[1].paces is None


@pytest.mark.parametrize(
    "action", ["A1", "K1", "A0", "A11", "wooden", "decline", None, True, 7, ["B7"], {}, "x" * 9999]
)
def test_a_refused_dig_costs_nothing(action):
    match = match_with_digs("captain", "A1 B1", 4, 4)
    play(match, "A1")
    before = match.state()
    with pytest.raises(IllegalMove) as refusal:
        match.step([action])
    assert match.state() == before
    assert len(str(refusal.value)) < 120


def test_turns_go_round_in_order_and_only_that_seat_may_act():
    match = match_with_digs("classic", "A1", 4, 4, 4)
    for seat in 0, 1, 2, 0:
        assert [bool(match.view(s).legal) for s in range(3)] == [s == seat for s in range(3)]
        with pytest.raises(IllegalMove, match="turn"):
            match.check((seat + 1) % 3, "B1")
        miss(match, 1)


def test_a_player_with_no_digs_misses_each_turn_until_nobody_has_any():
    match = match_with_digs("classic", "A1", 4, 6)
    assert miss(match, 7)[1:] == []
    assert miss(match, 1)[1:] == [MissedTurn(0)]
    assert miss(match, 1)[1:] == [MissedTurn(0)]
    assert not match.is_over
    assert miss(match, 1)[1:] == []
    assert match.is_over
    assert match.scene().winners == (0,)
    assert list(match.scene().unfound) == ["A1"]


def test_the_last_find_ends_the_game_at_once():
    match = match_with_digs("classic", "A1", 7, 4)
    play(match, "A1")
    assert match.seats_to_act == ()
    with pytest.raises(IllegalMove, match="over"):
        match.step(["B1"])


def test_dig_points_left_break_a_tie():
    match = match_with_digs("captain", "A1=15 B1=10", 5, 4)
    play(match, "A1 B1")
    assert match.scores() == [(90, 4), (90, 3)]
    assert match.scene().winners == (0,)


def test_a_tie_on_both_is_a_draw():
    match = match_with_digs("classic", "A1 B1", 4, 4, 7)
    play(match, "A1 B1")
    assert match.scene().winners == (0, 1)


def test_the_spyglass_counts_rows_plus_columns_to_the_nearest_treasure_still_buried():
    match = match_with_digs("captain", "A1 E5", 7, 7)
    play(match, "B3 J10 A1 A2")
    assert [hole.paces for hole in match.scene().holes] == [3, 10, None, 7]


def test_a_find_outdates_only_the_clues_at_exactly_its_distance():
    match = match_with_digs("captain", "A1 E1 J10", 7, 7)
    play(match, "B1 C1 D1 A1")
    # C1 is still two paces from E1, but no player can know that.
    assert [hole.outdated for hole in match.scene().holes] == [True, True, False, False]
    assert [hole.paces for hole in match.scene().holes] == [1, 2, 1, None]


@pytest.mark.parametrize(
    ("kind", "digs", "price"), [("wooden", 2, 10), ("iron", 5, 22), ("golden", 8, 32)]
)
def test_a_buyer_pays_and_digs_at_once(kind, digs, price):
    match = match_with_digs("captain", "A1", 4, 4)
    miss(match, 8)
    assert match.view(0).legal == ("wooden", "iron", "golden", "decline")
    play(match, kind)
    assert match.scores()[0] == (80 - price, digs)
    assert match.seats_to_act == (0,)
    assert match.view(0).phase == "dig"


def test_the_hunt_itself_refuses_the_shop_to_a_player_who_can_dig():
    hunt = Hunt(CAPTAIN, ["Ann Lee", "Bo Chan"], {SQUARES["A1"]: None}, seed=0)
    for move in hunt.decline, lambda: hunt.buy(SHOP[0]):
        with pytest.raises(IllegalMove, match="not 'shop'"):
            move()


def test_one_who_declines_is_never_offered_the_shop_again():
    match = match_with_digs("captain", "A1", 4, 4)
    miss(match, 8)
    play(match, "decline wooden")
    assert miss(match, 2)[1:] == [MissedTurn(0)]
    assert match.seats_to_act == (1,)
    play(match, "decline")
    assert match.is_over


def test_a_player_may_spend_every_point_and_is_then_out():
    match = match_with_digs("captain", "A1", 4, 4)
    miss(match, 8)
    play(match, "decline")
    for _ in range(7):
        play(match, "wooden")
        miss(match, 2)
    assert match.view(1).legal == ("wooden", "decline")
    with pytest.raises(IllegalMove, match="wooden"):
        match.step(["iron"])
    play(match, "wooden")
    assert miss(match, 2)[-2:] == [MissedTurn(1), Retired(1, could_pay=False)]
    assert match.is_over
    assert match.scores()[1] == (0, 0)


def test_captains_treasure_has_names_and_values_from_ten_to_fifty():
    squares = "A1=35 B1 C1 D1 E1 F1 G1 H1 I1 J1"
    games = [new_match("captain", squares, seed=seed).state()["buried"] for seed in range(60)]
    assert {buried["A1"][1] for buried in games} == {35}
    assert {value for buried in games for _, value in buried.values()} == set(range(10, 51))
    assert all(len({name for name, _ in buried.values()}) == 10 for buried in games)


@pytest.mark.parametrize(("rules", "count"), [("classic", 4), ("captain", 6)])
def test_pete_buries_on_different_squares_anywhere(rules, count):
    deals = [{t["square"] for t in GAME.deal(rules, 2, s)["treasures"]} for s in range(300)]
    assert {len(deal) for deal in deals} == {count}
    assert len(set().union(*deals)) == 100


def test_nothing_shown_before_the_end_depends_on_treasure_that_no_clue_has_touched():
    shown = []
    for far_treasure in "J9=10", "I10=50":
        match = match_with_digs("captain", f"A1=20 A3=20 {far_treasure}", 7, 7)
        play(match, "B1 A1 B2")
        shown.append(to_text([match.view(0), match.view(1), match.scene()]))
    assert shown[0] == shown[1]


@pytest.mark.parametrize(
    "change",
    [
        {"players": ["Ann Lee"]},
        {"players": ["Ann Lee"] * 5},
        {"players": ["Ann Lee", "42 17"]},
        {"players": ["Ann Lee", 7]},
        {"treasures": []},
        {"treasures": [{"square": "K1"}]},
        {"treasures": [{"square": "A1"}] * 2},
        {"treasures": [{"square": f"A{row}"} for row in range(1, 6)]},
        {"treasures": [{"square": "A1", "value": 20}]},
        {"treasures": [{"square": "A1", "value": True}]},
    ],
)
def test_a_bad_start_is_refused_without_naming_a_treasure(change):
    with pytest.raises(BadInput) as refusal:
        GAME.begin("classic", GAME.deal("classic", 2, 0) | change, 0)
    assert "A1" not in str(refusal.value)


@given(st.sampled_from(["classic", "captain"]), st.integers(2, 4), st.integers(0, 2**63 - 1))
def test_any_game_ends_with_the_scores_that_its_events_add_up_to(rules, seats, seed):
    match = GAME.begin(rules, GAME.deal(rules, seats, seed), seed)
    untouched, bot = copy.deepcopy(match), RandomPirate(seed)
    expected = list(match.scores())
    while not match.is_over:
        [seat] = match.seats_to_act
        view = match.view(seat)
        assert set(view.legal) <= set(ACTIONS)
        action = bot.act(view)
        first, *_ = match.step([action])
        points, digs = expected[seat]
        if offer := getattr(first, "offer", None):
            expected[seat] = points - offer.price, digs + offer.digs
        elif hole := getattr(first, "hole", None):
            expected[seat] = points + getattr(hole.treasure, "value", 0), digs - 1
        assert min(expected[seat]) >= 0
    assert match.scores() == expected
    assert match.scene().treasures_left == 0 or not any(digs for _, digs in expected)
    assert untouched.scene().holes == ()
