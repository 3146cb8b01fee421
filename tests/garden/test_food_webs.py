"""Species that a scenario adds, heritable settings and schedules."""

import pytest

from huntbox.core.encoding import to_json
from huntbox.core.errors import BadInput
from huntbox.garden.api import Census, Model, run_garden
from huntbox.garden.files.scenarios import (
    load_scenario,
    parse_scenario,
    scenario_of_start,
    start_of,
)
from huntbox.garden.rules.habitat.land import Cover
from huntbox.storage.recordings import read_recording
from tests.garden.gardens import FREE, GLADE, WEB_FILE, Lawn

HERE = 1500 + 1000j
SHREWS = '[species.shrews]\nlike = "birds"\ncount = 0\n'
SMALL = {key: int(value) for key, value in (change.split("=") for change in GLADE)}


@pytest.fixture
def write(tmp_path):
    def write_scenario(text):
        (path := tmp_path / "mine.toml").write_text(text)
        return path

    return write_scenario


def test_the_stored_scenario_still_gives_the_stored_recording(tmp_path):
    model = Model(WEB_FILE, seed=1)
    model.step(120)
    model.cull("mice", count=1)
    model.release("mice", at=(500, 300))
    model.set("ladybirds.speed", 2.5)
    model.step(60)
    model.save(tmp_path / "now.json")
    stored = WEB_FILE.parents[2] / "recordings" / "garden-nature-1-species.json"
    assert read_recording(tmp_path / "now.json").digests == read_recording(stored).digests


def test_a_recordings_start_holds_the_whole_scenario_and_an_old_kind_is_written_as_before():
    scenario = load_scenario(WEB_FILE, ["mice.count=3", "ladybirds.boldness=8"])
    again = scenario_of_start(to_json(start_of(scenario)))
    for part in "settings", "web", "schedule":
        assert getattr(again, part) == getattr(scenario, part)
    stored = read_recording(WEB_FILE.parents[2] / "recordings" / "garden-nature-1-chase.json")
    assert repr(to_json(start_of(load_scenario("chase")))) == repr(stored.opening.start)


def test_a_new_species_starts_from_its_model_as_the_file_has_it():
    scenario = parse_scenario(f"{SHREWS}size = 20\n[birds]\nspeed = 5\nsize = 50", "mine")
    shrews, settings = scenario.web[2], scenario.settings
    assert [settings[f"shrews.{key}"] for key in ("speed", "size", "sight")] == [5, 20, 160]
    assert (shrews.eats, shrews.singular, shrews.body) == (("ladybirds",), "shrew", "shrew")


@pytest.mark.parametrize(("name", "one"), [("foxes", "fox"), ("flies", "fly"), ("voles", "vole")])
def test_a_species_singular_is_guessed(name, one):
    assert parse_scenario(f"[species.{name}]\nlike = 'birds'", "mine").web[2].singular == one


def test_a_species_that_shares_a_body_gets_a_colour_of_its_own():
    text = "".join(f'[species.kind{number}]\nlike = "birds"\n' for number in range(6))
    assert len({plan.colours for plan in parse_scenario(text, "mine").web[1:]}) == 7


def test_the_census_gains_columns_only_for_what_is_new(write):
    def added(text):
        return run_garden(write(text), seed=1, ticks=0, settings=SMALL)[0]._fields[19:]

    assert type(run_garden(write("version = 2"), seed=1, ticks=0, settings=SMALL)[0]) is Census
    assert added('[birds]\nheritable = ["patience", "speed"]') == ("predators_patience",)
    assert added(f'{SHREWS}eats = ["birds"]') == (
        *("predators_eaten", "shrews", "shrews_born", "shrews_died", "shrews_starved"),
        *("shrews_aged", "shrews_speed", "shrews_size", "shrews_sight"),
    )


