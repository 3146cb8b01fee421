import pytest

from huntbox.garden.engine.choice import EngineName
from huntbox.garden.experiments import sweep
from huntbox.garden.experiments.sweep_plan import SweepPlan
from huntbox.garden.files.scenarios import load_scenario


def test_a_sweep_compiles_first_only_if_it_must(glade, tmp_path, monkeypatch):
    pytest.importorskip("numba", reason="the optional extra 'fast' is not installed")
    calls = []

    def run_jobs(*arguments, **options):
        calls.append("workers")
        raise KeyboardInterrupt

    monkeypatch.setattr(sweep, "precompile", lambda behaviours: calls.append("compile"))
    monkeypatch.setattr(sweep, "run_jobs", run_jobs)
    plan = SweepPlan(load_scenario(glade), {"ladybirds.count": 60}, {}, range(2), 30)
    for engine in EngineName.COMPILED, EngineName.PLAIN, EngineName.AUTO:
        with pytest.raises(KeyboardInterrupt):
            sweep.run_sweep(plan, tmp_path / "out.csv", engine)
    assert calls == ["compile", "workers", "workers", "workers"]
