"""`huntbox bot` and `huntbox arena`, as a person runs them."""

import csv
import json
import os
import re

import pytest

from huntbox.storage.recordings import read_recording
from tests.arena.test_bot_loader import command
from tests.support.command import assert_refused

LONG_TIMES = ("--move-time", 60, "--start-time", 60)


def test_a_new_bot_passes_its_check_and_is_never_overwritten(run_here, tmp_path):
    assert "huntbox bot check pirate mine.py" in run_here("bot", "new", "pirate", "mine.py").stdout
    starter = (tmp_path / "mine.py").read_text(encoding="utf-8")
    assert_refused(run_here("bot", "new", "tomb", "mine.py"), "already exists")
    assert (tmp_path / "mine.py").read_text(encoding="utf-8") == starter
    checked = run_here("bot", "check", "pirate", "mine.py", "--seats", 3, *LONG_TIMES)
    assert checked.returncode == 0
    assert "Game 4" in checked.stdout
    assert "No faults" in checked.stdout


@pytest.mark.parametrize("is_command", [False, True], ids=["file", "command"])
def test_a_check_times_the_first_move_too(run_here, write_bot, is_command):
    source = """
import json, sys, time
pauses = [0.4]
def act(view):
    time.sleep(pauses.pop() if pauses else 0)
    return view["legal"][0]
if __name__ == "__main__":
    for line in sys.stdin: print(json.dumps({"action": act(json.loads(line))}))
"""
    spec = command(source) if is_command else write_bot(source)
    shown = run_here("bot", "check", "pirate", spec, "--games", 1, *LONG_TIMES).stdout
    assert float(re.findall(r"took ([\d.]+) ms", shown)[-1]) > 250
    assert ("with starting up" in shown) == is_command


def test_a_check_explains_a_fault_with_the_bot_s_own_traceback(run_here, write_bot):
    write_bot("def act(view):\n    print('[bold]thinking\\x1b[2J')\n    return view.zombies[99]\n")
    result = run_here("bot", "check", "tomb", "bot.py", "--seed", 5, *LONG_TIMES)
    assert_refused(result, "--seed 5", "--debug", status=1)
    for words in "raised IndexError", '"zombies":', "line 3, in act", "[bold]thinking\\x1b[2J":
        assert words in result.stdout


@pytest.mark.parametrize(
    ("spec", "advice"),
    [
        ("prints.py", "gave None"),
        ("illegal.py", "huntbox bot schema pirate action"),
        ("exits.py", "never exit"),
        (command("def act(view): return 'A1'"), "named without cmd:"),
        (command("print('A1')"), '{"action": ...}, and nothing else'),
    ],
    ids=["prints", "illegal", "exits", "command with act", "bare answer"],
)
def test_a_check_s_advice_suits_the_kind_of_bot(run_here, write_bot, spec, advice):
    for name, statement in ("prints", "print('A1')"), ("illegal", "return 1"), ("exits", "exit()"):
        write_bot(f"def act(view): {statement}", f"{name}.py")
    assert advice in run_here("bot", "check", "pirate", spec, *LONG_TIMES).stdout.splitlines()[-1]


def test_a_breakpoint_stops_in_the_bot_with_no_bar_in_the_way(huntbox, write_bot):
    write_bot("def act(view):\n    breakpoint()\n    return view.legal[0]\n")
    terminal = huntbox.in_terminal("arena", "pirate", "bot.py", "random", "--debug")
    terminal.expect_exact("(Pdb)")
    assert "Playing" not in terminal.before
    terminal.sendline("p len(view.players) * 61700")
    terminal.expect_exact("123400")
    terminal.sendline("quit")
    terminal.sendline("y")  # Newer Pythons ask whether we mean it.
    assert "Traceback" not in terminal.read()


def test_a_check_can_run_the_bot_in_this_process(run_here, write_bot):
    write_bot("import os\ndef act(view): raise ValueError(os.getpid())")
    assert (
        f"ValueError: {os.getpid()}" in run_here("bot", "check", "tomb", "bot.py", "--debug").stdout
    )


def test_the_schema_is_json(run_here):
    assert "energy" in json.loads(run_here("bot", "schema", "tomb").stdout)["properties"]
    assert "J10" in json.loads(run_here("bot", "schema", "pirate", "action").stdout)["enum"]