@pytest.mark.parametrize(
    ("eats", "meals"), [('"aphids"', {0}), ('"ladybirds"', {1}), ('"aphids", "ladybirds"', {0, 1})]
)
def test_a_species_eats_what_its_diet_names_and_nothing_else(write, eats, meals):
    blind = "ladybirds.sight=1", "ladybirds.speed=0.1", "shrews.handling=0", "shrews.breeds=false"
    lawn = Lawn(*FREE, *blind, scenario=write(f"{SHREWS}eats = [{eats}]"))
    shrew = lawn.animal("shrews", HERE)
    food = {lawn.aphid(HERE + 90, 6.0).id: 0, lawn.ladybird(HERE + 200).id: 1}
    eaten = {food[what] for _, event, what, by in lawn.play(120) if by == shrew.id}
    assert eaten == meals


@pytest.mark.parametrize(("eats", "flees"), [("birds", True), ("ladybirds", False)])
def test_a_bird_flees_from_whatever_eats_it_and_from_nothing_else(write, eats, flees):
    lawn = Lawn(scenario=write(f'{SHREWS}eats = ["{eats}"]\nspeed = 0.1'))
    bird, _ = lawn.bird(HERE), lawn.animal("shrews", HERE + 120, 1j)
    lawn.play(6)
    assert bird.mind.is_fleeing == flees


@pytest.mark.parametrize("hides", [True, False])
def test_only_a_species_that_hides_is_hidden_in_a_shrub(hides):
    lawn = Lawn("garden.shrubs=1", f"birds.hides={hides}")
    (shrub,) = (one for one in lawn.parts.habitat.land.sections if one.cover == Cover.SHRUB)
    bird = lawn.bird(shrub.position)
    lawn.play(1)
    assert bird.is_hidden == hides


def test_a_ladybird_that_hunts_animals_runs_out_of_patience(write):
    text = '[species.mites]\nlike = "ladybirds"\ncount = 0\n[ladybirds]\neats = ["mites"]'
    lawn = Lawn("ladybirds.patience=0.5", "mites.sight=1", scenario=write(text))
    her, _ = lawn.ladybird(HERE), lawn.animal("mites", HERE + 100)
    lawn.play(6)
    assert her.mind.target_id
    lawn.play(17)
    assert not her.mind.target_id


def test_an_animal_lives_by_its_own_value_of_a_heritable_setting(write):
    text = "[ladybirds]\ntraits.rest_cost = { low = 0, high = 0.01, variety = 0.5 }"
    costs = {"ladybirds.move_cost": 0, "ladybirds.sight_cost": 0, "garden.patches": 0}
    model = Model(write(text), seed=1, settings=SMALL | costs | {"birds.count": 0})
    before = model.animals()
    model.step(30)
    assert len({her.rest_cost for her in before}) > 10
    for old, new in zip(before, model.animals(), strict=True):
        assert old.energy - new.energy == pytest.approx(old.rest_cost * old.radius**2)


def test_the_young_take_after_their_parents_within_the_traits_range():
    model = Model(WEB_FILE, seed=2)
    model.step(240)
    lives = {life.id: life for life in model.lives("ladybirds")}
    young = [life for life in lives.values() if life.parent]
    for trait, low, high, share in ("boldness", 1, 9, 0.2), ("wariness", 0, 1, 0.04):
        steps = [getattr(life, trait) - getattr(lives[life.parent], trait) for life in young]
        assert share / 2 < max(map(abs, steps)) / (high - low) <= share
        assert all(low <= getattr(life, trait) <= high for life in lives.values())


@pytest.mark.parametrize("stride", [1, 7, 120])
def test_the_schedule_is_followed_on_its_tick_however_the_garden_is_stepped(stride):
    model = Model(WEB_FILE, seed=1)
    while model.tick < 120:
        model.step(min(stride, 120 - model.tick))
    assert (model.settings["aphids.hatching"], model.settings["mice.sight"]) == (0, 200)
    culled = [life.died for life in model.lives() if life.cause == "culled"]
    assert culled == [60] * round(model.census()[2].prey / 4)
    assert [life.born for life in model.lives("birds") if not life.parent] == [0, 0, 105, 105]


