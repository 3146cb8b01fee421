"""A translation does what its behaviour does, or is refused. It is run here without Numba."""

import ast
import linecache
import re

import pytest

from huntbox.core.errors import BadInput
from huntbox.garden.api import Ladybird
from huntbox.garden.behaviour.translation.runtime import Fault
from huntbox.garden.behaviour.translation.transfer import classes_in
from huntbox.garden.behaviour.translation.values import Uncompilable
from huntbox.garden.engine.building import empty_parts
from huntbox.garden.engine.plain import Engine
from huntbox.garden.files.behaviours import with_behaviours
from tests.garden.behaviour.writing import BODY_LINE, glade_with, write


class Translated(Engine):
    def _empty_parts(self, keeps_lives):
        source = self.scenario.behaviours.translation().source
        return empty_parts(self.scenario, self.allocator, keeps_lives, classes_in(source))


def outcome(engine_class, scenario):
    """Return every animal after a few ticks, or else the line of the error."""
    try:
        (engine := engine_class(scenario, 1)).run(8)
    except Fault as fault:
        return scenario.behaviours.translation().faults[fault.args[0]].line
    except Uncompilable:
        raise
    except BadInput as error:
        return error.line
    return [one.status() for animals in engine.parts.animals for one in animals.living()]


def source_of(behaviour):
    return glade_with(behaviour).behaviours.translation().source


@pytest.mark.parametrize(
    "body",
    [
        "best = None\nfor m in around.meals():\n"
        "  if best is None or m.size > best.size: best = m\n"
        "return best.heading if best else 1j",
        "a, b = 1, 2.5\na, b = b, a\nreturn complex(a, b - (True + True))",
        "low = float('inf')\nfor i in range(1, 4): low = min(low, 1 / i)\nreturn complex(low, i)",
        "x = 0 or None or self.age % 3\nreturn complex(x, x and 2)",
        "return 1j if around.random() < 0.5 < around.random() else -1j",
        "return complex(max(0, math.nan, -1), min(-3, 2, key=lambda x: abs(x)))",
        "return 1j if self.id in (1, 3) and '' != 'a' and not '' else None",
        "m = 2\nn = len([m for m in around.meals() if m.size > 5])\nreturn complex(m, n)",
    ],
)
def test_a_translation_steers_alike(body, tmp_path):
    scenario = glade_with(write(tmp_path, body))
    assert outcome(Translated, scenario) == outcome(Engine, scenario) != BODY_LINE


@pytest.mark.parametrize(
    "line",
    [
        "x = 1 / (self.age * 0)",
        "x = 1.5 % False",
        "x = math.sqrt(-self.size)",
        "x = round(math.inf)",
        "x = self.later; self.later = 1",
        "y = x; x = 1",
        "x = (None if self.age else 1j).real",
        "x = max(m.size for m in around.meals() if m.size < 0)",
    ],
)
def test_it_fails_on_the_line_where_python_does(line, tmp_path):
    scenario = glade_with(write(tmp_path, f"pass\n{line}"))
    assert outcome(Translated, scenario) == outcome(Engine, scenario) == BODY_LINE + 1


def test_two_species_and_a_dataclass_are_translated_together(tmp_path):
    sentry = """
from dataclasses import dataclass
@dataclass
class Sentry(Bird):
    rounds: int = 0
    def way_to_roam(self, around):
        self.rounds += 1 + sum(meal.size > 10 for meal in around.meals())
        if around.neighbours() and all(other.id > self.id for other in around.neighbours()):
            return around.nearest_shrub() - self.position
        return complex(around.width, -around.height) if self.rounds > 3 else None
"""
    path = write(tmp_path, "return 1j if around.predators() else -1j", after=sentry)
    scenario = glade_with(path, "birds.count=12")
    scenario = with_behaviours(scenario, {"ladybirds": path, "birds": path})
    assert outcome(Translated, scenario) == outcome(Engine, scenario) != BODY_LINE


