import csv
import os
import signal
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from huntbox.core.chance import MAX_SEED
from huntbox.core.errors import BadInput, MissingExtra, Stopped
from huntbox.garden.api import Census, run_garden
from huntbox.garden.engine.choice import EngineName
from huntbox.garden.experiments import sweep
from huntbox.garden.experiments.sweep_plan import SweepPlan, parse_variations
from huntbox.garden.files.csv_output import line_of_row
from huntbox.garden.files.scenarios import load_scenario
from tests.support.cluster import cluster  # noqa: F401
from tests.support.command import PATIENCE, assert_refused, command_line, wait_for

VARY = ["birds.count=0,2", "ladybirds.speed=1.25,2"]
COMMAND = f"garden sweep glade.toml --vary {VARY[0]} --vary {VARY[1]} --seeds 2 --ticks 90"


@pytest.fixture
def plan(glade):
    return SweepPlan(
        load_scenario(glade), {}, parse_variations(VARY, load_scenario("meadow")), range(1, 3), 90
    )


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out.csv"


def table_of(plan, out, **options):
    sweep.run_sweep(plan, out, **(options or {"cores": 1}))
    return out.read_bytes()


def rows_in(path):
    return list(csv.DictReader(path.read_text().splitlines()))


def watch_runs(monkeypatch, stop_after=None):
    """List the runs that are done from now on, and press Ctrl-C after so many."""
    done, rows_of = [], sweep.rows_of

    def watched(engine, run):
        if len(done) == stop_after:
            raise KeyboardInterrupt
        done.append(run)
        return rows_of(engine, run)

    monkeypatch.setattr(sweep, "rows_of", watched)
    return done


def interrupt(plan, out, after):
    with pytest.MonkeyPatch.context() as patch, pytest.raises(KeyboardInterrupt):
        watch_runs(patch, after)
        table_of(plan, out)


def test_the_table_is_each_runs_census_under_its_settings_and_seed(huntbox, glade, out):
    more = "--seed 7 --set aphids.room=9 --engine plain --jobs 1 --out out.csv"
    result = huntbox(*COMMAND.split(), *more.split())
    assert (result.returncode, result.stdout) == (0, "Wrote 8 runs to out.csv.\n")
    expected = [["birds.count", "ladybirds.speed", "seed", *Census._fields]]
    for birds, speed in (0, 1.25), (0, 2), (2, 1.25), (2, 2):
        settings = {"birds.count": birds, "ladybirds.speed": speed, "aphids.room": 9}
        for seed in 7, 8:
            census = run_garden(glade, seed=seed, ticks=90, settings=settings)
            expected += [
                [str(birds), str(speed), str(seed), *line_of_row(row).split(",")] for row in census
            ]
    assert list(csv.reader(out.read_text().splitlines())) == expected
    assert sorted(path.name for path in out.parent.iterdir()) == ["glade.toml", "out.csv"]


def test_several_cores_write_the_same_bytes_as_one(plan, out):
    assert table_of(plan, out, cores=2) == table_of(plan, out, cores=1)


def test_a_cluster_writes_the_same_bytes_without_the_scenario_file(plan, glade, out, cluster):  # noqa: F811
    glade.unlink()
    assert table_of(plan, out, cluster=cluster) == table_of(plan, out)


def test_every_keeps_the_start_and_the_end_and_loses_no_birth_or_death(plan, glade, out):
    table_of(replace(plan, varied={}, seeds=range(1, 2), ticks=310, every=4), out)
    rows, census = rows_in(out), run_garden(glade, seed=1, ticks=310)
    assert [int(row["tick"]) for row in rows] == [0, 120, 240, 300]
    assert [int(row["prey"]) for row in rows] == [census[second].prey for second in (0, 4, 8, 10)]
    for event in "prey_born", "prey_died", "prey_aged":
        total = sum(getattr(row, event) for row in census[1:])
        assert sum(int(row[event]) for row in rows[1:]) == total > 0


@pytest.mark.parametrize(("ticks", "last"), [(0, 0), (20, 0), (89, 60), (90, 90), (100, 90)])
def test_it_says_so_when_the_rows_end_before_the_ticks(plan, out, capsys, ticks, last):
    table_of(replace(plan, varied={}, ticks=ticks), out)
    assert int(rows_in(out)[-1]["tick"]) == last
    said = capsys.readouterr().err
    assert f"ends at tick {last}, not {ticks}" in said if last != ticks else not said


def test_one_run_says_where_its_census_ends_too(huntbox):
    result = huntbox("garden", "run", "solo", "--ticks", 100, "--census", "c.csv")
    assert "ends at tick 90, not 100. For one more row, give --ticks 120." in result.stderr
    assert "census" not in huntbox("garden", "run", "solo", "--ticks", 100).stderr


def test_checking_very_many_combinations_shows_its_progress(huntbox, glade):
    values = ",".join(map(str, range(1, 101)))
    keys = "birds.count", "ladybirds.count", "aphids.room"
    command = ["garden", "sweep", glade, *(f"--vary={key}={values}" for key in keys)]
    terminal = huntbox.in_terminal(*command, "--seeds", 1, "--ticks", 0, "--out", "out.csv")
    terminal.expect_exact("Checking 1,000,000 combinations")
    terminal.expect(r"[1-9]\d*/1000000")


