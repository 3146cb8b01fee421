"""What a behaviour is told, and what is done with its answers, on the plain engine."""

import math
import re
import runpy
from functools import partial
from pathlib import Path

import pytest

from huntbox.core.errors import BadInput
from huntbox.garden.api import (
    Around,
    Bird,
    Ladybird,
    Model,
    Seen,
    distance,
    dot,
    run_garden,
    turned,
)
from huntbox.garden.rules import ladybird
from tests.garden.behaviour.writing import BODY_LINE, FEW, write
from tests.garden.gardens import BOOM

ROOT = Path(__file__).parents[3]


def model_with(behaviour, *changes, ticks=0):
    pairs = (change.split("=") for change in (*FEW, *changes))
    settings = {key: float(value) for key, value in pairs}
    behaviours = {"ladybirds": behaviour} if behaviour else None
    model = Model(seed=1, settings=settings, behaviours=behaviours, engine="plain")
    model.step(ticks)
    return model


def test_the_inherited_methods_are_the_built_in_behaviour():
    class Echo(Ladybird):
        def choose_meal(self, around):
            return super().choose_meal(around)

        def flee_distance(self, around):
            return super().flee_distance(around)

        def way_to_roam(self, around):
            return super().way_to_roam(around)

    assert model_with(Echo, ticks=120).animals() == model_with(None, ticks=120).animals()


def test_what_it_is_told_agrees_with_the_model():
    told = []

    class Witness(Ladybird):
        def start_life(self, around):
            told.append((self, around.meals() + around.neighbours() + around.predators(), around))
            self.plants = around.nearest_patch(), around.nearest_shrub()
            self.garden = around.tick, around.width, around.height

    model = model_with(Witness, "ladybirds.view=360", "ladybirds.sight=300")
    model.release("ladybirds", at=(500, 350))
    her, seen, _ = told[-1]
    rows = {row.id: row for row in model.animals() + model.aphids()}
    own = rows.pop(her.id)
    assert (her.position, her.size, her.age) == (complex(own.x, own.y), own.radius, own.age)
    assert (her.sight, her.fullness, her.garden) == (own.sight, 0.5, (0, 1000, 700))
    gaps = {key: distance(complex(row.x, row.y), her.position) for key, row in rows.items()}
    assert {one.id: one.distance for one in seen} == {
        k: g for k, g in gaps.items() if g < her.sight
    }
    assert all(one.species == getattr(rows[one.id], "species", "aphids") for one in seen)
    scene = model._match.scene()
    for place, plants in zip(her.plants, (scene.patches, scene.shrubs), strict=True):
        nearest = min(plants, key=lambda one: distance(one.position, her.position) - one.radius)
        assert place == nearest.position


def test_a_garden_with_no_plants_has_no_nearest_one(tmp_path):
    path = write(tmp_path, "assert around.nearest_shrub() is around.nearest_patch() is None")
    assert model_with(path, "garden.shrubs=0", "garden.patches=0", ticks=2).tick == 2


def test_turned_goes_to_the_right_by_any_angle():
    assert turned(2 + 0j, 90) == pytest.approx(2j)
    assert turned(2 + 0j, -90 - 3600) == pytest.approx(-2j)


def test_each_life_has_its_own_attributes_though_slots_are_reused():
    starts = []

    class Counter(Ladybird):
        def start_life(self, around):
            starts.append((self.id, dict(vars(self))))
            self.mark = self.id

    model = model_with(Counter, *BOOM, "ladybirds.lifespan=1", ticks=20)
    for _ in range(4):
        model.cull("ladybirds", share=1)
        model.release("ladybirds", 8)
    assert starts == [(life.id, {}) for life in model.lives("ladybirds")]
    assert any(life.parent for life in model.lives("ladybirds"))


def test_a_copy_has_its_own_animals(tmp_path):
    body = "self.turns = [*getattr(self, 'turns', []), 1]\nreturn turned(1, 9 * len(self.turns))"
    meal = "    def choose_meal(self, around): return next(iter(around.meals()), None)"
    model = model_with(write(tmp_path, body, after=meal), "ladybirds.count=30", ticks=1)
    twin = model.copy()
    for one in model, twin:
        one.step(20)
    assert twin.animals() == model.animals()


@pytest.mark.parametrize(
    ("method", "answer", "same_as"),
    [
        ("way_to_roam", "None", "super().way_to_roam(around)"),
        ("way_to_roam", "0", "self.heading"),
        ("way_to_roam", "0j", "self.heading"),
        ("way_to_roam", "complex(1e308, 1e308)", "1 + 1j"),
        ("way_to_roam", "complex(5e-324, 5e-324)", "1 + 1j"),
        ("flee_distance", "None", "super().flee_distance(around)"),
        ("flee_distance", "10 ** 400", "self.sight"),
        ("flee_distance", "math.inf", "self.sight"),
        ("flee_distance", "-1e308", "0"),
    ],
)
def test_an_extreme_answer_has_a_meaning(method, answer, same_as, tmp_path):
    first, second = (
        model_with(write(tmp_path, f"return {one}", method), "birds.count=9", ticks=20).animals()
        for one in (answer, same_as)
    )
    assert first == second


