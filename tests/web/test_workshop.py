"""The workshop's referee and reference. The browser's tests compare its games with the arena's."""

import json

import pytest

from huntbox.arena.schema import schema_of
from huntbox.cli.catalogue import game_named
from huntbox.core.errors import BadInput
from huntbox.web.pages.workshop import Workshop


def played(reply_to, seed="1", rounds=None):
    """Referee a pirate bot that loads, and then answers each view as `reply_to` says."""
    page = Workshop()
    progress = page.begin("pirate", "mine", "", "captain", "random", seed, rounds)
    while not progress.is_over:
        view = progress.request and json.loads(progress.request.message).get("view")
        progress = page.advance(json.dumps(reply_to(json.loads(view)) if view else {}))
    return page


def first_legal(view):
    return {"action": json.dumps(view["legal"][0])}


def test_each_round_is_played_from_both_seats_and_only_losses_have_a_cause():
    report = played(first_legal, rounds=3).report()
    assert sorted(game.title for game in report.games) == [
        f"Round {number}, seat {seat}" for number in (1, 2, 3) for seat in (1, 2)
    ]
    assert all(bool(game.cause) == (game.outcome == "lost") for game in report.games)
    assert sum(count for _, count in report.causes) == report.outcomes["lost"] > 0


def test_an_illegal_move_ends_the_trial_and_can_be_looked_at():
    page = played(lambda view: {"action": '"Z99"', "log": "trying"}, rounds=3)
    (game,) = (report := page.report()).games
    assert "Z99" in report.fault.headline
    assert report.fault.line is None
    page.watch(0)
    moment = page.moment(game.steps)
    assert (moment.action, moment.prints) == ("'Z99'", "trying")


def test_a_bot_that_returns_nothing_is_given_advice():
    assert "returning an action" in played(lambda view: {"action": "null"}).report().fault.advice


def test_a_game_keeps_only_so_many_prints():
    page = played(lambda view: first_legal(view) | {"log": "x" * 160_000})
    page.watch(0)
    moment = page.moment(page.report().games[0].steps)
    assert moment.prints == ""
    assert page.moment(moment.earlier_print).prints.endswith("no more is kept]\n")


@pytest.mark.parametrize("seed", ["", "-1", "1.5", "seven", str(2**63), "9" * 5000])
def test_a_bad_seed_is_refused(seed):
    with pytest.raises(BadInput, match="is not a seed"):
        played(first_legal, seed)


@pytest.mark.parametrize(
    ("game", "rules"),
    [(game.name, rules.name) for game in Workshop().games() for rules in game.rules],
)
def test_the_reference_explains_every_field_of_the_view(game, rules):
    shapes = {shape.name: shape for shape in Workshop().reference(game, rules)}
    fields = schema_of(game_named(game), "view", rules)["properties"]
    assert [field.name for field in shapes["view"].fields] == list(fields)
    assert all(field.meaning for shape in shapes.values() for field in shape.fields)
    assert shapes["action"].fields or shapes["action"].values