def test_an_interrupted_sweep_leaves_the_old_table_and_then_does_only_the_rest(
    plan, out, monkeypatch
):
    whole = table_of(plan, out)
    out.write_text("precious")
    interrupt(plan, out, after=3)
    assert out.read_text() == "precious"
    done = watch_runs(monkeypatch)
    assert table_of(plan, out, cores=1, engine=EngineName.PLAIN) == whole
    assert done == list(plan.runs())[3:]


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"ticks": 60}, "--ticks"),
        ({"every": 2}, "--every"),
        ({"seeds": range(2, 4)}, "--seed"),
        ({"seeds": range(1, 4)}, "--seeds"),
        ({"fixed": {"aphids.room": 3}}, "aphids.room"),
        ({"varied": parse_variations(VARY[::-1], load_scenario("meadow"))}, "--vary"),
    ],
)
def test_another_sweep_never_takes_or_spoils_the_finished_runs(plan, out, change, named):
    interrupt(plan, out, after=1)
    kept = Path(f"{out}.unfinished").read_bytes()
    with pytest.raises(BadInput, match=f"other settings .*{named} was"):
        table_of(replace(plan, **change), out)
    assert Path(f"{out}.unfinished").read_bytes() == kept


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGKILL")
def test_the_real_command_carries_on_after_a_kill_with_a_progress_bar(huntbox, plan, out):
    arguments = [*COMMAND.split(), "--ticks", 450, "--jobs", 1, "--out", out]
    ledger = Path(f"{out}.unfinished")
    with subprocess.Popen(command_line(*arguments), cwd=out.parent) as process:
        wait_for(lambda: ledger.exists() and ledger.read_text().count("\n") > 1, "a finished run")
        process.kill()
        assert process.wait(PATIENCE) == -signal.SIGKILL
    terminal = huntbox.in_terminal(*arguments)
    for text in "Carrying on", "Runs", "/8", "Wrote 8 runs":
        terminal.expect_exact(text)
    assert out.read_bytes() == table_of(replace(plan, ticks=450), out)


def test_a_bad_last_combination_is_refused_before_any_run(huntbox, glade, out):
    bad = "--vary aphids.smallest=4,30 --ticks 2000000 --out out.csv"
    result = huntbox(*COMMAND.split(), *bad.split())
    assert_refused(result, "aphids.smallest=30", "more than aphids.largest")
    assert list(out.parent.iterdir()) == [glade]


@pytest.mark.parametrize(
    ("variations", "words"),
    [
        (["birds.count"], "not KEY=A,B,C"),
        (["bird.count=1,2"], "Did you mean birds.count"),
        (["birds.count="], "cannot be ''"),
        (["birds.count=1,,2"], "cannot be ''"),
        (["birds.count=1,2.5"], "whole number"),
        (["birds.speed=1,nan"], "cannot be nan"),
        (["birds.speed=2,2.0"], "listed twice"),
        (["birds.count=1", "birds.count=2"], "varied twice"),
    ],
)
def test_a_bad_variation_is_refused(variations, words):
    with pytest.raises(BadInput, match=words):
        parse_variations(variations, load_scenario("meadow"))


def test_values_are_written_as_set_reads_them(plan, out):
    varied = parse_variations(
        [" birds.breeds = TRUE, false", "birds.rest_cost=0.00012345"], load_scenario("meadow")
    )
    table_of(replace(plan, varied=varied, seeds=range(MAX_SEED, MAX_SEED + 1), ticks=0), out)
    assert [list(row.values())[:3] for row in rows_in(out)] == [
        [word, "0.00012345", str(MAX_SEED)] for word in ("true", "false")
    ]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"fixed": {"birds.count": 1}}, "both --set and --vary"),
        ({"seeds": range(MAX_SEED, MAX_SEED + 2)}, "lower --seed"),
        ({"seeds": range(250_001)}, "1,000,004 runs"),
        ({"ticks": 30 * 200_001}, "--every 3"),
        ({"base": load_scenario("contest")}, "huntbox arena garden"),
    ],
)
def test_a_plan_that_cannot_be_run_is_refused(plan, out, change, words):
    with pytest.raises(BadInput, match=words):
        table_of(replace(plan, **change), out)


def test_set_is_checked_only_together_with_what_is_varied(plan):
    fixed, varied = {"aphids.smallest": 20}, {"aphids.largest": [20, 30]}
    assert len(list(replace(plan, fixed=fixed, varied=varied).runs())) == 4


def test_a_bad_output_is_refused_before_any_run(plan, glade, monkeypatch):
    done = watch_runs(monkeypatch)
    places = {glade: "also an input", glade.parent: "a folder", glade / "x": "does not exist"}
    for out, words in (places | {Path(os.devnull): "Name a file"}).items():
        with pytest.raises(BadInput, match=words):
            table_of(plan, out)
    assert not done


def test_a_combination_that_needs_numba_is_refused_before_any_run(plan, out, monkeypatch):
    monkeypatch.setitem(sys.modules, "numba", None)
    done = watch_runs(monkeypatch)
    large = replace(plan, base=load_scenario("meadow"), varied={"ladybirds.count": [1, 6000]})
    with pytest.raises(MissingExtra, match="fast"):
        table_of(large, out)
    assert not done


def test_a_run_that_stops_is_named(plan, out, monkeypatch):
    monkeypatch.setattr("huntbox.garden.engine.building.MOST_SLOTS", 1)
    with pytest.raises(Stopped, match=r"with birds.count=0, .* seed=1, the \w+ have outgrown"):
        table_of(replace(plan, ticks=900), out)
