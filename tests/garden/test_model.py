"""`Model`, and the lives of animals."""

import csv
import pickle
import runpy
import signal
from collections import Counter

import pytest

from huntbox.core.errors import BadInput, Stopped
from huntbox.garden.api import Model, run_garden
from huntbox.garden.experiments import sweep_lives
from huntbox.garden.experiments.sweep import run_sweep
from huntbox.garden.experiments.sweep_plan import SweepPlan
from huntbox.garden.files.csv_output import line_of_row
from huntbox.garden.files.scenarios import load_scenario
from huntbox.garden.files.settings import SETTINGS
from huntbox.garden.match import GardenMatch
from huntbox.garden.rules.garden import Garden
from tests.garden.gardens import WEB_FILE

TINY = {"garden.width": 900, "garden.height": 600, "garden.patches": 3, "garden.shrubs": 2}
TINY |= {"ladybirds.count": 8, "birds.count": 2}
FIXED = "garden.", "contest.", "aphids.respawning", "ladybirds.count", "birds.count"


@pytest.fixture
def tiny():
    return Model(seed=1, settings=TINY)


@pytest.fixture(scope="module")
def web():
    """A garden that has run for 200 ticks. Tests only read it."""
    model = Model(WEB_FILE, seed=3)
    model.step(200)
    return model


def test_its_census_is_that_of_a_whole_run_however_it_is_stepped(tiny):
    for ticks in 1, 0, 40, 19, 35:
        tiny.step(ticks)
    assert (tiny.tick, tiny.census()) == (95, run_garden(seed=1, ticks=95, settings=TINY))


def test_a_copy_has_the_same_future_until_it_is_changed(tiny):
    tiny.step(20)
    tiny.cull("ladybirds", count=1)
    control, treated = tiny.copy(), tiny.copy()
    treated.cull("birds", share=1)
    for model in treated, control, tiny:
        model.step(45)
    assert (control.lives(), control.census()) == (tiny.lives(), tiny.census())
    assert (treated.animals("birds"), len(control.animals("birds"))) == ([], 2)


def test_lives_agree_with_each_other_and_with_the_census(web):
    lives, census = web.lives(), web.census()
    by_id, young = {life.id: life for life in lives}, Counter(life.parent for life in lives)
    assert list(by_id) == sorted(by_id)
    assert [life.id for life in lives if life.died is None] == [one.id for one in web.animals()]
    for life in lives:
        parent = by_id.get(life.parent)
        assert life.generation == (parent.generation + 1 if life.parent else 0)
        assert life.offspring == young[life.id]
        assert (life.cause is None) == (life.died is None)
        assert not parent or (parent.species == life.species and parent.born <= life.born)
    eaten = [life.died for life in web.lives("ladybirds") if life.cause == "eaten"]
    assert sum(died <= census[-1].tick for died in eaten) == sum(row.prey_eaten for row in census)
    assert eaten
    assert {one.family for one in web.animals()} <= {life.id for life in lives if not life.parent}


def test_no_life_is_lost_when_the_log_of_deaths_fills_many_times():
    brief = {"ladybirds.lifespan": 0.2, "ladybirds.maturity": 0, "birds.count": 0}
    model = Model(seed=1, settings=TINY | brief)
    for _ in range(12):
        model.release("ladybirds", 8)
        model.step(8)
    assert Counter(life.cause for life in model.lives()) == {"aged": 13 * 8}


def test_rows_can_be_pickled_and_have_a_blank_for_a_trait_that_their_species_lacks(web):
    rows = web.census()[0], web.lives("mice")[0], web.animals()[0], web.aphids()[0]
    assert [row._asdict() for row in pickle.loads(pickle.dumps(rows))] == [
        row._asdict() for row in rows
    ]
    assert (rows[1].boldness, rows[2].view) == (None, None)


