import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from huntbox.garden.engine.choice import EngineName
from huntbox.garden.experiments import sweep
from huntbox.garden.experiments.precompile import compile_lock, precompile
from huntbox.garden.experiments.sweep_plan import SweepPlan
from huntbox.garden.files.scenarios import load_scenario
from tests.support.command import PATIENCE


def test_latecomers_wait_for_the_first_and_then_go_together(tmp_path):
    lock, entered = tmp_path / "new" / "lock", threading.Event()
    together = threading.Barrier(2, timeout=PATIENCE)

    def latecomer():
        with compile_lock(lock):
            entered.set()
            together.wait()

    with ThreadPoolExecutor() as threads:
        with compile_lock(lock):
            latecomers = [threads.submit(latecomer) for _ in range(2)]
            assert not entered.wait(1.5)
        for thread in latecomers:
            thread.result()


@pytest.mark.parametrize("lock", ["junk", "junk/lock"])
def test_with_no_usable_lock_the_work_goes_ahead_and_its_errors_get_out(tmp_path, lock):
    (tmp_path / "junk").write_text("not a database " * 100)
    with pytest.raises(OSError, match="ours"), compile_lock(tmp_path / lock):
        raise OSError("ours")


def test_the_rules_are_compiled_before_any_worker_starts(glade, tmp_path, monkeypatch):
    pytest.importorskip("numba", reason="the optional extra 'fast' is not installed")
    calls = []

    def run_jobs(*arguments, **options):
        calls.append("workers")
        raise KeyboardInterrupt

    monkeypatch.setattr(sweep, "precompile", lambda: calls.append("compile"))
    monkeypatch.setattr(sweep, "run_jobs", run_jobs)
    plan = SweepPlan(load_scenario(glade), {}, {}, range(2), 30)
    for engine in EngineName.COMPILED, EngineName.PLAIN:
        with pytest.raises(KeyboardInterrupt):
            sweep.run_sweep(plan, tmp_path / "out.csv", engine)
    assert calls == ["compile", "workers", "workers"]


@pytest.mark.xdist_group("garden-compiled")
def test_precompiling_leaves_a_growing_garden_nothing_to_compile(glade, monkeypatch):
    pytest.importorskip("numba", reason="the optional extra 'fast' is not installed")
    from huntbox.garden.engine.compiled import CompiledEngine

    kernels, call = [], CompiledEngine.call

    def watched(engine, function, *arguments):
        kernels.append(function.__name__)
        return call(engine, function, *arguments)

    monkeypatch.setattr(CompiledEngine, "call", watched)
    precompile.cache_clear()
    precompile()
    precompiled = set(kernels)
    kernels.clear()
    plenty = {"ladybirds.meal_energy": 50, "ladybirds.lifespan": 100, "birds.count": 0}
    (run,) = SweepPlan(load_scenario(glade), plenty, {}, range(1), 150).runs()
    assert sweep.rows_of(EngineName.COMPILED, run) == sweep.rows_of(EngineName.PLAIN, run)
    assert "crowded" in kernels
    assert set(kernels) <= precompiled
