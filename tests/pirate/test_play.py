"""The real command, with its answers piped in."""

import json
import re

import pytest
from typer.testing import CliRunner

from huntbox.cli.main import app
from tests.pirate.matches import seed_for
from tests.support.command import assert_refused

TWO_PLAYERS = "2\nAnn Lee\n30\nBo Chan\n12\n"
FOUND = "Yo-ho-ho and a bottle of rum. I found me some pieces of eight."
MISSED = "Walk the plank! There be no treasure here!"
BROKEN = "Argh, Captain, me shovel has broken!"
ANN, BO = (f"Argh..Pirate {name}…it be your turn to dig for me treasure." for name in ("Ann", "Bo"))


def won(who):
    return (
        f"Shiver me Timbers, me hearties, sure hasn’t {who} won the game. "
        "Keelhaul the rest of them!"
    )


def spoken(output):
    return [line for line in output.split("\n") if re.match("Argh|Yo-ho|Walk|Shiver", line)]


def lines(answers):
    return answers.replace("/", "\n") + "\n"


@pytest.fixture
def pirate(huntbox):
    (huntbox.folder / "PiratePete.txt").write_text("H2\nE4\n")
    return lambda *options, **how: huntbox("pirate", "--seed", seed_for(4, 5), *options, **how)


def test_a_classic_game_speaks_its_exact_lines(pirate, data_folder):
    result = pirate(input=TWO_PLAYERS + lines("h2/1a/1 B/c,1/1 4/2/a/b/2/C2/D2"))
    assert (result.returncode, result.stderr) == (0, "")
    assert spoken(result.stdout) == [
        *(ANN, FOUND, BO, MISSED),
        *(ANN, MISSED, BO, MISSED) * 3,
        *(BROKEN, BO, MISSED, won("Ann Lee")),
    ]
    assert " ".join(re.findall(r"dug at (\w+)", result.stdout)) == "H2 A1 B1 C1 D1 A2 B2 C2 D2"
    game, ending = result.stdout.split("Shiver")
    assert "Ann Lee: 4 Dig Points for 20, leaving 80 Pirate Points." in game
    assert game.count("A  B  C  D  E  F  G  H  I  J") == 10
    assert "E4" not in game
    assert not re.search("Pete means|Wins after|Play again", ending)
    assert re.search(r"1st +Ann Lee +100 .*2nd +Bo Chan +75 .*E4", ending, re.DOTALL)
    assert "\x1b" not in result.stdout
    assert max(map(len, game.split("\n"))) <= 80
    assert not list(data_folder.rglob("*.json"))


def test_a_wrong_answer_is_explained_and_asked_again_at_no_cost(pirate):
    setup = "1/five/5/2/42 17/Ann/[bold]Ann Lee/11/x/30/[bold]Ann Lee/12"
    result = pirate(input=lines(setup + "/H2/h2/K1/0/what/hint/help/E/11/help/4"))
    for message in (
        "from 2 to 4",
        "surname is missing",
        "12 or over",
        "H2 has already been dug",
        "Column K is off",
        "Row 0 is off",
        "Row 11 is off",
        "not a square",
        "no clues",
    ):
        assert message in result.stdout
    assert result.stdout.count("Player 1, what is your full name?") == 3
    assert result.stdout.count("How to play") == 3
    assert re.search(r"1st +\[bold]Ann Lee #1 +100 +3 .*\n.*Lee #2 +95 +4", result.stdout)


@pytest.mark.parametrize(
    ("digs", "moves", "named", "after"),
    [
        ((4, 5), "H2/E4", "Ann Lee", "Pete means Ann Lee #1."),
        ((4, 5), "A1/H2/A2/E4", "Ann Lee", "Pete means Ann Lee #2."),
        ((4, 4), "H2/E4", "Ann Lee and Ann Lee", "Pete means Ann Lee #1 and Ann Lee #2."),
    ],
)
def test_a_winner_who_shares_a_name_is_told_apart(pirate, digs, moves, named, after):
    answers = lines(f"2/Ann Lee/30/Ann Lee/12/{moves}")
    assert f"\n{won(named)}\n{after}\n" in pirate("--seed", seed_for(*digs), input=answers).stdout


def test_a_broken_journal_is_asked_for_again_and_gives_nothing_away(pirate, huntbox):
    (huntbox.folder / "bad.txt").write_text("G9\nF3\ng9\n")
    answers = TWO_PLAYERS + lines("bad.txt/./PiratePete.txt/H2/E4")
    result = pirate("--journal", "missing.txt", input=answers)
    assert re.search("no such file.*bad.txt, line 3.*folder", result.stdout, re.DOTALL)
    assert not re.search("G9|F3", result.stdout + result.stderr, re.IGNORECASE)
    assert spoken(result.stdout)[-1] == won("Ann Lee")


