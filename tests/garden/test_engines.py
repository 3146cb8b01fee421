"""The plain and the compiled engine give the same garden, bit for bit."""

import copy
import subprocess
import sys

import pytest

from huntbox.arena.bot_loader import open_bots
from huntbox.compiled import extra
from huntbox.core.encoding import digest
from huntbox.core.errors import MissingExtra
from huntbox.core.replay import Replay
from huntbox.core.session import Session
from huntbox.garden.api import Model, run_garden
from huntbox.garden.engine import choice
from huntbox.garden.engine.choice import EngineName, choose_engine
from huntbox.garden.files.scenarios import load_scenario
from huntbox.garden.game import GAME
from huntbox.garden.match import GardenMatch
from huntbox.garden.sessions import open_garden
from tests.garden.gardens import BOOM, GLADE, WEB_FILE, match_of

BOTH = EngineName.PLAIN, EngineName.COMPILED
pytestmark = pytest.mark.xdist_group("garden-compiled")
compiled = pytest.mark.skipif(not extra.has_numba(), reason="the extra 'fast' is not installed")


@compiled
@pytest.mark.parametrize(
    ("name", "changes", "ticks"),
    [
        ("chase", (), 900),
        ("meadow", (*GLADE, "ladybirds.lifespan=20", "aphids.hatching=0.3"), 750),
        ("meadow", (*GLADE, "aphids.speed=1", "aphids.flight_speed=3", "aphids.alarm=90"), 120),
        ("meadow", (*GLADE, *BOOM, "aphids.room=200", "aphids.hatching=5"), 60),
        (WEB_FILE, (), 150),
        ("contest", ("contest.length=3", "contest.seats=3"), 90),
    ],
)
def test_both_engines_give_the_same_events_scenes_and_census(name, changes, ticks):
    plain, fast = (open_garden(load_scenario(name, changes), 5, engine) for engine in BOTH)
    assert (plain.match.engine, fast.match.engine) == BOTH
    with (
        open_bots(plain.game, plain.opening.players, plain.opening.seed) as bots,
        open_bots(fast.game, fast.opening.players, fast.opening.seed) as same_bots,
    ):
        for _ in range(ticks):
            assert plain.step_bots(bots) == fast.step_bots(same_bots)
    assert plain.match.scene() == fast.match.scene()
    assert plain.match.history == fast.match.history
    assert plain.recording() == fast.recording()


@compiled
@pytest.mark.parametrize(("maker", "checker"), [BOTH, BOTH[::-1]])
def test_a_recording_with_interventions_verifies_on_the_other_engine(maker, checker):
    scenario = load_scenario("meadow", GLADE)
    session = open_garden(scenario, 3, maker)
    for tick in range(20):
        session.intervene({"do": "drop", "at": [tick * 50, 0]})
        session.intervene(
            {"do": "release", "kind": ("prey", "predator")[tick % 2], "at": [0, tick]}
        )
        session.intervene({"do": "enlarge", "id": session.match.scene().aphids.id[0]})
        session.intervene({"do": "remove", "id": session.match.scene().aphids.id[-1]})
        session.intervene({"do": "set", "key": "ladybirds.move_cost", "value": tick / 100})
        session.step()
    other = Session(GAME, session.opening, GardenMatch(scenario, 3, checker))
    replay = Replay(GAME, session.recording(), other)
    while not replay.is_at_end:
        replay.advance()
    assert other.digest() == session.digest()


@compiled
def test_both_engines_follow_changed_settings_and_culls_and_keep_the_same_lives():
    plain, fast = models = [Model(WEB_FILE, seed=4, engine=engine) for engine in BOTH]
    changes = {"ladybirds.size": 18, "ladybirds.lifespan": 60, "mice.view": 100, "aphids.speed": 2}
    for model in models:
        for key, value in (*changes.items(), ("aphids.speed", 0)):
            model.set(key, value)
            model.release("mice", 9)
            model.step(25)
            model.cull("mice", share=0.5)
    assert (plain.lives(), plain.animals()) == (fast.copy().lives(), fast.animals())


@compiled
def test_the_files_of_a_run_are_the_same_on_both_engines(huntbox, tmp_path):
    match_of("solo", engine=EngineName.COMPILED)  # so that the command finds it cached
    for engine in BOTH:
        files = "--tracks", f"{engine}.tracks", "--census", f"{engine}.census"
        run = "garden", "run", "meadow", "--seed", 4, "--ticks", 31, "--engine", engine
        assert huntbox(*run, *files).returncode == 0
    for kind, least in ("tracks", 20_000), ("census", 3):
        text = (tmp_path / f"plain.{kind}").read_text()
        assert text == (tmp_path / f"compiled.{kind}").read_text()
        assert text.count("\n") >= least


@pytest.mark.parametrize("engine", [BOTH[0], pytest.param(BOTH[1], marks=compiled)])
def test_a_copy_goes_its_own_way_and_skipping_is_the_same_as_stepping(engine):
    match = match_of("meadow", *GLADE, engine=engine)
    match.skip(7)
    twin, before = copy.deepcopy(match), digest(match.state())
    twin.skip(60)
    assert (digest(match.state()), len(match.history)) == (before, 1)
    for _ in range(60):
        match.step()
    assert (digest(match.state()), match.history) == (digest(twin.state()), twin.history)


@compiled
def test_the_meadow_keeps_itself_going_and_its_numbers_rise_and_fall():
    census = run_garden("meadow", seed=2024, ticks=18_000, engine="compiled")
    prey, birds = [row.prey for row in census], [row.predators for row in census]
    assert 0 < min(prey) < max(prey) / 2
    assert 0 < min(birds) < max(birds) / 1.5


@compiled
def test_the_wilds_hold_ten_thousand_animals():
    assert min(row.prey + row.predators for row in run_garden("wilds", seed=1, ticks=60)) >= 10_000


def test_without_numba_the_meadow_runs_plain_and_the_wilds_say_what_to_install(monkeypatch):
    for module in extra, choice:
        monkeypatch.setattr(module, "has_numba", lambda: False)
    assert choose_engine(load_scenario("meadow")) == "plain"
    with pytest.raises(MissingExtra, match=r"wilds, with its 16,000 animals.*\.\[fast\]"):
        choose_engine(load_scenario("wilds"))
    with pytest.raises(MissingExtra, match=r"compiled engine.*\.\[fast\]"):
        choose_engine(load_scenario("solo"), EngineName.COMPILED)


def test_the_small_scenarios_load_neither_numba_nor_numpy():
    program = (
        "import sys; from huntbox.garden.game import *\n"
        "for s in map(load_scenario, ['solo', 'chase', 'contest']):\n"
        "    begin(rules_of(s), start_of(s), 1).state()\n"
        "print(sorted({'numba', 'numpy', 'pygame'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "[]\n"