def test_the_command_writes_the_same_lives_and_the_same_recording(huntbox, tmp_path, web):
    run = "garden", "run", WEB_FILE, "--seed", 3, "--ticks", 200
    result = huntbox(*run, "--lives", "lives.csv", "--record", "run.json")
    assert f"{len(web.animals('mice'))} mice." in result.stdout
    header, *lines = (tmp_path / "lives.csv").read_text().splitlines()
    assert header.startswith("id,species,parent,generation,born,died,cause,offspring,speed,size,")
    assert sorted(lines) == sorted(map(line_of_row, web.lives()))
    web.save(tmp_path / "model.json")
    assert (tmp_path / "model.json").read_text() == (tmp_path / "run.json").read_text()


def test_a_sweep_writes_each_runs_lives_up_to_a_limit(tmp_path, web, monkeypatch):
    lives = tmp_path / "lives.csv"
    plan = SweepPlan(load_scenario(WEB_FILE), {}, {"mice.count": [6]}, range(3, 4), 200, 3, lives)
    run_sweep(plan, tmp_path / "out.csv", cores=1)
    header, *rows = csv.reader(lives.read_text().splitlines())
    assert header == ["mice.count", "seed", *web.lives()[0]._fields]
    assert sorted(map(",".join, rows)) == sorted(f"6,3,{line_of_row(one)}" for one in web.lives())
    *_, last = csv.DictReader((tmp_path / "out.csv").read_text().splitlines())
    assert int(last["mice_born"]) == sum(row.mice_born for row in web.census()[-3:])
    monkeypatch.setattr(sweep_lives, "MOST_LIVES", 1)
    with pytest.raises(Stopped, match="limit of 1 lives"):
        run_sweep(plan, tmp_path / "out.csv", cores=1)


def test_a_match_that_hands_its_lives_over_forgets_them():
    match = GardenMatch(load_scenario(WEB_FILE), 1, keeps_lives=True)
    match.skip(60)
    assert (bool(list(match.ended_lives(forget=True))), list(match.ended_lives())) == (True, [])


def test_culls_take_a_count_a_share_or_an_id_and_releases_add_founders(tiny):
    tiny.cull("ladybirds", share=0.25)
    tiny.cull("ladybirds", count=2)
    tiny.remove(float(tiny.animals("prey")[0].id))  # as pandas and the census give them
    tiny.cull("aphids", count=10**6)
    tiny.release("birds", 2, at=(450, 300))
    tiny.drop(200, 200)
    assert repr(tiny) == "<Model: meadow, seed 1, tick 0: 1 aphid, 3 ladybirds, 4 birds>"
    assert [(one.x, one.y, one.parent) for one in tiny.animals()[-2:]] == [(450, 300, None)] * 2
    assert Counter(life.cause for life in tiny.lives()) == {"culled": 5, None: 7}


def test_a_cull_is_as_likely_to_take_any_animal():
    taken = Counter()
    for seed in range(60):
        model = Model("solo", seed=seed, settings={"ladybirds.count": 3})
        model.cull("ladybirds", count=1)
        taken.update(life.id for life in model.lives() if life.cause)
    assert min(taken[animal] for animal in (1, 2, 3)) > 10


@pytest.mark.parametrize("key", SETTINGS)
def test_a_setting_can_change_in_a_run_unless_it_lays_the_garden_out(key):
    model = Model("chase", seed=1)
    old = model.settings[key]
    new = not old if isinstance(old, bool) else old + 1 if isinstance(old, int) else old + 0.125
    new = 10 if key.endswith(("smallest", "view")) else new
    if key.startswith(FIXED):
        with pytest.raises(BadInput, match=r"at the start|when a garden begins"):
            model.set(key, new)
    else:
        model.set(key, new)
        model.step()
        assert model.settings[key] == new


def test_living_animals_follow_a_changed_setting(tiny):
    before = tiny.animals("ladybirds")
    for key, value in {"speed": 3, "size": 28, "sight": 70, "store": 1}.items():
        tiny.set(f"ladybirds.{key}", value)
    for old, new in zip(before, tiny.animals("ladybirds"), strict=True):
        assert (new.speed, new.radius, new.sight) == (old.speed * 1.5, old.size * 2, old.sight / 2)
        assert new.energy == new.size
        assert new.radius < min(new.x, new.y, 900 - new.x, 600 - new.y)
    tiny.set("ladybirds.lifespan", 1)
    tiny.step()
    assert {life.cause for life in tiny.lives("ladybirds")} == {"aged"}