def test_a_schedule_at_0_acts_at_once_and_skips_what_an_onlooker_has_made_impossible(write):
    entry = '[[schedule]]\nat = {}\nset = {{ "aphids.smallest" = {} }}\n'.format
    model = Model(write(f'base = "chase"\n{entry(0, 5)}{entry(0.1, 15)}'), seed=1)
    model.set("aphids.largest", 10)
    model.step(5)
    assert model.settings["aphids.smallest"] == 5


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("version = 1\n[species.shrews]\nlike = 'birds'", 2, "Write version = 2"),
        ("[species.shrews]\ncount = 3", 1, "must say which species it is like"),
        ("[species.ladybird]\ncount = 3", 1, "Did you mean ladybirds?"),
        ("[species.shrews]\nlike = 'bird'", 2, "Did you mean birds?"),
        ("[shrews]\nlike = 'birds'", 2, "[species.shrews]"),
        ("[species.Shrews]\nlike = 'birds'", 1, "small letters"),
        ("[species.seed]\nlike = 'birds'", 1, "another use"),
        ("[species.prey_born]\nlike = 'birds'", None, "two columns"),
        ("[birds]\nlike = 'ladybirds'", 2, "already has birds"),
        ("species = 3", 1, "needs a table"),
        (f"{SHREWS}eats = ['worms']", 4, "no species called 'worms'"),
        (f"{SHREWS}eats = []", 4, "eat nothing"),
        (f"{SHREWS}eats = ['shrews']", 4, "their own kind"),
        (f"{SHREWS}eats = ['birds']\n[birds]\neats = 'shrews'", None, "birds and shrews, so"),
        (f"{SHREWS}eat = ['birds']", 4, "Did you mean eats?"),
        (f"{SHREWS}sped = 3", 4, "Did you mean shrews.speed?"),
        (f"{SHREWS}body = 'cat'", 4, "spider or frog"),
        (f"{SHREWS}colours = ['brown']", 4, "#8a6a4f"),
        ("[aphids]\neats = ['birds']", 2, "live on plants"),
        ("".join(f"[species.s{n}]\nlike = 'birds'\n" for n in range(7)), 13, "8 species"),
        ("[birds]\nheritable = ['count']", 2, "belongs to no one animal"),
        ("[birds]\nheritable = ['warines']", 2, "Did you mean wariness?"),
        ("[birds]\nheritable = ['boldness']", 2, "traits.boldness = {}"),
        ("[birds]\nhides = True", 2, "small letters"),
        ("[birds]\nbody = “frog”", 2, "straight quotes"),
        ("[ladybirds]\nheritable = ['sprint_range']", None, "its range is 0 to 0"),
        ("[birds]\ntraits.view = { low = 200 }", None, "outside its range"),
        ("[birds]\ntraits.view = { high = 400 }", 2, "the high of view cannot be 400"),
        ("[birds]\ntraits.size = { low = 3 }", 2, "always inherited"),
        ("[birds]\ntraits.energy = {}", 2, "another use"),
        ("[birds]\ntraits.bold = { low = 2 }", 2, "not below its high"),
        ("[birds]\ntraits.bold = { start = 2 }", 1, "birds.bold cannot be 2"),
        ("[birds]\n" + "".join(f"traits.t{n} = {{}}\n" for n in range(9)), 1, "8 traits"),
        ("[schedule]\nat = 3", 1, "[[schedule]]"),
        ("[[schedule]]\nat = 3", 1, "something to do"),
        ("[[schedule]]\nat = 1\ncull.birds = 1\n[[schedule]]\nat = -1\ncull = {}", 5, "at cannot"),
        ("[[schedule]]\nat = 3\nset = { 'garden.width' = 900 }", 3, "laid out"),
        ("[[schedule]]\nat = 3\nset = { 'birds.count' = 9 }", 3, "Release or cull"),
        ("[[schedule]]\nat = 3\ncull = { birds = 10 }", 3, "share to cull"),
        ("[[schedule]]\nat = 3\nrelease = { cats = 1 }", 3, "no species called 'cats'"),
        ("[[schedule]]\nat = 3\nset = { 'aphids.smallest' = 9 }", None, "at 3 seconds"),
        ("base = 'contest'\n[[schedule]]\nat = 3\ncull = { birds = 1 }", None, "a contest cannot"),
    ],
    ids=lambda value: "",
)
def test_a_mistake_is_refused_with_its_cause_and_its_line(text, line, words):
    with pytest.raises(BadInput) as refusal:
        parse_scenario(text, "mine")
    assert words in str(refusal.value)
    assert refusal.value.line == line
