"""The design report must describe the classes as they are."""

import inspect
import re
from dataclasses import fields, is_dataclass
from pathlib import Path

import pytest

from huntbox.drawing.figure import JointedFigure
from huntbox.drawing.pace import Pace
from huntbox.garden.art.animal import AnimalFigure
from huntbox.garden.art.aphid import AphidFigure
from huntbox.garden.art.bird import BirdFigure
from huntbox.garden.art.border import TimberBorder
from huntbox.garden.art.ladybird import LadybirdFigure
from huntbox.garden.art.scenery import SceneryRenderer
from huntbox.garden.files.scenarios import load_scenario
from huntbox.garden.rules.aphid import Aphid
from huntbox.garden.rules.bird import Bird
from huntbox.garden.rules.constants import BITE, MOUTH
from huntbox.garden.rules.creature import Creature
from huntbox.garden.rules.food import Food
from huntbox.garden.rules.garden import Garden
from huntbox.garden.rules.ladybird import Ladybird
from huntbox.garden.rules.living_thing import LivingThing
from huntbox.garden.screens.effects import Effects
from huntbox.garden.screens.entity_renderer import EntityRenderer
from huntbox.garden.screens.inspector import Inspector
from huntbox.garden.screens.minimap import Minimap
from huntbox.garden.screens.stage import GardenStage
from huntbox.garden.screens.watch import WatchScreen

REPORT = (Path(__file__).parents[3] / "docs" / "garden-design.md").read_text(encoding="utf-8")
RULES = Garden, LivingThing, Creature, Ladybird, Bird, Food, Aphid
DESCRIBED = *RULES, SceneryRenderer, AnimalFigure, LadybirdFigure, BirdFigure, AphidFigure
MENTIONED = (
    Pace,
    TimberBorder,
    EntityRenderer,
    Effects,
    Inspector,
    Minimap,
    GardenStage,
    WatchScreen,
)


def members_of(cls):
    names = {name for name in vars(cls) if not name.startswith(("__", "_abc"))}
    names |= set(re.findall(r"self\.(\w+)(?::.*)? = ", inspect.getsource(cls)))
    names |= {field.name for field in fields(cls)} if is_dataclass(cls) else set()
    names -= {field.name for field in fields(cls.__base__)} if cls.__base__ in DESCRIBED else set()
    names |= {"draw"} if issubclass(cls, JointedFigure) else set()
    return {
        f"{'-' if name[0] == '_' else '+'} {name}"
        + "()" * inspect.isfunction(getattr(cls, name, None))
        for name in names
    }


@pytest.mark.parametrize("cls", DESCRIBED, ids=lambda cls: cls.__name__)
def test_each_member_has_its_line_and_its_mark(cls):
    section = REPORT.split(f"### `{cls.__name__}`\n")[1].split("\n#")[0]
    cells = "".join(re.findall(r"^\| (`.+?`) \| \S", section, re.MULTILINE))
    assert set(re.findall(r"`([+-] .+?)`", cells)) == members_of(cls)


def test_every_call_that_it_names_exists():
    classes = {cls.__name__: cls for cls in (*DESCRIBED, *MENTIONED)}
    calls = re.findall(r"`([A-Z]\w+)\.(\w+)`", REPORT)
    assert len(calls) > 15
    assert [call for call in calls if not hasattr(classes[call[0]], call[1])] == []


def test_its_eating_distance_is_the_real_one():
    solo = load_scenario("solo", []).settings
    size, aphid = solo["ladybirds.size"], solo["aphids.largest"]
    assert f"{BITE:g} × {size:g} + {aphid:g} = {BITE * size + aphid:g} units" in REPORT
    assert f"her mouth is {MOUTH:g} of her radius" in REPORT
    assert f"She moves {solo['ladybirds.speed']:g} units a tick" in REPORT
