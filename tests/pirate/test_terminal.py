"""The real command in a pseudo-terminal."""

import json
import re
import signal

import pytest

from huntbox.core.chance import derived_seed
from huntbox.pirate.rules.square import SQUARES
from tests.pirate.matches import seed_for
from tests.support.command import wait_for
from tests.support.processes import is_waiting

pexpect = pytest.importorskip("pexpect")
OFFER = "same crew (yes or no)?"
COLOUR = re.compile(r"\x1b\[[\d;]*[34]8;5;")


def answer(terminal, *exchanges):
    """Wait for each question, type its answer, and return all that was shown."""
    shown = ""
    for question, reply in exchanges:
        terminal.expect_exact(question)
        shown += terminal.before + question
        terminal.sendline(reply)
    return shown


def finish(terminal):
    terminal.expect(pexpect.EOF)
    terminal.close()
    return terminal.before


@pytest.fixture
def after_one_dig(huntbox):
    """Start a game against a bot, and stop at Ann's second turn."""

    def start(*options, **how):
        (huntbox.folder / "PiratePete.txt").write_text("H2\nE4\n")
        arguments = ("--seed", seed_for(4, 5), "--bot", "random", *options)
        terminal = huntbox.in_terminal("pirate", *arguments, **how)
        setup = ("play (1 to 3)?", "1"), ("name?", "Ann Lee"), ("age?", "30")
        shown = answer(terminal, *setup, ("dig?", "H2"))
        terminal.expect_exact("dig?")
        # Python's readline misses a signal that comes between its prompt and its wait for a key.
        wait_for(lambda: is_waiting(terminal.pid), "the game to wait for a key")
        return terminal, shown + terminal.before

    return start


def test_a_game_is_played_in_colour_and_replayed_a_move_at_a_time(after_one_dig, huntbox):
    terminal, shown = after_one_dig("--record", "game.json", env={"LC_ALL": ""})
    assert COLOUR.search(shown)
    assert "▄" in shown
    terminal.sendline("E4")
    assert "Ann Lee won the game" in answer(terminal, (OFFER, "no"))
    finish(terminal)
    assert terminal.exitstatus == 0

    replay = huntbox.in_terminal("replay", "game.json")
    assert "H2" not in answer(replay, ("Move 1 of 3", ""))
    assert "H2" in answer(replay, ("Move 2 of 3", "all"))
    assert "Ann Lee won the game" in finish(replay)


def test_no_color_leaves_no_colour_and_an_ascii_pete(after_one_dig):
    _, shown = after_one_dig(env={"NO_COLOR": "1"})
    assert not COLOUR.search(shown)
    assert "▄" not in shown
    assert "(#)" in shown


def test_ctrl_c_leaves_with_one_line(after_one_dig):
    terminal, _ = after_one_dig()
    terminal.sendintr()
    [line] = finish(terminal).replace("^C", "").strip().splitlines()
    assert "huntbox resume" in line
    assert terminal.exitstatus == 130


@pytest.mark.parametrize("name", ["SIGHUP", "SIGKILL"])
def test_a_killed_game_loses_no_move(after_one_dig, huntbox, name):
    terminal, _ = after_one_dig()
    terminal.kill(getattr(signal, name))
    assert "Traceback" not in finish(terminal)
    assert "Ann Lee won the game" in huntbox("resume", input="E4\n").stdout


@pytest.mark.parametrize(("rules", "height"), [("classic", 24), ("captain", 24), ("captain", 36)])
def test_the_first_turn_shows_the_whole_map_and_the_rules_once(huntbox, rules, height):
    bots = ("--bot", "random") * 3  # Four players make the tallest board.
    terminal = huntbox.in_terminal("pirate", "--bury", "--rules", rules, *bots, size=(height, 80))
    shown = answer(terminal, ("play", "1"), ("name?", "Ann Lee"), ("age?", "30"), ("dig?", "quit"))
    rows = re.sub(r"\x1b\[[\d;?]*[a-z]", "", shown).split("\r\n")[-height:]
    assert max(map(len, rows)) < 80
    for words in "A  B  C", "You start with", "only once", "miss (your|every) turn", "on a tie":
        assert len(re.findall(words, "\n".join(rows))) == 1, words


