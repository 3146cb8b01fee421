"""`huntbox tomb run`, `generate` and `compare`. Most run in this process, which is quicker."""

import json
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from huntbox.cli.main import app
from huntbox.tomb.commands.bot_setup import Outputs, open_bot_run
from tests.support.command import assert_refused

# She fires on tick 3, from 140 away, and the zombie falls on tick 7.
LEVEL = "Player,100,100,4\nZombie,260,100\nTreasure,220,100\n"
TRACE = "".join(f"{x}.00,100.00\n" for x in range(120, 246, 25))
PATH = "".join(f"{x}.00,100.00\n" for x in range(100, 171, 10))
ENCOUNTER = "Player,0,0,2\nZombie,0,70\nSandwich,0,55\n"
PRINTED = "0.00,0.00,2\n0.00,10.00,7\n0.00,20.00,7\n0.00,30.00,4\n"


@pytest.fixture
def tomb(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("level.csv").write_text(LEVEL)
    Path("encounter.csv").write_text(ENCOUNTER)

    def run(*arguments):
        result = CliRunner().invoke(app, ["tomb", *map(str, arguments)], catch_exceptions=False)
        return SimpleNamespace(
            returncode=result.exit_code, stdout=result.stdout, stderr=result.stderr
        )

    return run


def test_the_real_command_prints_one_line_and_writes_both_files(tomb, huntbox):
    result = huntbox("tomb", "run", "level.csv", "--trace", "trace.csv", "--path", "path.csv")
    assert (result.returncode, result.stdout, result.stderr) == (0, "1,success!\n", "")
    assert Path("trace.csv").read_bytes() == TRACE.encode()
    assert Path("path.csv").read_bytes() == PATH.encode()


def test_run_loads_neither_pygame_nor_numpy_nor_numba(tomb):
    program = (
        "import sys; from huntbox.cli.main import app\n"
        "app(['tomb', 'run', 'level.csv', '--bot', 'planner'], standalone_mode=False)\n"
        "print(sorted({'pygame', 'numpy', 'numba', 'typer'} & set(sys.modules)))"
    )
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert result.stdout == "1,success!\n['typer']\n", result.stderr


@pytest.mark.parametrize(
    ("case", "line"),
    [
        ("classic-1", "3,success!"),
        ("classic-1-trailing-commas", "3,success!"),
        ("classic-2", "0,success!"),
        ("classic-3", "1"),
        ("classic-4", "5,success!"),
        ("classic-5", "0,success!"),
    ],
)
def test_the_courses_classic_cases(tomb, samples, case, line):
    folder = samples / "tomb" / case
    result = tomb("run", folder / "environment.csv", "--trace", "trace.csv", "--path", "path.csv")
    assert (result.returncode, result.stdout) == (0, f"{line}\n")
    if case in ("classic-4", "classic-5"):
        for name in "trace.csv", "path.csv":
            assert Path(name).read_bytes() == (folder / name).read_bytes()
        assert tomb("compare", folder / "environment.csv", folder / "trace.csv").returncode == 0


@pytest.mark.parametrize("case", ["encounter-1", "encounter-2"])
def test_the_courses_encounters(tomb, samples, case):
    level, expected = (samples / "tomb" / case / name for name in ("environment.csv", "stdout.txt"))
    assert tomb("run", level, "--rules", "encounter").stdout.encode() == expected.read_bytes()
    assert tomb("compare", level, expected, "--rules", "encounter").returncode == 0


def test_the_courses_level_without_treasure(tomb, samples):
    assert_refused(tomb("run", samples / "tomb/no-treasure/environment.csv"), "no Treasure row")


def test_an_encounter_prints_every_tick(tomb):
    assert tomb("run", "encounter.csv", "--rules", "encounter").stdout == PRINTED
    short = tomb("run", "encounter.csv", "--rules", "encounter", "--max-ticks", 3)
    assert (short.returncode, short.stdout.splitlines()) == (1, PRINTED.splitlines()[:3])


def test_a_game_that_is_over_before_the_first_step(tomb):
    Path("level.csv").write_text("Player,0,0,2\nZombie,9,9\nTreasure,5,5\n")
    result = tomb("run", "level.csv", "--path", "path.csv")
    assert (result.returncode, result.stdout, Path("path.csv").read_text()) == (0, "2\n", "")


def test_the_tick_limit_stops_with_status_1_and_leaves_an_old_output_whole(tomb):
    Path("trace.csv").write_text("old")
    result = tomb("run", "level.csv", "--max-ticks", 7, "--trace", "trace.csv")
    assert_refused(result, "after 7 ticks", "--max-ticks", "trace.csv", status=1)
    assert (result.stdout, Path("trace.csv").read_text()) == ("", "old")


@pytest.mark.parametrize(
    ("arguments", "word"),
    [
        (["run", "absent.csv"], "no such file"),
        (["run", "."], "folder"),
        (["run", "encounter.csv"], "--rules encounter"),
        (["run", "level.csv", "--trace", "level.csv"], "also an input"),
        (["run", "level.csv", "--trace", "a.csv", "--record", "a.csv"], "another output"),
        (["run", "level.csv", "--path", "absent/path.csv"], "folder does not exist"),
        (["run", "level.csv", "--bot", "plannr"], "planner"),
        (["generate", "--zombies", "9999"], "10,000 rows"),
        (["generate", "--rules", "labyrinth", "--sandwiches", "101"], "at most 100"),
        (["generate", "--rules", "encounter", "--zombies", "2"], "one zombie"),
        (["compare", "level.csv", "absent.csv"], "no such file"),
    ],
)
def test_bad_input_gets_one_message(tomb, arguments, word):
    result = tomb(*arguments)
    assert_refused(result, word)
    assert len(result.stderr.splitlines()) == 1
    assert (result.stdout, Path("level.csv").read_text()) == ("", LEVEL)


def test_a_seed_is_shown_only_where_it_matters_and_repeats_the_game(tomb):
    options = ["run", "level.csv", "--bot", "random", "--max-ticks", 20, "--record"]
    seed = tomb(*options, "first.json").stderr.split()[1]
    tomb(*options, "second.json", "--seed", seed)
    assert Path("first.json").read_text() == Path("second.json").read_text()


def test_a_bots_game_left_midway_resumes_without_a_display(tomb, huntbox, capsys):
    outputs = Outputs(trace=Path("trace.csv"), record=Path("left.json"))
    with open_bot_run(Path("level.csv"), "classic", "planner", None, outputs) as bot_run:
        for _ in range(4):
            bot_run.step()
    assert "nothing was written to trace.csv" in capsys.readouterr().err
    result = huntbox("resume", "left.json")
    assert (result.returncode, result.stdout) == (0, "1,success!\n"), result.stderr
    tomb("run", "level.csv", "--bot", "planner", "--record", "whole.json")
    left, whole = (json.loads(Path(name).read_text()) for name in ("left.json", "whole.json"))
    assert (left["actions"], left["digests"]) == (whole["actions"], whole["digests"])


def test_a_level_of_thousands_of_rows_is_played_to_the_end(tomb):
    level = tomb("generate", "--seed", 1, "--zombies", 1200, "--sandwiches", 0).stdout
    Path("large.csv").write_text(level)
    assert tomb("run", "large.csv").stdout == "0,success!\n"


@pytest.mark.parametrize("rules", ["classic", "restless"])
def test_generate_prints_the_same_winnable_level_for_a_seed(tomb, rules):
    options = ["generate", "--zombies", 5, "--sandwiches", 1, "--rules", rules, "--seed"]
    level = tomb(*options, 7).stdout
    assert level == tomb(*options, 7).stdout != tomb(*options, 8).stdout
    assert (level.count("Zombie,"), level.count("Sandwich,")) == (5, 1)
    Path("made.csv").write_text(level)
    assert "success!" in tomb("run", "made.csv", "--rules", rules, "--bot", "planner").stdout


def compared(tomb, text, *arguments):
    Path("theirs.txt").write_bytes(text.encode())
    level, *options = arguments or ["level.csv"]
    return tomb("compare", level, "theirs.txt", *options)


@pytest.mark.parametrize("text", [TRACE, TRACE.replace("\n", "\r\n"), TRACE.strip(), TRACE + "\n"])
def test_compare_ignores_line_ends(tomb, text):
    assert compared(tomb, text).returncode == 0


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (TRACE.replace("120", "110"), ["Line 1 ", "tick 3.", "yours: 110", "fires", "140.00 away"]),
        (TRACE.replace("145", "146"), ["Line 2 ", "tick 3.", "ours:  145.00", "with energy 4"]),
        (TRACE.replace("245", "244"), ["Line 6 ", "tick 7.", "kills", "with energy 1"]),
        (TRACE.replace(".00", ".0"), ["Line 1 ", "two decimals"]),
        (TRACE + "1,2\n", ["Line 7 ", "ended on tick 9", "ours:  (no more", "meets the treasure"]),
        ("", ["Line 1 ", "yours: (no more lines)"]),
        (TRACE.replace(".", ","), ["Line 1 ", "with a point"]),
        (PATH, ["Line 1 ", "looks like her path"]),
        ("1,success!\n", ["Line 1 ", "looks like the final line"]),
    ],
)
def test_compare_explains_the_first_difference(tomb, text, words):
    result = compared(tomb, text)
    assert result.returncode == 1
    assert [word for word in words if word not in result.stdout] == [], result.stdout


def test_compare_takes_printed_lines_under_encounter_rules(tomb):
    options = "encounter.csv", "--rules", "encounter"
    assert compared(tomb, PRINTED, *options).returncode == 0
    result = compared(tomb, PRINTED.replace("10.00,7", "10.00,2"), *options)
    assert result.returncode == 1
    assert "Line 2 differs, on tick 2." in result.stdout
    assert "eats the sandwich at 0.00,55.00" in result.stdout


@pytest.mark.parametrize("text", ["100.00,100.00\n125.00,100.00\n", "inf,nan\n1e999,0\n"])
def test_compare_does_not_mistake_a_wrong_trace_for_another_file(tomb, text):
    result = compared(tomb, text)
    assert result.returncode == 1
    assert "looks like" not in result.stdout
