import math
import sys
from importlib.util import find_spec
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from huntbox.core.errors import MissingExtra
from huntbox.drawing.colours import WHITE, legible
from huntbox.garden.art.palette import APHID, LADYBIRD
from huntbox.garden.experiments.chart_writer import ChartWriter, plot_match
from huntbox.garden.experiments.downsampling import DownsampledCensus
from huntbox.garden.files.census import Census
from huntbox.garden.files.scenarios import load_scenario
from huntbox.garden.match import GardenMatch
from tests.support.command import assert_refused

needs_matplotlib = pytest.mark.skipif(
    not find_spec("matplotlib"), reason="the optional extra 'plot' is not installed"
)
EMPTY = Census(*[0] * 13, *[None] * 6)
LIVING = EMPTY._replace(food=40, prey=9, prey_speed=2.0, prey_size=14.0, prey_sight=140.0)
SHREWS = """
[species.shrews]
like = "birds"
count = 0
traits.boldness = { start = 0 }
[[schedule]]
at = 1
release = { shrews = 2 }
[[schedule]]
at = 2
cull = { shrews = 0.5 }
"""


def words_in(svg):
    return {text.text for text in ElementTree.parse(svg).iterfind(".//{*}text")}


@given(rows=st.integers(1, 200), most=st.integers(2, 12))
def test_points_are_the_means_of_equal_groups_and_limited_in_number(rows, most):
    points = DownsampledCensus(most)
    for second in range(rows):
        points.add(EMPTY._replace(food=second * second))
    groups = [
        range(rows)[at : at + points.rows_per_point] for at in range(0, rows, points.rows_per_point)
    ]
    assert points.column("food") == [sum(s * s for s in part) / len(part) for part in groups]
    assert min(rows, most // 2) <= len(groups) <= most + 1


def test_a_trait_is_averaged_only_while_its_species_lives():
    points = DownsampledCensus(2)
    for census in LIVING, EMPTY, EMPTY, EMPTY:
        points.add(census)
    assert points.column("prey") == [4.5, 0]
    assert points.column("prey_speed") == pytest.approx([2.0, math.nan], nan_ok=True)


@needs_matplotlib
def test_the_real_command_labels_everything_with_no_display(huntbox, glade):
    scenario = glade.rename(glade.with_name("$a_b$ 庭.toml"))
    scenario.write_text(f"version = 2\n{scenario.read_text()}{SHREWS}")
    arguments = "--seed 3 --ticks 150 --set birds.count=0 --plot out.SVG"
    result = huntbox("garden", "run", scenario, *arguments.split(), env={"MPLBACKEND": "absent"})
    assert result.returncode == 0
    assert "Warning" not in result.stderr
    assert words_in(huntbox.folder / "out.SVG") >= {
        *("$a_b$ 庭", "Seed 3, birds.count=0.", "Aphids", "Ladybirds", "Shrews", "Alive"),
        *("Garden time (seconds)", "Ladybird traits", "Shrew traits", "Change in the mean (%)"),
        *("speed", "size", "sight", "born", "eaten", "starved", "old age", "Each minute"),
        *("Phase plots, from ○ to ●", "at the start", "at the end", "boldness", "culled"),
        "1.  At 0:01: Released 2 shrews",
        "2.  At 0:02: Culled a shrew",
    }
    assert "Birds" not in words_in(huntbox.folder / "out.SVG")


def garden(*changes):
    return GardenMatch(load_scenario("solo", changes), 1)


@needs_matplotlib
def test_a_long_run_says_that_it_is_averaged_and_when_a_species_died_out(tmp_path):
    rows = (
        (LIVING if second < 2000 else EMPTY)._replace(tick=30 * second) for second in range(3000)
    )
    plot_match(tmp_path / "out.svg", garden(), 1, census=rows)
    words = words_in(tmp_path / "out.svg")
    assert {"Seed 1. Each point is the mean of 2 seconds.", "Garden time (minutes)"} <= words
    assert "died out" in words


@needs_matplotlib
def test_a_run_of_no_ticks_is_still_a_picture_in_its_species_colours(tmp_path):
    plot_match(tmp_path / "out.png", garden(), 1)
    with Image.open(tmp_path / "out.png") as picture:
        colours = {colour for _, colour in picture.convert("RGB").getcolors(1 << 24)}
    assert {legible(colour, WHITE)[:3] for colour in (APHID, LADYBIRD)} <= colours


@needs_matplotlib
def test_the_same_run_gives_the_same_pdf_even_of_an_empty_garden(tmp_path):
    for name in "ab":
        plot_match(tmp_path / f"{name}.pdf", garden("ladybirds.count=0"), 1)
    first = (tmp_path / "a.pdf").read_bytes()
    assert first.startswith(b"%PDF") and b"CreationDate" not in first
    assert first == (tmp_path / "b.pdf").read_bytes()


@pytest.mark.parametrize(
    ("outputs", "words"),
    [("--plot out.csv", ".png, .svg or .pdf"), ("--plot a.png --snapshot a.png", "another output")],
)
def test_a_bad_name_is_refused_before_the_run(huntbox, outputs, words):
    assert_refused(huntbox("garden", "run", "--ticks", 10**9, *outputs.split()), words)
    assert not list(huntbox.folder.iterdir())


def test_without_matplotlib_it_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib.figure", None)
    with pytest.raises(MissingExtra, match=r'pip install "\.\[plot\]"'):
        ChartWriter(tmp_path / "out.png")
