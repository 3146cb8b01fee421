"""The teaching scenarios and their examples run. benchmarks/scenarios.py checks what they show."""

import re
import runpy
from functools import partial
from pathlib import Path

import pytest

from huntbox.garden import api
from huntbox.garden.files.scenarios import BUNDLED, parse_scenario

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "scenarios.md").read_text(encoding="utf-8")
TINY = {"ladybirds.count": 2, "birds.count": 0, "garden.patches": 1, "ladybirds.breeds": False}


@pytest.fixture
def example(monkeypatch):
    pytest.importorskip("matplotlib", reason="the extra 'plot' is not installed")
    monkeypatch.setattr(api, "Model", partial(api.Model, settings=TINY, engine="plain"))
    return lambda name: runpy.run_path(str(ROOT / "examples" / name))


def test_the_drought_examples_control_shares_its_past_but_stays_watered(example, tmp_path):
    drought = example("drought.py")
    dry, control = drought["drought_and_control"](61)
    assert dry.census()[:61] == control.census()[:61]
    assert control.settings == api.Model("drought").settings != dry.settings
    times = [entry.at for entry in parse_scenario('base = "drought"', "mine").schedule]
    assert times == [drought["DRY_FROM"], drought["DRY_UNTIL"]]
    drought["main"](tmp_path / "drought.svg", seconds=61)
    assert "control" in (tmp_path / "drought.svg").read_text()


def test_the_phase_plot_example_draws_its_figure(example, tmp_path):
    example("phase_plot.py")["main"](tmp_path / "phase.svg", ticks=90)
    assert "anticlockwise" in (tmp_path / "phase.svg").read_text()


def test_the_page_lists_every_bundled_scenario_and_its_own_files_are_valid():
    assert [name for name in BUNDLED if f"`{name}`" not in PAGE] == []
    files = re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL)
    assert len(files) >= 3
    assert all(parse_scenario(text, "mine") != parse_scenario("", "mine") for text in files)
