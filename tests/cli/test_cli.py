import os
import re
import subprocess
import sys

import pytest

from huntbox.cli import catalogue
from tests.support.command import assert_refused, command_line


def test_the_version_is_shown(huntbox):
    assert re.fullmatch(r"huntbox \d+\.\d+\.\d+\n", huntbox("--version").stdout)


def test_help_names_every_command_and_gives_examples(huntbox):
    page = huntbox("--help").stdout
    for word in (*catalogue.GAMES, "resume", "replay", "bot", "arena", "Examples"):
        assert word in page


def test_an_unknown_command_is_a_usage_error(huntbox):
    result = huntbox("tome")
    assert (result.returncode, "tome" in result.stderr) == (2, True)


def test_the_menu_asks_again_and_starts_the_choice(huntbox):
    items = [item for name in catalogue.GAMES for item in catalogue.plugin_named(name).menu]
    number = 1 + [item.arguments for item in items].index(("pirate", "--bury"))
    result = huntbox(input=f"99\n{number}\n2\nAnn Lee\n30\nBo Park\n12\nA1\nquit\n")
    assert "not on the menu" in result.stdout
    assert "Resume" not in result.stdout
    assert "Argh..Pirate Ann…" in result.stdout

    again = huntbox(input=f"{len(items) + 1}\nquit\n")
    assert "Resume Pirate Pete" in again.stdout
    assert "Argh..Pirate Bo…" in again.stdout


def test_the_menu_keeps_its_numbers_and_can_be_left(huntbox):
    result = huntbox(input="q\n")
    assert result.returncode == 0
    assert " 8  One ladybird and her food" in result.stdout
    assert_refused(huntbox(), "input ended", status=1)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports a closed pipe differently")
@pytest.mark.parametrize("arguments", [(), ("tomb", "run", "--seed", "1")])
def test_a_closed_pipe_gets_one_message(arguments, tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run(
        command_line(*arguments),
        input="",
        stdout=writer,
        stderr=subprocess.PIPE,
        text=True,
        cwd=tmp_path,
    )
    os.close(writer)
    assert_refused(result, "closed the pipe")
    assert "Exception" not in result.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs preexec_fn")
@pytest.mark.parametrize("stream", [0, 1])
def test_a_closed_stream_is_an_empty_one(stream):
    result = subprocess.run(
        command_line(),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        preexec_fn=lambda: os.close(stream),
    )
    assert_refused(result, "input ended", status=1)
