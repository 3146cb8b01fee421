"""Jobs give the same results wherever they run, and stop cleanly however they are stopped."""

import os
import signal
import socket
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from huntbox.core.errors import BadInput, MissingExtra, Stopped
from huntbox.jobs import cluster_executor
from huntbox.jobs.ledger import Ledger
from huntbox.jobs.runner import run_jobs
from tests.jobs import tasks
from tests.support.cluster import LoopbackCluster, cluster  # noqa: F401
from tests.support.command import assert_refused, wait_for
from tests.support.processes import is_running, needs_posix, pids_in, restore_signals


@pytest.fixture
def ledger(tmp_path):
    with Ledger(tmp_path / "ledger", "test", {}) as ledger:
        yield ledger


@pytest.fixture(params=["inline", "cores", "cluster"])
def where(request):
    if request.param == "cluster":
        return {"cluster": request.getfixturevalue("cluster")}
    return {"cores": 1 if request.param == "inline" else 2}


def run(work, count, ledger, **where):
    run_jobs(work, range(count), count, ledger, label="Test", **where)
    return list(ledger.results())


def test_results_are_in_order_and_jobs_are_drawn_only_as_needed(ledger, where):
    def jobs():
        for number in range(30):
            assert number - len(ledger) <= 8
            yield number

    run_jobs(tasks.square, jobs(), 30, ledger, label="Test", **where)
    results = list(ledger.results())
    assert [result["square"] for result in results] == [n * n for n in range(30)]
    pids = {result["pid"] for result in results}
    assert pids == {os.getpid()} if where.get("cores") == 1 else os.getpid() not in pids
    assert where.get("cores") == 1 or len(pids) == 2


def test_a_job_s_error_arrives_as_itself(ledger, where):
    with pytest.raises(BadInput) as caught:
        run(tasks.refuse, 4, ledger, **where)
    assert str(caught.value) == "file.txt, line 3: no good. Mend it."


def test_finished_jobs_are_skipped(ledger, capsys):
    ledger.add(1, "earlier")
    assert run(str, 3, ledger, cores=1) == ["0", "earlier", "2"]
    assert "1 of 3" in capsys.readouterr().err
    with pytest.raises(BadInput, match="longer"):
        run(str, 2, ledger)


def test_what_a_worker_prints_stays_off_standard_output(ledger, capfd):
    assert run(tasks.noisy, 2, ledger, cores=2) == [0, 1]
    assert capfd.readouterr().out == ""


def test_a_dead_worker_is_reported(ledger):
    with pytest.raises(Stopped, match=r"a worker process died.*carry on"):
        run(tasks.die, 4, ledger, cores=2)


@needs_posix
@pytest.mark.parametrize("signal_name", ["SIGINT", "SIGKILL"])
def test_a_stopped_run_leaves_no_worker_and_carries_on(tmp_path, signal_name):
    with subprocess.Popen(
        [sys.executable, "-m", "tests.jobs.tasks"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])},
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=restore_signals,
    ) as program:
        wait_for(lambda: len(pids_in(tmp_path / "pids")) == 2, "both workers to be busy")
        wait_for(lambda: (tmp_path / "ledger").read_text().count("\n") == 4, "three results")
        program.send_signal(getattr(signal, signal_name))
        errors = program.communicate(timeout=60)[1]
    assert ("interrupted with 3 of 8" in errors) if signal_name == "SIGINT" else errors == ""
    wait_for(lambda: not any(map(is_running, pids_in(tmp_path / "pids"))), "the workers to end")
    with Ledger(tmp_path / "ledger", "test", {}) as ledger:
        results = run(tasks.square, 8, ledger, cores=1)
    assert [result["pid"] == os.getpid() for result in results] == [False] * 3 + [True] * 5


@pytest.mark.parametrize("address", ["", "nonsense", "http://127.0.0.1:1", "127.0.0.1:99999"])
def test_a_bad_address_is_refused(ledger, address):
    with pytest.raises(BadInput, match="not the address"):
        run(str, 1, ledger, cluster=address)


def test_cores_and_a_cluster_together_are_refused(ledger):
    with pytest.raises(BadInput, match="together"):
        run(str, 1, ledger, cores=2, cluster="tcp://127.0.0.1:8786")


def test_a_missing_extra_is_named(ledger, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(MissingExtra, match=r"\.\[cluster\]"):
        run(str, 1, ledger, cluster="tcp://127.0.0.1:8786")


def test_a_scheduler_that_does_not_answer_is_reported(ledger, monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(cluster_executor, "CONNECT_TIME", 0.2)
    with socket.socket() as unused, pytest.raises(BadInput, match="no Dask scheduler answers"):
        unused.bind(("127.0.0.1", 0))
        run(str, 1, ledger, cluster=f"tcp://127.0.0.1:{unused.getsockname()[1]}")


def test_a_scheduler_with_no_worker_or_that_dies_is_reported(ledger, monkeypatch, capsys, caplog):
    with closing(LoopbackCluster()) as idle:
        with monkeypatch.context() as patch, pytest.raises(Stopped, match="has had no worker"):
            patch.setattr(cluster_executor, "WORKER_WAIT", 0.5)
            run(str, 1, ledger, cluster=idle.address)
        assert "Waiting for a worker" in capsys.readouterr().err

        def jobs():
            yield 0
            idle.scheduler.kill()
            yield 1

        monkeypatch.setattr(cluster_executor, "CONNECT_TIME", 2)
        with pytest.raises(Stopped, match="was lost"):
            run_jobs(str, jobs(), 2, ledger, label="Test", cluster=idle.address)
    assert "Traceback" not in capsys.readouterr().err + caplog.text


@pytest.mark.skipif(sys.platform == "win32", reason="Windows lets few users make links")
def test_a_scheduler_without_huntbox_is_refused_in_one_message(huntbox):
    with closing(LoopbackCluster(has_huntbox=False)) as bare:
        result = huntbox("arena", "pirate", "random", "expert", "--cluster", bare.address)
    assert_refused(result, f"the scheduler at {bare.address} has no Huntbox", "Install Huntbox")