def test_a_heritable_setting_moves_each_animals_own_value_within_its_range():
    model = Model(WEB_FILE, seed=1)
    before = model.animals("ladybirds")
    model.set("ladybirds.wariness", 0.9)
    after = [her.wariness for her in model.animals("ladybirds")]
    assert after == pytest.approx([min(her.wariness + 0.1, 1) for her in before])
    with pytest.raises(BadInput, match="50 to 200"):
        model.set("ladybirds.lifespan", 201)


def test_a_drought_ends_the_aphids_and_aphids_can_be_started_and_stopped(tiny):
    tiny.set("aphids.speed", 20)
    tiny.step(10)
    tiny.set("aphids.speed", 0)
    places = {aphid[:3] for aphid in tiny.aphids()}
    tiny.set("aphids.hatching", 0)
    tiny.set("aphids.growth", 0)
    tiny.step(60)
    assert set() < {aphid[:3] for aphid in tiny.aphids()} <= places


@pytest.mark.parametrize(
    "wrong",
    [
        lambda model: model.step(-1),
        lambda model: model.step(1.5),
        lambda model: model.set("aphids.hatchin", 0),
        lambda model: model.set("aphids.smallest", 9),
        lambda model: model.cull("cats", count=1),
        lambda model: model.cull("birds"),
        lambda model: model.cull("birds", share=2),
        lambda model: model.release("birds", 0),
        lambda model: model.release("birds", at=5),
        lambda model: model.remove(10**9),
        lambda model: model.animals("aphids"),
        lambda model: model.picture(width=10**6),
        lambda model: model.picture(colour_by="sped"),
        lambda model: model.save(None),
        lambda model: Model("solo", keep_lives=False).lives(),
    ],
)
def test_what_it_cannot_use_is_refused_and_changes_nothing(tiny, wrong):
    before = tiny.animals(), tiny.settings
    with pytest.raises(BadInput):
        wrong(tiny)
    assert (tiny.animals(), tiny.settings) == before


@pytest.mark.parametrize("presses", [1, 2])
def test_ctrl_c_leaves_a_model_that_can_go_on_unless_it_is_pressed_twice(presses, monkeypatch):
    model, control, step = Model("chase", seed=1), Model("chase", seed=1), Garden._respawn_aphids

    def interrupted(garden):
        for _ in range(presses if garden.tick == 40 else 0):
            signal.raise_signal(signal.SIGINT)
        step(garden)

    with monkeypatch.context() as patch:
        patch.setattr(Garden, "_respawn_aphids", interrupted)
        before = signal.signal(signal.SIGINT, signal.default_int_handler)
        with pytest.raises(KeyboardInterrupt):
            model.step(1000)
        signal.signal(signal.SIGINT, before)
    if presses == 2:
        with pytest.raises(Stopped, match="part of the way"):
            model.step()
    else:
        model.step(30)
        control.step(90)
        assert (model.animals(), model.census()) == (control.animals(), control.census())


def test_it_shows_itself_in_a_notebook_with_its_name_as_text(tmp_path):
    (path := tmp_path / "a&b.toml").write_text('base = "solo"')
    model = Model(path, seed=1)
    assert model.picture(width=300).width == 300
    assert model.picture(width=300, colour_by="family") != model.picture(width=300)
    page = model._repr_html_()
    assert "data:image/jpeg;base64," in page
    assert "a&amp;b, seed 1, tick 0: 0 aphids, 1 ladybird" in page


def test_the_family_tree_example_draws_each_life_under_its_parents(web, tmp_path):
    pytest.importorskip("matplotlib", reason="the extra 'plot' is not installed")
    example = runpy.run_path(str(WEB_FILE.parents[3] / "examples" / "family_tree.py"))
    founder = next(her.family for her in web.animals() if her.parent)
    family = [life.id for life in example["descendants"](founder, web.lives())]
    assert family[0] == founder
    assert {her.id for her in web.animals() if her.family == founder} <= set(family)
    example["main"](tmp_path / "tree.svg", seconds=1)
    assert "descendants" in (tmp_path / "tree.svg").read_text()
