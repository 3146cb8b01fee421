"""A compiled behaviour equals the plain one. All of these tests share one compile."""

from pathlib import Path

import pytest

from huntbox.core.errors import BadInput
from huntbox.garden.api import Model
from huntbox.garden.engine.changeover import changeover, precompile

pytest.importorskip("numba", reason="the extra 'fast' is not installed")
pytestmark = pytest.mark.xdist_group("behaviour-compiled")
FILE = Path(__file__).with_name("everything.py")


def model_on(engine):
    behaviours = {"ladybirds": FILE}
    return Model(FILE.with_suffix(".toml"), seed=1, behaviours=behaviours, engine=engine)


def state(model):
    return model._session.digest(), model.lives()


def rover_of(model):
    return model._match.scenario.behaviours.by_species["ladybirds"].cls


def test_the_engines_agree_through_births_deaths_and_reused_slots():
    plain, compiled = model_on("plain"), model_on("compiled")
    for model in plain, compiled:
        model.step(60)
        model.cull("ladybirds", share=0.8)
        model.release("ladybirds", 70)
        model.step(60)
    compiled = compiled.copy()
    for model in plain, compiled:
        model.step(30)
    assert (compiled.engine, state(compiled)) == ("compiled", state(plain))
    assert any(life.parent for life in plain.lives())


def test_a_changeover_either_way_keeps_what_animals_remember(monkeypatch, capsys):
    plain, auto = model_on("plain"), model_on("auto")
    precompile(behaviours := auto._match.scenario.behaviours)
    with monkeypatch.context() as patch:
        patch.setattr(changeover(behaviours).precompiler, "is_ready", False)
        patch.setattr("huntbox.garden.engine.changeover._WORTH_LOADING", float("inf"))
        auto.step(20)
    engines = [auto.engine]
    auto.step(20)
    engines.append(auto.engine)
    plain.step(40)
    for model in plain, auto:
        rover_of(model).worth = lambda self, meal: meal.size
        model.step(20)
    assert [*engines, auto.engine] == ["plain", "compiled", "plain"]
    assert state(auto) == state(plain)
    assert "stays on the plain engine" in capsys.readouterr().err


@pytest.mark.parametrize("mistake", [1, 2, 3, 4])
def test_a_mistake_stops_both_engines_on_the_same_line(mistake):
    places = []
    for model in model_on("plain"), model_on("compiled"):
        model.set("ladybirds.mistake", mistake)
        with pytest.raises(BadInput) as caught:
            model.step(30)
        places.append((caught.value.file, caught.value.line, caught.value.cause.split(":")[0]))
    assert places[0] == places[1]
    assert places[0][0] == str(FILE)
