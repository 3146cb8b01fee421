"""The real command: in a real window, with no display, and without NumPy."""

import json
import sys

import pytest
from PIL import Image

from huntbox.drawing.colours import GOLD, PAPER
from huntbox.storage.saves import automatic_saves
from tests.support.command import assert_refused, wait_for

SAVED = "The garden is saved. To carry on: huntbox resume\n"
SMALL_MEADOW = "garden.width=1200 garden.height=800 ladybirds.count=20 birds.count=2"


def changes_in(path):
    return [change for _, change in json.loads(path.read_text())["interventions"]]


def wait_for_the_garden(desktop):
    def is_green():
        red, green, blue = desktop.screenshot().resize((9, 9), Image.BOX).getpixel((4, 4))
        return green > max(red, blue) + 15

    wait_for(is_green, "the garden")


def without_numpy(folder):
    """Return an environment in which the extra `fast` seems not to be installed."""
    (folder / "bare").mkdir()
    hiding = "import sys\nsys.modules['numpy'] = sys.modules['numba'] = None\n"
    (folder / "bare" / "sitecustomize.py").write_text(hiding)
    return {"PYTHONPATH": str(folder / "bare")}


def test_a_garden_is_changed_recorded_saved_and_resumed(desktop, huntbox, tmp_path):
    record = tmp_path / "game.json"
    desktop.open("garden", "watch", "--seed", 1, "--record", record)
    wait_for_the_garden(desktop)
    desktop.press("space")
    for _ in range(2):
        desktop.click(240, 180)
    desktop.xdotool("keydown", "ctrl", "click", 1, "keyup", "ctrl")
    desktop.press("b")
    whole = desktop.screenshot().crop((0, 400, 100, 500))
    desktop.click(700, 400, button=4)
    wait_for(lambda: desktop.screenshot().crop((0, 400, 100, 500)) != whole, "the zoom")
    result = desktop.finish()
    assert (result.returncode, result.stderr) == (0, SAVED)
    assert [c["do"] for c in changes_in(record)] == ["drop", "enlarge", "remove", "release"]

    desktop.open("resume")
    wait_for_the_garden(desktop)
    desktop.press("a")
    result = desktop.finish()
    assert (result.returncode, result.stderr) == (0, SAVED)
    (save,) = automatic_saves()
    assert changes_in(save)[:-1] == changes_in(record)
    assert huntbox("replay", save, "--verify").returncode == 0


def test_a_meadow_needs_no_numpy_and_its_sliders_work(desktop, tmp_path):
    sets = [part for change in SMALL_MEADOW.split() for part in ("--set", change)]
    record, env = tmp_path / "game.json", without_numpy(tmp_path)
    desktop.open("garden", "watch", "meadow", *sets, "--seed", 1, "--record", record, env=env)
    wait_for_the_garden(desktop)
    image = desktop.screenshot()
    x = image.width - 304  # inside the first tab, and where each slider's gold track begins
    column = range(image.height)
    desktop.click(image.width - 50, next(y for y in column if image.getpixel((x, y)) == PAPER) + 9)

    def track():
        image = desktop.screenshot()
        return next((y for y in column if image.getpixel((x, y)) == GOLD), None)

    wait_for(track, "the sliders")
    y = track()
    desktop.drag((x + 20, y), (x - 40, y))
    desktop.resize(480, 360)
    wait_for_the_garden(desktop)
    result = desktop.finish()
    assert (result.returncode, result.stderr) == (0, SAVED)
    (change,) = changes_in(record)
    assert change == {"do": "set", "key": "aphids.hatching", "value": 0}


def test_a_snapshot_of_a_whole_meadow_needs_no_display_and_no_numpy(huntbox, tmp_path):
    options = "--ticks", 2, "--seed", 1, "--snapshot", "meadow.png"
    assert huntbox("garden", "run", "meadow", *options, env=without_numpy(tmp_path)).returncode == 0
    red, green, _ = Image.open(tmp_path / "meadow.png").split()
    assert sum(r > g + 130 for r, g in zip(red.tobytes(), green.tobytes(), strict=True)) > 1000


def test_with_no_display_it_names_the_command_that_needs_none(huntbox):
    if sys.platform != "linux":
        pytest.skip("only on Linux can the display be taken away")
    assert_refused(huntbox("garden"), "no display", "huntbox garden run")
    assert not automatic_saves()
