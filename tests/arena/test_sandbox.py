"""`--sandbox`, tried with files and a loopback server of the test's own."""

import json
import socket
import sys
from pathlib import Path

import pytest

from huntbox.programs import sandbox
from tests.arena.test_classes import java
from tests.arena.test_commands import LONG_TIMES
from tests.arena.test_tournament import rows
from tests.support.command import assert_refused
from tests.support.submissions import lay_out, needs_java, needs_node, needs_sandbox

PROBE = """
import json, os, socket, sys
from pathlib import Path

def works(attempt):
    try:
        attempt()
    except OSError:
        return False
    return True

top = Path({top!r})
works((top / "left.txt").touch)
print(json.dumps({{
    "own data": works(Path(__file__).with_name("weights.txt").read_text),
    "private file": works((top / "private.txt").read_text),
    "rival": works((top / "class/bob/bot.py").read_text),
    "server": works(lambda: socket.create_connection(("127.0.0.1", {port}), 5).close()),
    "variable": "PRIVATE_WORD" in os.environ,
}}), file=sys.stderr)

def act(view): return view["legal"][0]

if __name__ == "__main__":
    for line in sys.stdin: print(json.dumps({{"action": act(json.loads(line))}}), flush=True)
"""
FIRST = "def act(view): return view.legal[0]"
ONE_ROUND = ("--rounds", 1, "--jobs", 1, "--out", "out", *LONG_TIMES)


def faults(folder):
    return {row["bot"]: row["faults"] for row in rows(folder / "out/standings.csv")}


@needs_sandbox
@pytest.mark.parametrize("is_sandboxed", [False, True], ids=["open", "sandboxed"])
@pytest.mark.parametrize("kind", ["class", "file", "command"])
def test_a_bot_reaches_only_its_own_files(run_here, tmp_path, monkeypatch, kind, is_sandboxed):
    monkeypatch.setenv("PRIVATE_WORD", "1")
    bots = {
        "class": ["class"],
        "file": ["class/ann/bot.py", "random"],
        "command": [f"cmd:{sys.executable} class/ann/bot.py", "random"],
    }
    with socket.create_server(("127.0.0.1", 0)) as server:
        probe = PROBE.format(top=str(tmp_path), port=server.getsockname()[1])
        lay_out(
            tmp_path / "class", {"ann/bot.py": probe, "ann/weights.txt": "1", "bob/bot.py": FIRST}
        )
        lay_out(tmp_path, {"private.txt": "1"})
        run_here("arena", "pirate", *bots[kind], *ONE_ROUND, *["--sandbox"] * is_sandboxed)
    assert set(faults(tmp_path).values()) == {"0"}
    reached = json.loads(next(tmp_path.glob("out/recordings/*.log")).read_text())
    assert reached.pop("own data") == (kind == "class" or not is_sandboxed)
    assert set(reached.values()) == {not is_sandboxed}
    assert (tmp_path / "left.txt").exists() != is_sandboxed


@needs_sandbox
@needs_java
@needs_node
def test_java_and_javascript_build_and_play_in_it(run_here, tmp_path):
    private = lay_out(tmp_path, {"private.txt": "1"}) / "private.txt"
    answer = f'new java.io.File("{private}").exists() ? null : view.get("legal").get(0)'
    script = f"""const seen = require("fs").existsSync("{private}");
        require("readline").createInterface({{input: process.stdin}}).on("line",
        line => console.log(JSON.stringify({{action: seen || JSON.parse(line).legal[0]}})));"""
    lay_out(Path("class"), {"ann/Bot.java": java(f"return {answer};"), "bob/bot.js": script})
    run_here("arena", "pirate", "class", "--sandbox", *ONE_ROUND)
    assert faults(tmp_path) == {"ann": "0", "bob": "0"}
    assert_refused(run_here("arena", "pirate", "class", *ONE_ROUND), "sandbox has been left out")


@needs_sandbox
def test_a_late_bot_in_it_is_told_where_it_was(run_here, write_bot):
    write_bot("import time\ndef act(view):\n    time.sleep(60)")
    result = run_here("bot", "check", "pirate", "bot.py", "--sandbox", "--move-time", 0.2)
    assert 'File "bot.py", line 3, in act' in result.stdout


def test_no_bot_runs_if_there_is_no_sandbox(run_here, write_bot, monkeypatch, tmp_path):
    monkeypatch.setattr(sandbox, "sandbox_problem", lambda: "it needs Linux")
    write_bot("open('ran', 'w')")
    assert_refused(run_here("arena", "pirate", "bot.py", "random", "--sandbox"), "it needs Linux")
    assert not (tmp_path / "ran").exists()


@needs_sandbox
def test_a_loose_file_gets_its_helper_and_not_a_rival(run_here, tmp_path):
    files = {"ann.py": f"import tools\n{FIRST}", "tools.py": "", "bob.py": "from ann import act"}
    lay_out(tmp_path / "class", files)
    run_here("arena", "pirate", "class", *ONE_ROUND, "--sandbox")
    assert faults(tmp_path) == {"ann": "0", "bob": "2"}
