"""`auto` begins on the plain engine, and changes engine without changing the garden."""

import copy
import os
import subprocess
import sys

import pytest

from huntbox.compiled.precompiler import Precompiler
from huntbox.core.encoding import digest
from huntbox.core.errors import BadInput
from huntbox.garden.api import run_garden
from huntbox.garden.engine import changeover
from huntbox.garden.engine.choice import EngineName
from huntbox.garden.engine.plain import Engine
from huntbox.garden.files.scenarios import load_scenario
from huntbox.garden.rules import food
from huntbox.garden.rules.body import genes
from huntbox.garden.rules.ladybird import Ladybird
from tests.garden.gardens import BOOM, GLADE, match_of
from tests.support.command import wait_for

pytest.importorskip("numba", reason="the extra 'fast' is not installed")

from huntbox.compiled.packing import pack
from huntbox.garden.engine.compiled import CompiledEngine
from tests.support.bits import bits

pytestmark = pytest.mark.xdist_group("garden-compiled")
AUTO, PLAIN, COMPILED = EngineName
CROWD = *GLADE, "ladybirds.count=50"
RESTLESS = "aphids.speed=1", "aphids.flight_speed=3", "aphids.alarm=90", "aphids.respawning=3"


@pytest.fixture(autouse=True)
def new_process(monkeypatch):
    """Have the kernels on the disk, and forget that this process has loaded them."""
    changeover.precompile()
    monkeypatch.setattr(changeover, "_latest", {})


@pytest.fixture
def starts(monkeypatch):
    """Pretend that the cache is empty and stays so, and list each request to compile."""
    requests = []
    monkeypatch.setattr(Precompiler, "seems_cached", False)
    monkeypatch.setattr(Precompiler, "start", lambda self, **how: requests.append(how))
    monkeypatch.setattr(Precompiler, "load_if_cached", Precompiler.start)
    return requests


def living(engine):
    """Return every living thing and the generator. Slots never used need not be alike."""
    parts = engine.parts
    crowds = parts.populations()
    return [bits(pack(list(crowd.living()))) for crowd in crowds], parts.habitat.random


@pytest.mark.parametrize("changes", [(), RESTLESS])
def test_the_engines_hand_a_garden_over_bit_for_bit(changes):
    scenario = load_scenario("meadow", (*GLADE, *changes))
    plain, compiled = Engine(scenario, 3), CompiledEngine(scenario, 3)
    for engine in plain, compiled:
        engine.run(40)
    taken_over, round_trip = map(CompiledEngine.from_plain, (plain, compiled.as_plain()))
    assert bits(pack(round_trip.parts)) == bits(pack(compiled.parts))
    for engine in plain, taken_over:
        engine.run(40)
    assert living(taken_over.as_plain()) == living(plain)


@pytest.mark.parametrize("tick", [0, 7, 30])
def test_a_changeover_on_any_tick_changes_no_event_scene_or_census(tick, monkeypatch):
    monkeypatch.setattr(changeover, "_WORTH_LOADING", float("inf"))
    auto, plain = (match_of("meadow", *CROWD, *BOOM, engine=name) for name in (AUTO, PLAIN))
    for now in range(45):
        if now == tick:
            assert auto.engine == PLAIN
            early_copy = copy.deepcopy(auto)
            changeover.precompile()
        for match in auto, plain:
            if now == 3:
                match.intervene({"do": "set", "key": "aphids.growth", "value": 1})
        assert auto.step() == plain.step()
    assert auto.engine == COMPILED
    assert (auto.scene(), auto.history) == (plain.scene(), plain.history)
    assert digest(auto.state()) == digest(plain.state())
    assert (early_copy.tick, early_copy.engine) == (tick, PLAIN)


def test_a_contest_changes_over_too(monkeypatch):
    monkeypatch.setattr(changeover, "_WORTH_LOADING", float("inf"))
    auto, plain = (match_of("contest", "ladybirds.count=50", engine=name) for name in (AUTO, PLAIN))
    for now in range(20):
        if now == 4:
            changeover.precompile()
        actions = [{"turn": "left", "sprint": True}] * len(plain.seats_to_act)
        assert auto.step(actions) == plain.step(actions)
    assert (auto.engine, auto.view(0)) == (COMPILED, plain.view(0))