def dig_to_the_end(terminal):
    """Try the squares in order until the game ends, and return its last words without colour."""
    for square in SQUARES:
        if terminal.expect_exact(["dig?", OFFER]):
            break
        terminal.sendline(square)
    return re.sub(r"\x1b\[[\d;?]*[a-z]", "", terminal.before)


def test_a_rematch_keeps_the_crew_and_every_file_and_its_tally_survives_resume(
    after_one_dig, huntbox, data_folder
):
    def read(name):
        return json.loads((huntbox.folder / name).read_text())

    (huntbox.folder / "game-2.json").write_text("[]")
    terminal, _ = after_one_dig("--record", "game.json", env={"NO_COLOR": "1"})
    terminal.sendline("E4")
    shown = answer(terminal, (OFFER, ""), (OFFER, "Y"), ("dig?", "quit"))
    assert re.search("Wins after 1 game.*Type yes or no.*Game 2.*buried 4", shown, re.DOTALL)
    assert "Recorded in game-3.json" in finish(terminal)
    first, second = read("game.json"), read("game-3.json")
    assert (first["finished"], first["notes"], read("game-2.json")) == (True, {}, [])
    assert (second["rules"], second["players"]) == ("classic", ["person", "random"])
    assert second["start"]["players"] == ["Ann Lee", "Bonny Barnacle"]
    assert second["start"]["treasures"] != first["start"]["treasures"]
    assert second["seed"] == derived_seed(first["seed"], "rematch")
    assert (huntbox.folder / "PiratePete.txt").read_text() == "H2\nE4\n"
    assert len(list(data_folder.rglob("*.json"))) == 1

    resumed = huntbox.in_terminal("resume", "game-3.json")
    ending = dig_to_the_end(resumed)
    assert "Standings: a draw" in ending
    assert "Wins after 2 games: Ann Lee 1, Bonny Barnacle (random) 0; 1 draw." in ending
    resumed.sendline("yes")
    assert "Game 3" in answer(resumed, ("dig?", "quit"))
    assert "`huntbox resume` carries on" in finish(resumed)
    assert (read("game-3.json")["finished"], read("game-3.json")["seed"]) == (True, second["seed"])
    assert len(list(data_folder.rglob("*.json"))) == 2


def test_a_bot_that_cannot_start_again_costs_neither_the_crew_nor_the_tally(huntbox, data_folder):
    (huntbox.folder / "PiratePete.txt").write_text("H2\n")
    bot = huntbox.folder / "mine.py"
    bot.write_text("def act(view):\n    return view.legal[0]\n")
    terminal = huntbox.in_terminal("pirate", "--bot", "mine.py", "--debug")
    answer(terminal, ("play", "1"), ("name?", "Ann Lee"), ("age?", "30"), ("dig?", "H2"))
    bot.write_text("def act(view:\n")
    answer(terminal, (OFFER, "yes"))
    terminal.expect_exact(OFFER)
    assert re.search("cannot begin.*SyntaxError.*after 1 game", terminal.before, re.DOTALL)
    wait_for(lambda: is_waiting(terminal.pid), "the game to wait for a key")
    terminal.sendeof()
    assert "input ended" not in finish(terminal)
    assert terminal.exitstatus == 0
    assert not list(data_folder.rglob("*.json"))


def test_bots_alone_are_offered_no_rematch(huntbox):
    (huntbox.folder / "PiratePete.txt").write_text("H2\nE4\n")
    (huntbox.folder / "mine.py").write_text("def act(view):\n    return ['H2', 'E4'][view.seat]\n")
    terminal = huntbox.in_terminal("pirate", *("--bot", "mine.py") * 4, "--debug")
    shown = finish(terminal)
    assert "won the game" in shown
    assert "Wins after" not in shown