def test_it_stops_rather_than_round_a_whole_number(tmp_path):
    scenario = glade_with(write(tmp_path, "x = 3\nfor _ in range(6): x *= x"))
    assert outcome(Translated, scenario) == BODY_LINE + 1


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("x = random.random()", "Use around.random()"),
        ("x = random.choice([1, 2])", "Use around.random()"),
        ("x = abs(self.heading)", "Use length(vector)"),
        ("x = self.heading * 1j", "Use turned"),
        ("x = self.size ** 2", "Write x * x"),
        ("x = math.sin(1)", "may round differently"),
        ("x = sum(m.size for m in around.meals())", "for loop"),
        ("x = self.age is self.id", "only with None"),
        ("x = COLOUR.RED", "of the type"),
        ("x = NUMBERS", "of the type list"),
        ("NUMBERS.append(1)", "`NUMBERS.append(1)` cannot be compiled"),
        ("global COUNT", "Keep what changes on self"),
        ("Mine.count = 1", "Keep what changes on self"),
        ("x = 0; x += self.heading", "The vector zero is 0j"),
        ("x = [1]", "cannot make a list"),
        ("print(self.age)", "`print(self.age)` cannot be compiled"),
        ("while self.age < 0: pass", "Ctrl-C"),
        ("self.way_to_roam(around)", "calls itself"),
        ("self.friend = super().choose_meal(around)", "cannot keep something seen"),
        ("self.speed = 3", "not the animal's own"),
        ("x = self.fulness + 1", "never given a value"),
        ("x = around.trait('boldness')", "no such trait"),
        ("x = 9007199254740993", "too large"),
    ],
)
def test_what_might_differ_is_refused_with_its_line(line, words, tmp_path):
    after = "import enum\nCOLOUR = enum.IntEnum('COLOUR', 'RED')\nNUMBERS = [1]"
    with pytest.raises(Uncompilable, match=re.escape(words)) as caught:
        source_of(path := write(tmp_path, f"pass\n{line}", after=after))
    assert (caught.value.file, caught.value.line) == (str(path), BODY_LINE + 1)


def test_only_an_edit_that_matters_changes_the_translation(tmp_path):
    bodies = "a = 1j\nreturn a", "# south\nway = 1j\nreturn way", "a = 2j\nreturn a"
    first, reworded, changed = (source_of(write(tmp_path, body)) for body in bodies)
    assert first == reworded != changed


def test_it_follows_a_changed_global_class_attribute_or_method():
    bias = 1.0

    class Mine(Ladybird):
        scale = 2

        def flee_distance(self, around):
            return bias * self.scale

    def way_to_roam(self, around):
        return 1j

    behaviours = glade_with(Mine).behaviours
    seen = [behaviours.translation()]
    assert behaviours.translation() is seen[0]
    bias = 3.0
    seen.append(behaviours.translation())
    Mine.scale = 5
    seen.append(behaviours.translation())
    Mine.way_to_roam = way_to_roam
    assert len({one.source for one in (*seen, behaviours.translation())}) == 4


def test_a_notebooks_cell_is_translated_but_not_a_source_that_was_edited(tmp_path, monkeypatch):
    text, names = write(tmp_path, "return complex(math.sqrt(2), 1)").read_text(), {}
    lines = text.splitlines(keepends=True)
    monkeypatch.setitem(linecache.cache, "<cell>", (len(text), None, lines, "<cell>"))
    for statement in ast.parse(text).body:  # as IPython runs a cell
        exec(compile(ast.Module([statement], []), "<cell>", "exec"), names)
    assert source_of(names["Mine"]) == source_of(tmp_path / "mine.py")
    lines[BODY_LINE - 1] = lines[BODY_LINE - 1].replace("2", "3")
    with pytest.raises(Uncompilable, match="cannot be found as Python ran it"):
        source_of(names["Mine"])