@pytest.mark.parametrize("is_watched", [False, True])
def test_cached_kernels_are_taken_up_unasked(is_watched):
    match = match_of("meadow", *CROWD, engine=AUTO)
    if is_watched:
        match.prepare()
    assert match.engine == PLAIN
    wait_for(lambda: match.skip(30) or match.engine == COMPILED, "the changeover")
    assert match_of("meadow", *CROWD, engine=AUTO).engine == COMPILED


def test_compiling_starts_only_for_a_long_run_or_a_window(starts, monkeypatch):
    monkeypatch.setattr(changeover, "_WORTH_LOADING", 0.0)
    monkeypatch.setattr(changeover, "_WORTH_COMPILING", float("inf"))
    match = match_of("meadow", *CROWD, engine=AUTO)
    match.skip(2)
    assert starts == []
    monkeypatch.setattr(changeover, "_WORTH_COMPILING", 0.0)
    match.skip(2)
    match.prepare()
    match.skip(2)
    assert starts == [{}, {"is_low_priority": True}]


def test_a_short_run_with_an_empty_cache_never_imports_numba(tmp_path):
    program = (
        "import sys; from huntbox.garden.api import run_garden\n"
        "print(run_garden('meadow', seed=1, ticks=30)[-1].tick, 'numba' in sys.modules)"
    )
    env = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}
    out = subprocess.check_output([sys.executable, "-c", program], env=env, text=True)
    assert out == "30 False\n"


def test_another_process_finds_the_same_kernels_on_the_disk():
    program = (
        "from huntbox.garden.engine.changeover import changeover\n"
        "print(changeover().precompiler.seems_cached)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "True\n"


def test_auto_obeys_a_constant_that_is_changed_after_compiling(monkeypatch):
    def census(engine):
        return run_garden("meadow", seed=1, ticks=0, engine=engine)

    usual = census("compiled")
    with monkeypatch.context() as patch:
        patch.setattr(genes, "TRAIT_SPAN", 1.05)
        assert census("auto") == census("plain") != usual
    assert census("compiled") == usual


def test_the_compiled_engine_obeys_a_changed_constant(monkeypatch):
    def enlarged(engine):
        match = match_of("meadow", *GLADE, engine=engine)
        match.intervene({"do": "enlarge", "id": match.scene().aphids.id[0]})
        return match.scene().aphids.radius[0]

    usual = enlarged(COMPILED)
    with monkeypatch.context() as patch:
        patch.setattr(food, "_GROWTH", 2.0)
        assert enlarged(COMPILED) == enlarged(PLAIN) > usual
    assert enlarged(COMPILED) == usual


def test_a_replaced_method_sends_auto_back_to_plain_and_is_refused_by_compiled(monkeypatch, capsys):
    compiled, auto, plain = (match_of("meadow", *CROWD, engine=e) for e in (COMPILED, AUTO, PLAIN))
    assert auto.engine == COMPILED
    monkeypatch.setattr(Ladybird, "way_to_roam", lambda self, around: 1j, raising=False)
    monkeypatch.setattr(changeover, "_WORTH_LOADING", 0.0)
    monkeypatch.setattr(changeover, "_WORTH_COMPILING", 0.0)
    for _ in range(10):
        assert auto.step() == plain.step()
    assert (auto.engine, digest(auto.state())) == (PLAIN, digest(plain.state()))
    assert capsys.readouterr().err.count("stays on the plain engine") == 1
    with pytest.raises(BadInput, match=r"Ladybird\.way_to_roam was changed from Python"):
        compiled.step()


@pytest.mark.usefixtures("starts")
def test_single_ticks_notice_a_constant_at_once_and_a_method_at_the_next_second(monkeypatch):
    monkeypatch.setattr(changeover.changeover().precompiler, "is_ready", True)
    match = match_of("meadow", *CROWD, engine=AUTO)
    match.skip(28)
    twin = copy.deepcopy(match)
    with monkeypatch.context() as patch:
        patch.setattr(Ladybird, "_gives_up", lambda self, target, around: True)
        engines = [(match.skip(1), match.engine)[1] for _ in range(3)]
    assert engines == [COMPILED, COMPILED, PLAIN]
    monkeypatch.setattr(changeover.changeover().precompiler, "is_ready", True)
    monkeypatch.setattr(genes, "TRAIT_SPAN", 1.25)
    twin.skip(1)
    assert twin.engine == PLAIN
