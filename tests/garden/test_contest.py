"""The steered ladybird: her seat's choices, its view, her score, and the bots."""

import math

import pytest

from huntbox.core.encoding import digest, to_json
from huntbox.core.errors import IllegalMove
from huntbox.garden.files.scenarios import load_scenario
from huntbox.garden.game import GAME
from huntbox.garden.rules.kinds import APHIDS
from huntbox.garden.sessions import open_garden
from tests.garden.gardens import FREE, match_of, rows

AHEAD = {"turn": "straight"}


def advance(match, action=AHEAD):
    return match.step([action] * len(match.seats_to_act))


@pytest.mark.parametrize("seats", GAME.contest.seats)
def test_the_seats_start_alike_round_one_bird(seats):
    scene = GAME.begin("contest", GAME.deal("contest", seats, 1), 1).scene()
    ladybirds = list(rows(scene.ladybirds).values())
    assert (len(ladybirds), list(scene.birds.x), list(scene.birds.y)) == (seats, [600], [400])
    assert len({(her.energy, her.speed, her.size, her.sight) for her in ladybirds}) == 1
    for her, neighbour in zip(ladybirds, ladybirds[1:] + ladybirds[:1], strict=True):
        gap = math.dist((her.x, her.y), (neighbour.x, neighbour.y))
        assert math.dist((her.x, her.y), (600, 400)) == pytest.approx(200)
        assert gap == pytest.approx(400 * math.sin(math.pi / seats))


def test_seats_act_every_third_tick_for_sixty_seconds_and_never_breed():
    match, acted = match_of("contest", "birds.count=0", *FREE, "ladybirds.store=0.1"), []
    while not match.is_over:
        acted += [match.tick] * (list(match.seats_to_act) == [0, 1])
        advance(match)
    assert acted == list(range(0, 1800, 3))
    assert (match.tick, len(match.scene().ladybirds), match.seats_to_act) == (1800, 2, ())
    with pytest.raises(IllegalMove, match="over"):
        match.step([])


@pytest.mark.parametrize(("turn", "degrees"), [("left", -36), ("straight", 0), ("right", 36)])
@pytest.mark.parametrize(("sprint", "speed"), [(False, 2.5), (True, 4.5)])
def test_a_choice_holds_for_three_ticks(turn, degrees, sprint, speed):
    match = match_of("contest")
    before = match.view(0).me
    for _ in range(3):
        advance(match, {"turn": turn, "sprint": sprint})
    after = match.view(0).me
    assert (after.heading - before.heading + 180) % 360 - 180 == pytest.approx(degrees, abs=0.01)
    assert after.speed == speed
    assert (before.energy - after.energy > 0.45) == sprint


@pytest.mark.parametrize(
    "action",
    [
        None,
        "left",
        ["left"],
        {},
        {"turn": "back"},
        {"turn": []},
        AHEAD | {"sprint": 1},
        AHEAD | {"x": 1},
    ],
)
def test_a_wrong_action_is_refused_and_changes_nothing(action):
    match, twin = match_of("contest"), match_of("contest")
    with pytest.raises(IllegalMove, match='"left", "straight" or "right"'):
        match.check(1, action)
    with pytest.raises(IllegalMove):
        match.step([{"turn": "left"}, action])
    assert digest(match.state()) == digest(twin.state())


def test_her_score_is_what_she_ate_and_she_keeps_it_when_she_dies():
    match = match_of("contest", "birds.count=0", "aphids.room=40", seed=3)
    eaten, bots = [0.0, 0.0], [GAME.bots["forager"](seed) for seed in (1, 2)]
    while list(match.seats_to_act) != [0]:
        actions = [bots[seat].act(match.view(seat)) for seat in match.seats_to_act]
        if match.tick > 150 and actions:
            actions[1] = {"turn": "left", "sprint": True}  # She runs round until she starves.
        for event in match.step(actions):
            if event.species == APHIDS:
                eaten[event.by - 1] += event.radius
    assert match.scores() == [(eaten[0],), (eaten[1],)]
    assert eaten[0] > eaten[1] > 0
    assert (match.view(1).score, match.view(1).me.is_alive) == (eaten[1], False)
    with pytest.raises(IllegalMove, match="no choice"):
        match.check(1, AHEAD)


def test_the_contest_ends_early_when_every_ladybird_is_dead():
    match = match_of("contest", "garden.patches=0", "ladybirds.store=1")
    while not match.is_over:
        advance(match)
    assert match.tick < 300


def test_a_view_holds_just_what_is_in_her_field_of_view_and_not_hidden():
    match, shown = match_of("contest", "contest.seats=8", "garden.shrubs=12", *FREE), set()
    for _ in range(40):
        for _ in range(6):
            advance(match)
        scene = match.scene()
        for seat in match.seats_to_act:
            view, her = match.view(seat), rows(scene.ladybirds)[seat + 1]
            for name in "aphids", "ladybirds", "birds":
                expected = {}
                for other in rows(getattr(scene, name)).values():
                    offset = complex(other.x - her.x, other.y - her.y)
                    ahead = offset / complex(her.velocity_x, her.velocity_y)
                    bearing = math.degrees(math.atan2(ahead.imag, ahead.real))
                    if 0 < abs(offset) <= 220 and abs(bearing) <= 150:
                        is_hidden = getattr(other, "hidden", False)
                        shown.add("hidden" if is_hidden else name)
                        if not is_hidden:
                            expected[other.id] = pytest.approx((abs(offset), bearing), abs=1e-3)
                seen = getattr(view, name)
                assert {one.id: (one.distance, one.bearing) for one in seen} == expected
                assert [one.distance for one in seen] == sorted(one.distance for one in seen)
    assert shown == {"aphids", "ladybirds", "birds", "hidden"}


class Starter:
    def __init__(self, seed):
        self._names = {}
        exec(GAME.contest.starter, self._names)

    def act(self, view):
        return self._names["act"](to_json(view))


def test_the_forager_beats_the_starter_which_beats_random():
    makers, totals = (GAME.bots["forager"], Starter, GAME.bots["random"]), [0, 0, 0]
    for seed in range(3):
        session = open_garden(load_scenario("contest", ["contest.seats=3"]), seed)
        bots = {seat: make(seed) for seat, make in enumerate(makers)}
        while not session.match.is_over:
            session.step_bots(bots)
        totals = [sum(pair) for pair in zip(totals, sum(session.match.scores(), ()), strict=True)]
    assert totals[0] > 1.5 * totals[1] > 4 * totals[2]
