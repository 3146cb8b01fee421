"""What every game and ruleset must do, so that the shared layers can rely on it."""

import copy
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from huntbox.cli import catalogue
from huntbox.cli.recording_file import open_recording
from huntbox.core.encoding import to_json, to_text
from huntbox.core.errors import BadInput, IllegalMove
from huntbox.core.replay import resume
from huntbox.storage.recordings import read_recording, recording_text, write_recording
from tests.support.playing import RULESETS, bots_for, dealt, last_digests, played

FIXTURES = sorted((Path(__file__).parent / "recordings").glob("*.json"))
JUNK = [True, -1, 10**400, 1e308, float("nan"), "", "x" * 500, [], [[]], [1], {"x": None}, None]
every_ruleset = pytest.mark.parametrize(("name", "rules"), RULESETS)


@pytest.mark.parametrize("hash_seed", ["0", "4242"])
def test_the_same_seed_gives_the_same_digests_in_another_process(hash_seed):
    other = subprocess.run(
        [sys.executable, "-m", "tests.support.playing"],
        cwd=Path(__file__).parent.parent,
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
        capture_output=True,
        text=True,
        check=True,
    )
    assert other.stdout.split() == last_digests()


@every_ruleset
def test_another_seed_gives_another_game(name, rules):
    first, second = (to_text(played(dealt(name, rules, seed)).match.state()) for seed in (1, 2))
    assert first != second


@every_ruleset
def test_saving_and_resuming_at_any_point_changes_nothing(name, rules, tmp_path):
    whole = played(dealt(name, rules, 3), 60)
    for pause in {0, 1, 2, 3, whole.steps // 2, whole.steps - 1, whole.steps}:
        first_part = played(dealt(name, rules, 3), pause)
        write_recording(tmp_path / "save.json", first_part.recording())
        bots = bots_for(first_part)
        resumed = resume(whole.game, read_recording(tmp_path / "save.json"), bots)
        finished = played(resumed, 60, bots)
        assert recording_text(finished.recording()) == recording_text(whole.recording())


@every_ruleset
def test_a_copy_is_independent(name, rules):
    session = dealt(name, rules, 4)
    copied = copy.deepcopy(session.match)
    before = to_text(copied.state())
    played(session, 10)
    assert to_text(copied.state()) == before != to_text(session.match.state())


@every_ruleset
def test_no_view_or_scene_shows_the_seed(name, rules):
    seed = 7_654_321_987
    session = dealt(name, rules, seed)
    views = [session.match.view(seat) for seat in range(len(session.opening.players))]
    assert str(seed) not in to_text(views)
    assert "seed" not in to_text(views)
    if name == "pirate":  # Only here would the seed give a secret away to an onlooker.
        assert str(seed) not in to_text(session.match.scene())


@pytest.mark.parametrize("rules", catalogue.game_named("pirate").rules)
def test_no_view_or_scene_depends_on_unfound_treasure(rules):
    game = catalogue.game_named("pirate")
    starts = [game.deal(rules, 2, seed) for seed in (1, 2)]
    matches = [game.begin(rules, start, 5) for start in starts]
    shown = [to_text([match.view(0), match.view(1), match.scene()]) for match in matches]
    assert starts[0] != starts[1]
    assert shown[0] == shown[1]


@every_ruleset
def test_junk_is_an_illegal_move_and_changes_nothing(name, rules):
    session = dealt(name, rules, 6)
    before, seats = session.digest(), len(session.match.seats_to_act)
    for junk in JUNK[:-1]:
        with pytest.raises(IllegalMove):
            session.intervene(junk)
        with pytest.raises(IllegalMove):
            session.step([junk] * max(seats, 1))
    assert session.digest() == before


def paths_in(document, path=()):
    yield path
    if isinstance(document, dict | list):
        for key in document if isinstance(document, dict) else range(min(len(document), 2)):
            yield from paths_in(document[key], (*path, key))


@every_ruleset
@given(data=st.data())
def test_a_damaged_start_is_refused_or_playable(name, rules, data):
    game = catalogue.game_named(name)
    holder = [to_json(game.deal(rules, game.contest.seats[0], 1))]
    *path, last = data.draw(st.sampled_from(list(paths_in(holder[0], (0,)))))
    parent = holder
    for key in path:
        parent = parent[key]
    parent[last] = data.draw(st.sampled_from(JUNK))
    with suppress(BadInput):
        assert to_json(game.begin(rules, holder[0], 1).scene())


@pytest.mark.xdist_group("garden-compiled")
@pytest.mark.parametrize("path", FIXTURES, ids=lambda path: path.stem)
def test_a_recording_from_any_release_still_verifies(path):
    """Never make these again. A change of behaviour needs a new rules version beside the old."""
    plugin, recording = open_recording(path)
    again = resume(plugin.game, recording).recording()
    assert again.digests[again.steps] == recording.digests[recording.steps]


def test_every_ruleset_has_a_checked_in_recording():
    recordings = [read_recording(path) for path in FIXTURES]
    assert {(each.game, each.opening.rules) for each in recordings} == set(RULESETS)
