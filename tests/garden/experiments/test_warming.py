import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from huntbox.garden.engines import EngineName
from huntbox.garden.experiments import sweep
from huntbox.garden.experiments.design import Design
from huntbox.garden.experiments.warming import first_in_line
from huntbox.garden.scenarios import load_scenario
from tests.support.command import PATIENCE


def test_latecomers_wait_for_the_first_and_then_go_together(tmp_path):
    lock, entered = tmp_path / "new" / "lock", threading.Event()
    together = threading.Barrier(2, timeout=PATIENCE)

    def latecomer():
        with first_in_line(lock):
            entered.set()
            together.wait()

    with ThreadPoolExecutor() as threads:
        with first_in_line(lock):
            latecomers = [threads.submit(latecomer) for _ in range(2)]
            assert not entered.wait(1.5)
        for thread in latecomers:
            thread.result()


@pytest.mark.parametrize("lock", ["junk", "junk/lock"])
def test_with_no_usable_lock_the_work_goes_ahead_and_its_errors_get_out(tmp_path, lock):
    (tmp_path / "junk").write_text("not a database " * 100)
    with pytest.raises(OSError, match="ours"), first_in_line(tmp_path / lock):
        raise OSError("ours")


def test_the_rules_are_compiled_before_any_worker_starts(glade, tmp_path, monkeypatch):
    pytest.importorskip("numba", reason="the optional extra 'fast' is not installed")
    calls = []

    def run_jobs(*arguments, **options):
        calls.append("workers")
        raise KeyboardInterrupt

    monkeypatch.setattr(sweep, "warm_up", lambda: calls.append("compile"))
    monkeypatch.setattr(sweep, "run_jobs", run_jobs)
    design = Design(load_scenario(glade), {}, {}, range(2), 30)
    for engine in EngineName.COMPILED, EngineName.PLAIN:
        with pytest.raises(KeyboardInterrupt):
            sweep.run_sweep(design, tmp_path / "out.csv", engine)
    assert calls == ["compile", "workers", "workers"]
