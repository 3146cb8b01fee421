"""Real windows, on other countries' keyboard layouts."""

import json
import shutil
import subprocess
from functools import partial
from pathlib import Path

import pytest

from huntbox.tomb.files.level_file import read_level
from tests.support.command import wait_for

# X's code for each key, by what a US keyboard has in that place.
ROWS = {10: "1234567890-=", 24: "qwertyuiop[]", 38: "asdfghjkl;'", 52: "zxcvbnm,./"}
CODES = {key: code for first, row in ROWS.items() for code, key in enumerate(row, first)}
CODES |= {"ctrl": 37, "shift": 50, "enter": 36, "esc": 9}


@pytest.fixture
def use_layout(display, tmp_path, monkeypatch):
    if not shutil.which("setxkbmap"):
        pytest.skip("setxkbmap is not installed, so the keyboard's layout cannot be changed")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")

    def use(layout):
        subprocess.run(["setxkbmap", "-display", display, "-variant", "", layout], check=True)

    yield use
    use("us")


def press(desktop, chords):
    """Press keys by their places, as in `ctrl+z 2`."""
    for chord in chords.split():
        desktop.press("+".join(str(CODES[key]) for key in chord.split("+")))


def recorded(part):
    path = Path("game.json")
    return [entry for _, entry in json.loads(path.read_text())[part]] if path.exists() else []


@pytest.mark.parametrize(("layout", "pause"), [("fr", "p"), ("ru", "p"), ("us(colemak)", "r")])
def test_the_keys_in_the_places_of_w_a_s_d_walk(desktop, use_layout, layout, pause):
    """Colemak has R, for retry, in the place of S."""
    use_layout(layout)
    Path("open.csv").write_text("Player,500,400,3\nZombie,50,50\nTreasure,950,700\n")
    desktop.open("tomb", "play", "open.csv", "--record", "game.json")

    def walks(key, way):
        desktop.xdotool("key", CODES[key], "sleep", 0.1, "key", CODES[pause])  # Pausing saves.
        return [{"walk": way}] in recorded("actions")

    for key, way in {"w": [0, -1], "a": [-1, 0], "s": [0, 1], "d": [1, 0]}.items():
        wait_for(partial(walks, key, way), f"a step with {key}")
    assert desktop.finish().returncode == 0 and not Path("game-2.json").exists()


@pytest.mark.parametrize(
    ("layout", "undo", "more", "all_keys", "file"),
    [
        ("fr", "ctrl+w", "shift+=", "shift+m", "qàm.csv"),
        ("ru", "ctrl+z", "shift+=", "shift+7", "ф0ж.csv"),
        ("de", "ctrl+y", "]", "shift+-", "a0ö.csv"),
    ],
)
def test_the_editors_shortcuts_work_and_a_name_is_typed(
    desktop, use_layout, layout, undo, more, all_keys, file
):
    use_layout(layout)
    desktop.open("tomb", "edit", "new.csv")
    press(desktop, "2")
    for x in 400, 600:
        desktop.click(x, 400)
    # Esc closes the list of keys. If that had not opened, Esc would ask about unsaved work.
    press(desktop, f"{undo} {all_keys} esc {more} shift+s a 0 ; enter")
    wait_for(Path(file).exists, "the saved level")
    level = read_level(Path(file))
    assert (level.energy, len(level.sandwiches), level.zombies) == (4, 1, ())
