from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest

from huntbox.core.encoding import to_json
from huntbox.core.session import bot_seed
from huntbox.pirate.bots.odds import treasure_odds
from huntbox.pirate.bots.pirates import ExpertPirate, NovicePirate, RandomPirate
from huntbox.pirate.game import GAME
from huntbox.pirate.rules.square import SQUARES
from huntbox.pirate.view import Standing
from tests.pirate.matches import match_with_digs, miss, new_match, play
from tests.support.playing import dealt, played


def current_odds(match):
    scene = match.scene()
    return treasure_odds(scene.holes, scene.treasures_left)


def odds_by_trying_every_burial(holes, left):
    """Keep each burial that would have given the same clues, using no mark of being outdated."""
    dug = [hole.square for hole in holes]

    def fits(burial):
        return all(
            hole.paces
            == min(
                SQUARES[hole.square].paces_to(SQUARES[name])
                for name in (*burial, *(later.square for later in holes[i:] if later.treasure))
            )
            for i, hole in enumerate(holes)
            if not hole.treasure
        )

    burials = list(filter(fits, combinations([n for n in SQUARES if n not in dug], left)))
    uses = Counter(name for burial in burials for name in burial)
    return {name: count / len(burials) for name, count in uses.items()}


@pytest.mark.parametrize(
    ("treasures", "digs"),
    [
        ("C3", "A1 J1"),
        ("C3 H8", "E5"),
        ("C3 H8", "A1 J10 E5 D3"),
        ("A1 E1 J10", "B1 C1 D1 A1 J7"),
        ("B2 C3 D4 G7", "C2 E5 C3 H5 G7 A1"),
    ],
)
def test_the_odds_are_those_of_trying_every_burial(treasures, digs):
    match = match_with_digs("captain", treasures, 7, 7)
    play(match, digs)
    scene = match.scene()
    expected = odds_by_trying_every_burial(scene.holes, scene.treasures_left)
    assert current_odds(match) == pytest.approx(expected)


@pytest.mark.parametrize("seed", range(8))
def test_a_buried_treasure_is_never_ruled_out(seed):
    match = new_match("captain", "A1 B2 C7 D4 E9 F1 G6 H3 I10 J5", 4, seed)
    bot = RandomPirate(seed)
    while not match.is_over:
        odds = current_odds(match)
        assert set(match.state()["buried"]) <= set(odds)
        assert sum(odds.values()) == pytest.approx(match.scene().treasures_left)
        match.step([bot.act(match.view(match.seats_to_act[0]))])


def test_the_expert_digs_where_two_clues_cross():
    match = match_with_digs("captain", "C4", 7, 7)
    play(match, "A1 J1")
    assert ExpertPirate(0).act(match.view(0)) == "C4"


@pytest.mark.parametrize(
    ("rival", "left", "choice"),
    [
        (Standing("Bo Chan", 79, 0, out=True), 6, "decline"),
        (Standing("Bo Chan", 80, 0, out=True), 6, "golden"),
        (Standing("Bo Chan", 79, 3, out=False), 6, "golden"),
        (Standing("Bo Chan", 79, 3, out=False), 1, "wooden"),
        (Standing("Bo Chan", 29, 3, out=False), 1, "decline"),
    ],
)
def test_the_expert_keeps_a_safe_lead_and_otherwise_buys_what_it_can_use(rival, left, choice):
    match = match_with_digs("captain", "A1", 4, 4)
    miss(match, 8)
    view = match.view(0)
    view = replace(view, players=(view.players[0], rival), treasures_left=left)
    assert ExpertPirate(0).act(view) == choice


@pytest.mark.parametrize(
    ("digs", "squares"),
    [
        ("J10 B1", {"A1", "C1", "B2"}),
        ("A1 I10", {"J10", "H10", "I9"}),
        ("B1 I10 J10", {"A1", "C1", "B2"}),  # The find outdates the later clue.
        ("B1 B2", {"A1", "C1", "A3", "C3", "B4", "D2"}),  # It forgets what B1 has ruled out.
    ],
)
def test_the_novice_digs_anywhere_that_the_latest_current_clue_points(digs, squares):
    match = match_with_digs("captain", "A1 J10", 7, 7)
    play(match, digs)
    view = match.view(match.seats_to_act[0])
    assert {NovicePirate(seed).act(view) for seed in range(60)} == squares


@pytest.mark.parametrize(("rivals", "choice"), [((79, 79), "decline"), ((79, 80), "wooden")])
def test_the_novice_stops_only_when_ahead_of_every_rival(rivals, choice):
    match = match_with_digs("captain", "A1", 4, 4)
    miss(match, 8)
    view = match.view(0)
    players = (view.players[0], *(Standing("Bo Chan", it, 3, out=False) for it in rivals))
    assert NovicePirate(0).act(replace(view, players=players)) == choice


@pytest.mark.parametrize(
    ("stronger", "weaker", "games", "least_wins"),
    [("expert", "random", 200, 190), ("novice", "random", 50, 40), ("expert", "novice", 50, 40)],
)
def test_the_stronger_bot_wins_from_either_seat(stronger, weaker, games, least_wins):
    wins = 0
    for seed in range(10_000, 10_000 + games):
        own = seed % 2
        seats = {own: stronger, 1 - own: weaker}
        bots = {seat: GAME.bots[name](bot_seed(seed, seat)) for seat, name in seats.items()}
        match = played(dealt("pirate", "captain", seed), bots=bots).match
        assert match.is_over
        wins += match.scene().winners == (own,)
    assert wins >= least_wins


@pytest.mark.parametrize("rules", GAME.contest.rules)
@pytest.mark.parametrize("rival", ["novice", "expert"])
def test_the_starter_and_a_built_in_bot_play_a_whole_game(rules, rival):
    starter = {}
    exec(GAME.contest.starter, starter)
    match, bot = GAME.begin(rules, GAME.deal(rules, 3, 1), 1), GAME.bots[rival](1)
    while not match.is_over:
        [seat] = match.seats_to_act
        view = match.view(seat)
        match.step([bot.act(view) if seat == 1 else starter["act"](to_json(view))])
    assert {hole.seat for hole in match.scene().holes} == {0, 1, 2}