def test_a_tournament_shows_progress_and_a_table_in_80_columns(huntbox, run_here, write_bot):
    write_bot("def act(view): return view.legal[-1]", "class/[bold]ann/bot.py")
    write_bot("import nowhere", "class/bob/bot.py")
    terminal = huntbox.in_terminal(
        *("arena", "pirate", "class", "expert", "--rounds", 2, "--seed", 1, "--out", "out"),
        *("--jobs", 1, *LONG_TIMES),
        env={"NO_COLOR": "1"},
    )
    shown = terminal.read()
    for words in "Playing", "95% interval", "[bold]ann/bot", "forfeited 8 games", "report.html":
        assert words in shown
    assert terminal.wait() == 0
    assert run_here("replay", "out/recordings/000001.json", "--verify").returncode == 0


@pytest.mark.parametrize(
    ("game", "bots"), [("tomb", ["autopilot", "random"]), ("garden", ["forager", "random"])]
)
def test_each_game_has_a_contest(run_here, game, bots):
    result = run_here("arena", game, *bots, "--rounds", 1, "--seed", 1, "--jobs", 1)
    assert result.returncode == 0
    assert [line.split()[:2] for line in result.stdout.splitlines()[5:7]] == [
        ["1", bots[0]],
        ["2", bots[1]],
    ]
    assert ("Rank goes by wins" in result.stdout) == (game == "tomb")


def test_a_match_is_played_again_from_a_seed_that_no_spreadsheet_rounds(run_here, tmp_path):
    run_here("arena", "garden", "forager", "random", "--rounds", 1, "--jobs", 1, "--out", "out")
    row = next(csv.DictReader((tmp_path / "out/matches.csv").read_text().splitlines()))
    assert list(row)[-2:] == ["reason_2", "exact_seed"]
    assert re.fullmatch(r"\d{1,3}(_\d{3})+", row["exact_seed"])
    bots = "--bot", row["bot_1"], "--bot", row["bot_2"]
    again = "--seed", row["exact_seed"], "--record", "again.json"
    run_here("garden", "run", "contest", "--engine", "plain", *bots, *again)
    first, second = (read_recording(tmp_path / n) for n in (f"out/{row['recording']}", again[-1]))
    assert second.opening.seed == first.opening.seed == int(row["seed"])
    assert second.digests == first.digests


def test_every_bot_that_forfeits_is_told_why(run_here, write_bot):
    for number in range(11):
        write_bot(f"raise ValueError('slip {number}.')", f"class/{number}.py")
    shown = run_here("arena", "tomb", "class", "--rounds", 1, "--debug").stdout
    assert all(f"slip {number}." in shown for number in range(11))


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("arena chess random random", "no game called"),
        ("arena pirate random", "at least two"),
        ("arena pirate random exprt", "Did you mean expert?"),
        ("arena pirate random expert --seats 5", "Choose 2 to 4"),
        ("arena tomb random planner --seats 2", "Leave out --seats"),
        ("arena tomb random planner --rules encounter", "classic or restless"),
        ("arena pirate random expert --debug --jobs 2", "--debug"),
        ("arena pirate random expert --cluster nowhere", "not the address"),
        ("arena pirate random expert --out bot.py", "not a folder"),
        ("arena pirate random expert --out bot.py/inside", "cannot be made"),
        ("bot new pirate bot.js", "must end in .py or .java"),
        ("bot check pirate Missing.java", "huntbox bot new pirate Missing.java"),
        ("bot check pirate missing.zip", "no such file"),
        ("arena pirate missing.zip random", "no such folder or zip"),
        ("arena pirate random expert --debug --sandbox", "Leave out --debug or --sandbox"),
        ("bot new pirate nowhere/bot.py", "folder does not exist"),
        ("bot check pirate missing.py", "no such file"),
    ],
)
def test_bad_input_gets_one_clear_message(run_here, write_bot, arguments, words):
    write_bot("")
    assert_refused(run_here(*arguments.split()), words)


@pytest.mark.parametrize("option", ["--move-time nan", "--move-time 0", "--rounds 0", "--jobs 0"])
def test_impossible_numbers_are_refused(run_here, option):
    assert run_here("arena", "pirate", "random", "expert", *option.split()).returncode == 2