@pytest.mark.parametrize(
    ("method", "answer", "words"),
    [
        ("way_to_roam", "'left'", "way_to_roam returned 'left'. Return a vector"),
        ("way_to_roam", "90", "way_to_roam returned 90"),
        ("way_to_roam", "(1, 0)", "complex(x, y)"),
        ("way_to_roam", "complex(math.nan, 1)", "not finite"),
        ("flee_distance", "math.nan", "returned nan"),
        ("flee_distance", "1j", "Return a number"),
        ("choose_meal", "self", "Return one of around.meals()"),
        ("choose_meal", "next(iter(around.neighbours()), None)", "does not eat"),
    ],
)
def test_a_wrong_answer_is_refused_at_its_method(method, answer, words, tmp_path):
    with pytest.raises(BadInput, match=re.escape(words)) as caught:
        model_with(
            path := write(tmp_path, f"return {answer}", method), "ladybirds.count=40", ticks=9
        )
    assert (caught.value.file, caught.value.line) == (str(path), BODY_LINE - 1)


def test_a_meal_that_has_died_is_no_meal(tmp_path):
    body = "self.first = getattr(self, 'first', None) or super().choose_meal(around)\n"
    model = model_with(write(tmp_path, body + "return self.first", "choose_meal"), ticks=12)
    assert any(row.target for row in model.animals("ladybirds"))
    model.cull("aphids", share=1)
    model.release("aphids", 200)  # Many take the slots of the dead.
    keepers = {row.id for row in model.animals("ladybirds") if row.target}
    model.step(12)
    assert not any(row.target for row in model.animals("ladybirds") if row.id in keepers)


@pytest.mark.parametrize("line", ["random.choice([])", "around.trait('none')", "self.speed = 9"])
def test_an_exception_gives_the_users_line(line, tmp_path):
    with pytest.raises(BadInput, match=rf"mine\.py, line {BODY_LINE + 1}: \w+Error"):
        model_with(write(tmp_path, f"pass\n{line}"), ticks=1)


@pytest.mark.parametrize(
    ("behaviours", "words"),
    [
        ({"ladybirds": Bird}, "Bird cannot be the behaviour"),
        ({"ladybirds": Ladybird()}, "Give a subclass of huntbox.garden.api.Ladybird"),
        ({"aphids": Ladybird}, "no species of animal called"),
        ({"birds": "absent.py"}, "no such file"),
        (Ladybird, "the behaviours cannot be"),
    ],
)
def test_what_is_no_behaviour_is_refused(behaviours, words):
    with pytest.raises(BadInput, match=words):
        run_garden(seed=1, ticks=0, behaviours=behaviours)


def test_a_file_with_several_classes_needs_a_name(tmp_path):
    path = write(
        tmp_path, "return 1j", after="class Child(Mine): pass\nclass Other(Ladybird): pass"
    )
    with pytest.raises(BadInput, match="several behaviours: Child, Other"):
        model_with(path)
    with pytest.raises(BadInput, match=r"called Min\. It has Mine, Child, Other"):
        model_with(f"{path}:Min")
    assert model_with(f"{path}:Other", ticks=9).animals() == model_with(None, ticks=9).animals()


def test_a_class_written_on_the_rules_own_ladybird_works_too():
    class Southbound(ladybird.Ladybird):
        def way_to_roam(self, around):
            return 1j

    model = model_with(
        Southbound, "garden.patches=0", "birds.count=0", "ladybirds.count=1", ticks=20
    )
    assert dot(turned(1 + 0j, model.animals()[0].heading), 1j) == pytest.approx(1)


def test_the_guide_names_all_of_the_surface_and_its_behaviours_compile(tmp_path):
    guide = (ROOT / "docs/behaviours.md").read_text("utf-8")
    names = {name for cls in (Ladybird, Around, Seen) for name in dir(cls) if name[0] != "_"}
    assert {name for name in names if not re.search(rf"`(\w+\.)?{name}\b", guide)} == set()
    examples = [code for code in re.findall("```python\n(.*?)```", guide, re.S) if "class " in code]
    assert len(examples) > 1
    for code in examples:
        (path := tmp_path / "mine.py").write_text(code)
        model = model_with(path, ticks=30)
        assert model._match.scenario.behaviours.translation().source
        assert all(math.isfinite(row.x) for row in model.animals())


def test_the_example_measures_a_behaviour_that_compiles(capsys):
    example = runpy.run_path(str(path := ROOT / "examples/behaviour.py"))
    assert model_with(path)._match.scenario.behaviours.translation().source
    example["main"].__globals__["run_garden"] = partial(run_garden, "solo")
    example["main"](seeds=2, seconds=2)
    assert re.search(r"mean ladybirds +1 +1 +\+0", capsys.readouterr().out)
