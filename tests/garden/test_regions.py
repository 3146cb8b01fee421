"""Regions decide where plants stand, how fast aphids multiply and how the ground looks."""

import hashlib
import json
from collections import Counter

import pytest

from huntbox.compiled import extra
from huntbox.core.errors import BadInput
from huntbox.drawing.box import Box
from huntbox.garden.art.decoration_map import DecorationMap
from huntbox.garden.art.grounds import LOOKS
from huntbox.garden.art.wild_plants import HeatherFigure
from huntbox.garden.engine.choice import EngineName
from huntbox.garden.files.scenarios import parse_scenario, scenario_of_start, start_of
from huntbox.garden.match import GardenMatch
from huntbox.garden.pictures import picture_of
from huntbox.garden.scene import GROUNDS

EMPTY = "ladybirds.count = 0\nbirds.count = 0\n"
BARE = '[[region]]\nground = "sand"\npatches = 0\nshrubs = 0\n'
ISLAND = '[[region]]\nat = [900, 1000]\nradius = 700\nground = "heath"\npatches = 1\nshrubs = 1\n'
LEFT = "[[region]]\nat = [[0, 0], [0, 2000]]\nroughness = 0\n"


def garden(text, seed=1, engine=EngineName.PLAIN):
    return GardenMatch(parse_scenario(text, "mine"), seed, engine)


def value_at(text, layer, place):
    terrain = parse_scenario(text, "mine").terrain
    return getattr(terrain, layer)[terrain.cell_at(place)]


@pytest.mark.parametrize("seed", range(5))
def test_an_island_gets_the_gardens_plants_and_they_never_overlap(seed):
    scene = garden(EMPTY + BARE + ISLAND + "roughness = 0", seed).scene()
    plants = scene.patches + scene.shrubs
    assert 38 <= len(scene.patches) <= 40 and 34 <= len(scene.shrubs) <= 36
    assert all(abs(plant.position - (900 + 1000j)) < 750 for plant in plants)
    for one in plants:
        others = (other for other in plants if other != one)
        assert all(abs(one.position - o.position) >= one.radius + o.radius - 1e-9 for o in others)


def test_patches_are_shared_out_by_the_regions_numbers():
    text = f"{EMPTY}garden.patches = 800\naphids.room = 1\n{LEFT}radius = 1500\npatches = 3"
    sides = Counter(patch.position.real < 1500 for patch in garden(text).scene().patches)
    assert sides[True] / sides[False] == pytest.approx(3, rel=0.2)


def test_aphids_multiply_only_where_the_land_is_fertile():
    match = garden(f"{EMPTY}{LEFT}radius = 1500\nfertility = 0")
    match.skip(300)
    aphids = match.scene().aphids
    born_at = [x for x, age in zip(aphids.x, aphids.age, strict=True) if age < 300]
    assert len(born_at) > 100 and min(born_at) > 1350


def test_a_fade_makes_an_even_gradient():
    text = f"{LEFT}fade = 3000\nfertility = 0"
    levels = [value_at(text, "fertility", x + 700j) for x in (0, 750, 1500, 2250, 3000)]
    assert levels == pytest.approx([0, 0.25, 0.5, 0.75, 1], abs=0.01)


def test_a_later_region_covers_only_what_it_gives():
    text = f"[[region]]\nfertility = 3\nshrubs = 2\n{ISLAND}"
    assert [value_at(text, layer, 900 + 1000j) for layer in ("fertility", "shrubs")] == [3, 1]
    assert value_at(text, "shrubs", 2900 + 100j) == 2


def test_a_rough_edge_is_no_circle_but_keeps_its_middle():
    text = BARE + ISLAND + "roughness = 2"
    ring = [900 + 1000j + 700 * 1j ** (step / 6) for step in range(24)]
    assert {0, 1} <= {value_at(text, "patches", place) for place in ring}
    assert value_at(text, "patches", 900 + 1000j) == 1