def test_enter_has_pete_bury_four_and_no_seed_is_shown(huntbox):
    result = huntbox("pirate", "--record", "game.json", input=TWO_PLAYERS + "\nquit\n")
    recording = json.loads((huntbox.folder / "game.json").read_text())
    assert (result.returncode, result.stderr) == (0, "")
    assert len(recording["start"]["treasures"]) == 4
    assert str(recording["seed"]) not in result.stdout
    assert "huntbox resume" in result.stdout.split("\n")[-2]


def test_an_ascii_output_gets_plain_punctuation(pirate):
    answers = lines("2/Ann Lee/30/Bo Chan/12/H2/E4").replace("\n", "\r\n")
    result = pirate(input=answers, env={"PYTHONIOENCODING": "ascii"})
    assert result.stdout.isascii()
    assert spoken(result.stdout)[0] == ANN.replace("…", "...")
    assert spoken(result.stdout)[-1] == won("Ann Lee").replace("’", "'")


def test_a_captains_game_has_clues_hints_and_a_shop(pirate):
    moves = "A1/hint/B1/C1/D1/A2/B2/C2/D2/silver/wooden/H2/A3/E4"
    result = pirate("--rules", "captain", input=TWO_PLAYERS + lines(moves))
    assert "Ann Lee dug at A1: 7 paces from treasure." in result.stdout
    assert "Treasure can still be on 72 squares." in result.stdout
    assert "Choose wooden, iron, golden or no." in result.stdout
    ending = [BROKEN, ANN, FOUND, BO, MISSED, ANN, FOUND, won("Ann Lee")]
    assert spoken(result.stdout)[16:] == ending


def test_a_game_left_at_the_shop_resumes_and_replays_as_it_would_have_gone(pirate, huntbox):
    options = ("--rules", "captain", "--bury", "--bot", "expert")
    first, rest = lines("1/Ann Lee/30/A1/A10/J1/J10"), "no\n"
    whole = pirate(*options, "--record", "whole.json", input=first + rest)
    assert "How many people play (1 to 3)?" in whole.stdout
    left = pirate(*options, "--record", "part.json", input=first)
    assert_refused(left, "huntbox resume", status=1)
    assert left.stderr.count("\n") == 1

    unfinished = huntbox("replay", "part.json").stdout
    assert spoken(unfinished) == spoken(left.stdout)[:-1]
    treasures = json.loads((huntbox.folder / "part.json").read_text())["start"]["treasures"]
    unfound = [t["square"] for t in treasures if f"dug at {t['square']}:" not in unfinished]
    assert unfound
    assert not re.search(rf"\b({'|'.join(unfound)}|X)\b", unfinished)

    assert "`huntbox resume part.json`" in huntbox("resume", "part.json", input="quit\n").stdout
    resumed = huntbox("resume", "--record", "rest.json", input=rest)
    assert spoken(left.stdout)[:-1] + spoken(resumed.stdout) == spoken(whole.stdout)
    assert (huntbox.folder / "rest.json").read_text() == (huntbox.folder / "whole.json").read_text()
    assert spoken(huntbox("replay", "whole.json").stdout) == spoken(whole.stdout)


def test_a_faulty_bot_loses_its_seat_and_the_people_play_on(pirate, huntbox):
    (huntbox.folder / "stuck.py").write_text("def act(view):\n    return 'J9'\n")
    result = pirate("--bot", "stuck.py", input=lines("1/Ann Lee/30/A1/H2/quit"))
    assert "dug at J9" in result.stdout
    assert "J9 has already been dug" in result.stderr
    assert "random takes the seat" in result.stdout
    resumed = huntbox("resume", input="E4\n")
    assert spoken(resumed.stdout)[-1] == won("Ann Lee"), resumed.stderr


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--bury", "--journal", "j.txt"), "only one"),
        (("--rules", "admiral"), "classic or captain"),
        (("--bot", "exprt"), "expert"),
        (("--bot", "random") * 5, "at most 4"),
        (("--record", "PiratePete.txt"), "an input"),
    ],
)
def test_bad_options_are_refused_before_any_question(tmp_path, monkeypatch, options, cause):
    monkeypatch.chdir(tmp_path)
    result = CliRunner().invoke(app, ["pirate", *options], input=TWO_PLAYERS)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_four_bots_need_no_answers_and_the_game_no_graphics_or_array_library(pirate):
    result = pirate(*("--bot", "expert") * 4, env={"PYTHONVERBOSE": "1"})
    assert spoken(result.stdout)[-1].startswith("Shiver")
    loaded = set(re.findall(r"^import '(\w+)", result.stderr, re.MULTILINE))
    assert "rich" in loaded
    assert not loaded & {"pygame", "numpy", "numba"}
