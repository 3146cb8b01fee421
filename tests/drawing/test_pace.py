import pytest

from huntbox.drawing import pace as pace_module
from huntbox.drawing.pace import Pace


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    monkeypatch.setattr(pace_module, "_STEPPING_TIME", 1e9)


def steps_in(pace, frames, seconds, most=10_000):
    steps = []
    for _ in range(frames):
        pace.run(seconds, lambda: steps.append(1), lambda: len(steps) < most)
    return len(steps)


@pytest.mark.parametrize("rate", [10, 30, 60, 144])
def test_the_game_runs_at_one_speed_at_any_frame_rate(rate):
    assert steps_in(Pace(30), 10 * rate, 1 / rate) in (300, 301)


def test_a_stall_is_not_caught_up():
    assert steps_in(Pace(30), 1, 60) == 8


def test_pause_step_and_speed():
    pace = Pace(8)
    pace.on_key("space")
    assert steps_in(pace, 8, 0.125) == 0
    pace.on_key(".")
    assert (steps_in(pace, 8, 0.125), pace.blend) == (1, 1)
    pace.on_key("space")
    pace.on_key("+")
    assert (steps_in(pace, 8, 0.125), pace.label) == (16, "2×")
    for _ in range(20):
        pace.on_key("+")
    assert (steps_in(pace, 1, 0.001, most=500), pace.label) == (500, "flat out")


def test_time_goes_on_after_the_last_step():
    pace = Pace(8)
    steps_in(pace, 8, 0.125, most=2)
    assert pace.blend == 7
