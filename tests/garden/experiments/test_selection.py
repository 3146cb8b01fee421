import runpy
import sys
from pathlib import Path

import pytest
from PIL import Image

from huntbox.garden.experiments.sweep import run_sweep
from huntbox.garden.experiments.sweep_plan import SweepPlan
from huntbox.garden.files.scenarios import load_scenario

EXAMPLE = runpy.run_path(str(Path(__file__).parents[3] / "examples" / "selection.py"))


def report(monkeypatch, *arguments):
    monkeypatch.setattr(sys, "argv", ["selection.py", *map(str, arguments)])
    EXAMPLE["main"]()


@pytest.mark.parametrize(("count", "t"), [(5, 2.776), (10, 2.262), (20, 2.093)])
def test_intervals_agree_with_tables_of_students_t(count, t):
    # The standard error of 0, 1, ... n - 1 is the square root of (n + 1) / 12.
    mean, margin = (count - 1) / 2, t * ((count + 1) / 12) ** 0.5
    expected = mean, mean - margin, mean + margin
    assert EXAMPLE["estimate"](list(range(count))) == pytest.approx(expected, abs=0.002)


def test_differences_are_paired_and_a_seed_that_died_out_is_reported(tmp_path, monkeypatch, capsys):
    lines = ["birds.count,seed,tick,prey,predators,prey_speed,prey_size,prey_sight"]
    for birds in 0, 3:
        for seed in range(6):
            end = "0,0,,," if birds and seed == 5 else f"9,{birds},2,{12 + seed - birds},100"
            lines += [f"{birds},{seed},0,9,{birds},2,14,100", f"{birds},{seed},30,{end}"]
    (tmp_path / "in.csv").write_text("\n".join(lines))
    report(monkeypatch, tmp_path / "in.csv")
    said = capsys.readouterr().out
    assert "14.0 (12.0 to 16.0) | 11.0 (9.0 to 13.0) | -3.0 (-3.0 to -3.0) | 0 of 5 |" in said
    assert "died out: 1." in said


def test_it_reads_a_real_sweep_and_draws_it(glade, tmp_path, monkeypatch, capsys):
    pytest.importorskip("matplotlib", reason="the optional extra 'plot' is not installed")
    plan = SweepPlan(load_scenario(glade), {}, {"birds.count": [0, 1]}, range(5), 30)
    run_sweep(plan, tmp_path / "in.csv", cores=1)
    report(monkeypatch, tmp_path / "in.csv", tmp_path / "out.png")
    assert capsys.readouterr().out.count(" of 5 |") == 3
    with Image.open(tmp_path / "out.png") as picture:
        assert len(picture.getcolors(1 << 24)) > 50


def test_another_table_is_refused(glade, monkeypatch):
    with pytest.raises(SystemExit, match=r"--vary birds\.count=0,N"):
        report(monkeypatch, glade)