def test_a_map_never_changes_since_recordings_depend_on_it():
    terrain = parse_scenario(BARE + ISLAND + "fade = 300", "mine").terrain
    assert hashlib.sha256(repr(terrain.patches).encode()).hexdigest()[:16] == "7f85741032d19280"


def test_a_recording_holds_the_regions():
    scenario = parse_scenario(f"{BARE}{ISLAND}{LEFT}fade = 900\nfertility = 0.5", "mine")
    assert scenario_of_start(json.loads(json.dumps(start_of(scenario)))) == scenario


def test_a_file_keeps_its_bases_regions_unless_it_gives_its_own():
    assert parse_scenario('base = "valley"', "mine").regions
    assert parse_scenario('base = "valley"\nregion = []', "mine").terrain is None


def test_each_ground_has_its_colour_and_its_own_plants():
    match = garden(EMPTY + "garden.patches = 0\ngarden.shrubs = 0\n" + BARE + ISLAND)
    picture = picture_of(match, 300)
    heath, sand = picture.getpixel((90, 110)), picture.getpixel((240, 110))
    assert heath[2] > heath[1] and sand[0] > sand[1] > sand[2]
    placed = DecorationMap(match.scene()).decorations(Box(0, 0, 3000, 2000))
    heather = [one.position for one in placed if isinstance(one.figure, HeatherFigure)]
    assert len(heather) > 50 and max(place.real for place in heather) < 2000
    assert tuple(LOOKS) == GROUNDS


@pytest.mark.parametrize(
    ("lines", "words", "line"),
    [
        ("fertilty = 2", "Did you mean fertility?", 4),
        ('ground = "water"', "Choose moss, flowers", 4),
        ("patches = 11", "from 0 to 10", 4),
        ("patches = nan", "from 0 to 10", 4),
        ("at = [1, 2, 3]", "[x, y]", 4),
        ("at = [[1, 2], 3]", "[x, y]", 4),
        ("at = []", "[x, y]", 4),
        ('at = [1, "2"]', "a coordinate", 4),
        (f"at = {[[1, 2]] * 121}\nradius = 9\npatches = 2", "120 points at most", 3),
        ("at = [1, 2]\nradius = 9", "changes nothing", 3),
        ("radius = 9\npatches = 2", "no place", 3),
        ("at = [1, 2]\npatches = 2", "no size", 3),
        ("at = [3001, 2]\nradius = 9\npatches = 2", "region 2 has the point [3001, 2]", None),
        ("patches = 0", "no land for the patches", None),
        (f"patches = 0\n{ISLAND.replace('700', '60')}", "too little land", None),
        ("patches = 1\n" + "[[region]]\npatches = 1\n" * 59, "60 regions at most", 1),
    ],
)
def test_a_bad_region_is_refused_with_its_cause(lines, words, line):
    with pytest.raises(BadInput) as caught:
        parse_scenario(f"[[region]]\nfertility = 2\n[[region]]\n{lines}", "mine")
    assert words in f"{caught.value.cause} {caught.value.cure}"
    assert caught.value.line == line


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("[region]\npatches = 2", "[[region]]"),
        ("[[regions]]\npatches = 2", "Did you mean region?"),
        ("version = 1\n[[region]]\npatches = 2", "version = 2"),
    ],
)
def test_regions_need_their_heading_and_version_2(text, words):
    with pytest.raises(BadInput) as caught:
        parse_scenario(text, "mine")
    assert words in caught.value.cure


@pytest.mark.skipif(not extra.has_numba(), reason="the extra 'fast' is not installed")
@pytest.mark.xdist_group("garden-compiled")
def test_both_engines_plant_and_grow_regions_alike():
    text = f"ladybirds.count = 9\nbirds.count = 2\n{BARE}{ISLAND}fade = 400\nfertility = 2"
    plain, fast = garden(text), garden(text, engine=EngineName.COMPILED)
    plain.skip(60)
    fast.skip(60)
    assert plain.scene() == fast.scene()
