"""Finding bots in folders, and naming them."""

from pathlib import Path

import pytest

from huntbox.arena.entrants import MOST_BOTS, fingerprint, gather_entrants, with_code
from huntbox.core.errors import BadInput
from tests.arena.toy import TOY
from tests.support.processes import needs_posix

ACT = "def act(view): return 1"


@pytest.fixture(autouse=True)
def in_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def names(*words):
    return [entrant.name for entrant in gather_entrants(TOY, words)]


def test_a_file_is_named_by_its_stem_and_by_its_folder_where_stems_collide(write_bot):
    for path in "ann/bot.py", "bob/bot.py", "cy/clever.py", "a/x/main.py", "b/x/main.py":
        write_bot(ACT, f"class/{path}")
    write_bot(ACT, "class/random.py")
    expected = ["a/x/main", "ann/bot", "b/x/main", "bob/bot", "class/random", "clever", "random"]
    assert names("class", "random") == names("random", "class/") == expected


def test_copies_are_numbered(write_bot):
    write_bot(ACT), write_bot(ACT, "bot#2.py")
    found = names("bot.py", "./bot.py", "bot#2.py", "random", "random")
    assert found == ["bot", "bot#2", "bot#3", "random", "random#2"]


def test_a_folder_enters_broken_bots_but_not_helpers_or_clutter(write_bot):
    write_bot(f"import maths, base\n{ACT}", "class/ann.py")
    write_bot("def double(x): return 2 * x", "class/maths.py")
    write_bot(ACT, "class/base.py")
    write_bot("def act(", "class/broken.py")
    for path in "_draft.py", ".git/hook.py", "env/pyvenv.cfg", "env/lib/six.py", "cy.rb":
        write_bot(ACT, f"class/{path}")
    assert names("class") == ["ann", "base", "broken"]


def test_a_broken_bot_is_entered_though_its_tests_or_its_launcher_import_it(write_bot):
    write_bot("def Act(view): pass", "class/ann.py")
    write_bot("from ann import act", "class/test_ann.py")
    write_bot("def act(view)", "class/bob.py")
    write_bot(f"import bob\n{ACT}", "class/test_pilot.py")
    assert names("class") == ["ann", "bob", "test_pilot"]


def test_all_that_may_be_somebody_s_entry_is_named_when_left_out(write_bot, capsys):
    write_bot(f"import maths\n{ACT}", "class/ann.py")
    left_out = "maths.py", "test_ann.py", "bob.py.txt", "cy.zip", "di.ipynb", "Ed.java"
    for path in *left_out, "notes.txt":
        write_bot("x = 1", f"class/{path}")
    assert names("class") == ["ann"]
    told = capsys.readouterr().err
    assert all(path in told for path in left_out)
    assert "notes.txt" not in told


@pytest.mark.parametrize(
    ("path", "listed", "reason"),
    [
        ("_max.py", "_max.py", "begins with _"),
        (".max.py", ".max.py", "or a dot"),
        ("_max/bot.py", "_max", "begins with _"),
        ("max/__init__.py", "max/__init__.py", "begins with _"),
        ("max.go", "max.go", "not a .py file"),
        ("max", "max", "not a .py file"),
        ("max.py (1)", "max.py (1)", "not a .py file"),
        ("max.txt", "max.txt", "not a .py file"),
        ("max/screenshot.png", "max", "no bot in it"),
        ("env/bot.py", "env/bot.py", "virtual environment"),
    ],
)
def test_a_possible_bot_is_listed_with_the_reason(write_bot, capsys, path, listed, reason):
    clutter = "._ann.py", "__MACOSX/ann.py", ".git/hook.py", "env/pyvenv.cfg", "env/lib/six.py"
    for name in "ann.py", "weights.pkl", *clutter, path:
        write_bot(ACT, f"class/{name}")
    assert names("class") == ["ann"]
    (line,) = capsys.readouterr().err.splitlines()
    assert reason in line
    assert line.endswith(f"): {Path('class', listed)}")


@needs_posix
def test_links_that_are_not_followed_are_listed(write_bot, capsys):
    write_bot(ACT, "class/ann.py"), write_bot(ACT, "home/bob/bot.py")
    Path("class/bob").symlink_to("../home/bob")
    Path("class/cy.py").symlink_to("gone.py")
    assert names("class") == ["ann"]
    link, broken = capsys.readouterr().err.splitlines()
    assert link.endswith("name it in the command): class/bob")
    assert broken.endswith("cannot be opened): class/cy.py")


def test_every_student_is_listed_unless_the_command_enters_them(write_bot, capsys):
    archives = [f"student{number}.zip" for number in range(30)]
    for name in "ann.py", "_max.py", *archives:
        write_bot(ACT, f"class/{name}")
    assert names("class", "class/_max.py") == ["_max", "ann"]
    told = capsys.readouterr().err
    assert all(name in told for name in archives)
    assert "_max" not in told


def test_an_empty_folder_or_too_many_bots_are_refused():
    Path("empty").mkdir()
    with pytest.raises(BadInput, match="no Python bots"):
        names("empty")
    with pytest.raises(BadInput, match=f"more than {MOST_BOTS}"):
        names(*["random"] * (MOST_BOTS + 1))


def test_a_bot_s_code_and_fingerprint_include_what_it_imports(write_bot):
    write_bot(f"import json, first\n{ACT}")
    write_bot("from tools.deep import x", "first.py")
    write_bot("x = 1", "tools/deep.py")
    write_bot(ACT, "rival.py"), write_bot(ACT, "json.py")
    (entrant,) = gather_entrants(TOY, ["bot.py"])
    assert list(with_code(TOY, entrant).files) == ["bot.py", "first.py", "tools/deep.py"]
    before = fingerprint(TOY, entrant)
    write_bot("changed = True", "rival.py")
    assert fingerprint(TOY, entrant) == before
    write_bot("x = 2", "tools/deep.py")
    assert fingerprint(TOY, entrant) != before
