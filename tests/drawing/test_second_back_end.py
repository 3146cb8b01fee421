"""The art and the screens need nothing but the protocols of `huntbox.drawing`."""

import json
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent


def test_both_games_draw_on_another_back_end_with_no_pygame_pillow_or_typer():
    names = "tomb-restless-1.json", "garden-nature-1-chase.json"
    recordings = [HERE.parent / "recordings" / name for name in names]
    command = [sys.executable, HERE / "counting_back_end.py", *recordings]
    result = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert result.returncode == 0, result.stderr
    modules, tomb, garden = json.loads(result.stdout)
    assert modules > 60
    assert {"fill_shapes", "glow", "shade", "stamp", "text"} <= set(tomb)
    assert {"fill_shapes", "join", "fill_clouds", "stamp_images", "text"} <= set(garden)
