import itertools

from PIL import Image, ImageSequence

from huntbox.core.replay import Replay
from huntbox.display.canvas import blank_canvas
from huntbox.display.export import write_gif, write_png
from huntbox.display.gif import GifWriter
from huntbox.drawing.box import Box
from huntbox.drawing.input import Click, Key
from huntbox.drawing.pan_zoom import PanZoom
from huntbox.drawing.replay_screen import ReplayScreen
from huntbox.drawing.timeline import Timeline
from tests.support.counting import COUNTING, Counting, CountingStage, session_after


def replay_of(steps, goal=10**9):
    return Replay(COUNTING, session_after(*[1] * steps, goal=goal).recording())


def bar(frame):
    row = frame.convert("RGB").crop((0, 0, frame.width, 1))
    return {colour: count for count, colour in row.getcolors()}.get((255, 255, 255), 0)


def test_a_jump_in_a_prepared_recording_replays_only_a_few_steps(monkeypatch):
    timeline = Timeline(replay_of(20_000))
    timeline.work(lambda: True)
    calls, step = itertools.count(), Counting.step
    monkeypatch.setattr(Counting, "step", lambda *given: (next(calls), step(*given))[1])
    for goal in 19_999, 7, 12_345, 0:
        timeline.seek(goal)
        timeline.work(lambda: True)
        assert (timeline.replay.match.total, timeline.is_seeking) == (goal, False)
    assert next(calls) < 80


def test_a_jump_beyond_what_is_prepared_arrives_in_slices():
    timeline = Timeline(replay_of(500))
    timeline.seek(9999)
    slices = 0
    while timeline.is_seeking:
        timeline.work(iter([True] * 50 + [False] * 2).__next__)
        slices += 1
    assert timeline.replay.match.total == 500
    assert slices > 5


def test_the_timeline_is_dragged_and_stepped():
    replay = replay_of(200)
    stage = CountingStage(replay.match)
    screen = ReplayScreen(stage, replay)

    def shown():
        for _ in range(30):
            screen.update(0)
        return stage.total

    screen.draw(blank_canvas(800, 400))
    screen.on_press(Click(30 + 348j))
    screen.on_move(5000 + 0j)
    assert shown() == 200
    screen.on_release(Click(0j))
    screen.on_move(0j)
    for key, total in (",", 199), ("left", 149), (".", 150), ("home", 0):
        screen.on_key(Key(key))
        assert shown() == total


def test_a_stage_with_a_camera_is_zoomed_and_panned():
    replay = replay_of(10)
    stage = CountingStage(replay.match)
    pan_zoom = stage.pan_zoom = PanZoom(800, 300, 10)
    stage.painting_time, stage.key_help = 1.0, ()
    stage.on_key = stage.is_on_map = stage.look_by_map = lambda _: False
    pan_zoom.fit(Box(0, 0, 800, 300), 1)
    screen = ReplayScreen(stage, replay)
    screen.pointer = 400 + 150j
    screen.on_wheel(4)
    assert pan_zoom.camera.seen.width < 600
    held = pan_zoom.camera.to_world(400 + 150j)
    screen.on_press(Click(400 + 150j))
    screen.on_move(430 + 160j)
    screen.on_release(Click(430 + 160j))
    screen.on_move(0j)
    assert abs(pan_zoom.camera.to_pixels(held) - (430 + 160j)) < 1


def test_a_gif_shows_every_step_and_then_the_ending(tmp_path):
    replay = replay_of(10, goal=10)
    write_gif(CountingStage(replay.match), replay, 10, tmp_path / "film.gif", 200, 2)
    with Image.open(tmp_path / "film.gif") as film:
        assert film.info["loop"] == 0
        assert [bar(frame) for frame in ImageSequence.Iterator(film)] == [*range(10), *[10] * 16]


def test_a_png_shows_the_step_asked_for(tmp_path):
    replay = replay_of(90)
    write_png(CountingStage(replay.match), replay, 70, tmp_path / "still.png", None)
    with Image.open(tmp_path / "still.png") as still:
        assert (still.size, bar(still)) == ((200, 100), 70)


def test_a_gif_skips_a_faint_change_but_leaves_no_trail_of_it(tmp_path):
    with (tmp_path / "film.gif").open("wb") as file:
        gif = GifWriter(file, 50)
        for grey in 100, 105, 105:
            gif.add(Image.new("RGB", (4, 4), (grey,) * 3))
        gif.finish()
    with Image.open(tmp_path / "film.gif") as film:
        shown = [frame.convert("L").getpixel((2, 2)) for frame in ImageSequence.Iterator(film)]
    assert shown == [100, 100, 105]
