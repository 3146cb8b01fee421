"""Scenario files, `--set`, limits, recorded starts, and the page that documents them."""

import doctest
import re
from pathlib import Path

import pytest

from huntbox.core.errors import BadInput
from huntbox.garden import api
from huntbox.garden.files.census import Census
from huntbox.garden.files.csv_output import TRACKS_HEADER
from huntbox.garden.files.scenarios import BUNDLED, load_scenario
from huntbox.garden.files.settings import SETTINGS
from huntbox.garden.game import GAME
from tests.garden.gardens import match_of

PAGE = Path(__file__).parents[2] / "docs" / "garden.md"
MINE = 'version = 1\nbase = "Chase"  # café\n\n[ladybirds]\nspeed\xa0= 2.5\ncount = 3\n'


@pytest.fixture
def file(tmp_path):
    def write(text, encoding="utf-8"):
        (tmp_path / "mine.toml").write_bytes(text.encode(encoding))
        return tmp_path / "mine.toml"

    return write


@pytest.mark.parametrize("name", BUNDLED)
def test_each_bundled_scenario_gives_every_setting(name):
    assert load_scenario(name).settings.keys() >= SETTINGS.keys()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_changes_its_base_and_set_changes_the_file(file, encoding):
    path = file(MINE.replace("\n", "\r\n"), encoding)
    scenario = load_scenario(path, ["ladybirds.count = 5", "ladybirds.breeds=TRUE"])
    changes = {"ladybirds.speed": 2.5, "ladybirds.count": 5, "ladybirds.breeds": True}
    assert scenario.settings == {**load_scenario("chase").settings, **changes}
    assert (scenario.name, scenario.file) == ("mine", path)


def test_a_file_with_no_base_starts_from_the_meadow(file):
    expected = load_scenario("meadow", ["birds.count=0"]).settings
    assert load_scenario(file("birds.count = 0")).settings == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[birds]\n\nsped = 3", r"line 3: .*'birds.sped'. Did you mean birds.speed\?"),
        ("[bird]\nspeed = 3", r"line 2: .*Did you mean birds.speed\?"),
        ("count = 3", r"line 1: .*Did you mean ladybirds.count or birds.count\?"),
        (
            "[birds]\nspeed = nan",
            r"line 2: birds.speed cannot be nan. .* 0.1 to 20 \(units a tick\)",
        ),
        ('[birds]\ncount = "3"', "birds.count cannot be '3'. Give a whole number"),
        ("[birds]\ncount = 2.5", "whole number"),
        ("[birds]\ncount = true", "whole number"),
        ("[birds]\nbreeds = 1", "Give true or false"),
        ("[birds.speed]\nx = 1", "birds.speed cannot be"),
        ("[birds]\nspeed = 2,5", "line 2: this is not valid TOML"),
        ("x = " + "[" * 5000, "nested too deeply"),
        ("version = 3", "newer than this Huntbox"),
        ('version = "1"', "version = 2"),
        ('base = "pond"', "Choose solo, chase"),
        ("base = []", "Choose solo, chase"),
        ('bsae = "solo"', r"Did you mean base\?"),
        ("", "empty"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_file_is_refused_by_name_with_the_cause_and_the_cure(file, text, message):
    with pytest.raises(BadInput, match=f"mine.toml.*{message}"):
        load_scenario(file(text))


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        (["birds.count"], "is not KEY=VALUE"),
        (["birds.cuont=1"], r"Did you mean birds.count\?"),
        (["birds.count=many"], "cannot be 'many'"),
        (["garden.width=100001"], "400 to 100,000"),
        (["birds.count=400000", "ladybirds.count=100001"], "limit of 500,000"),
        (["ladybirds.count=15000"], "limit of 15,000 for a garden of this size"),
        (["garden.patches=50000", "aphids.room=61"], "limit of 3,000,000"),
        (["garden.width=400", "birds.speed=9"], "birds so large or fast need a garden"),
        (["aphids.smallest=9"], "more than aphids.largest"),
        (["contest.seats=2"], "may not breed"),
    ],
)
def test_a_bad_change_or_one_past_a_limit_is_refused(changes, message):
    with pytest.raises(BadInput, match=message):
        load_scenario("meadow", changes)


def test_a_misspelt_scenario_gets_a_suggestion():
    with pytest.raises(BadInput, match=r"Did you mean meadow\?"):
        load_scenario("medow")


@pytest.mark.parametrize("key", [key for key in SETTINGS if not key.endswith("count")])
def test_a_garden_runs_at_either_end_of_every_range_or_is_refused(key):
    small = "ladybirds.count=3", "birds.count=1", "garden.patches=1", "garden.shrubs=1"
    for value in SETTINGS[key].low, min(SETTINGS[key].high, 5000):
        try:
            match = match_of("meadow", *small, f"{key}={value}", "aphids.room=2")
        except BadInput as refusal:
            assert re.search("more than|need a garden|may not breed", str(refusal))
        else:
            match.skip(7)
            assert match.scene().tick == 7


def test_a_recorded_start_is_checked_like_a_file():
    start = GAME.deal("nature", 0, 1)
    settings = start["settings"]
    for bad in (
        None,
        {"name": 3, "settings": settings},
        {"name": "x", "settings": {}},
        {"name": "x", "settings": settings | {"garden.width": 1e9}},
        {"name": "x", "settings": settings | {"pond.depth": 1}},
    ):
        with pytest.raises(BadInput):
            GAME.begin("nature", bad, 1)
    with pytest.raises(BadInput, match="rules are 'nature'"):
        GAME.begin("contest", start, 1)


def test_the_page_gives_every_setting_with_its_unit_range_and_meaning():
    page, meadow = PAGE.read_text("utf-8"), load_scenario("meadow").settings
    documented = {}
    for key, rest in re.findall(r"^\| `(\S+\.\w+)` \| (.*) \|$", page, re.MULTILINE):
        unit, span, *values, meaning = (cell.strip() for cell in rest.split("|"))
        keys = [key.replace("*", table) for table in ("ladybirds", "birds")[: len(values)]]
        documented |= {key: (unit, span, v, meaning) for key, v in zip(keys, values, strict=True)}
    assert documented == {
        key: (s.unit, s.range_in_words, str(meadow[key]).lower().removesuffix(".0"), s.meaning)
        for key, s in SETTINGS.items()
    }
    assert TRACKS_HEADER in page
    assert all(f"`{column}`" in page for column in Census._fields)


def test_the_api_takes_numpys_numbers():
    np = pytest.importorskip("numpy", reason="NumPy comes with the extra 'fast'")
    plain = {"ladybirds.count": 3, "ladybirds.speed": 2.5, "ladybirds.breeds": False}
    theirs = {key: np.array([value])[0] for key, value in plain.items()}
    census = api.run_garden("solo", seed=np.int64(4), ticks=np.int32(30), settings=theirs)
    assert census == api.run_garden("solo", seed=4, ticks=30, settings=plain)


def test_the_api_does_what_its_example_says():
    assert doctest.testmod(api) == (0, 6)


@pytest.mark.parametrize(
    "wrong",
    [
        {"seed": -1},
        {"ticks": 1.5},
        {"engine": "jet"},
        {"settings": {"x": 1}},
        {"settings": {3: 1}},
        {"settings": ["birds.count=0"]},
        {"scenario": "contest"},
        {"scenario": None},
    ],
)
def test_the_api_refuses_what_it_cannot_use(wrong):
    with pytest.raises(BadInput):
        api.run_garden(**{"scenario": "solo", "seed": 1, "ticks": 1} | wrong)
