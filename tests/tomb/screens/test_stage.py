from dataclasses import replace

import pytest
from PIL import Image, ImageChops

from huntbox.core.errors import BadInput
from huntbox.display.canvas import PygameCanvas, blank_canvas
from huntbox.tomb.art.explorer import STRIDE_POSES, Emotion, ExplorerFigure
from huntbox.tomb.art.items import LID_POSES, ChestFigure, SandwichFigure
from huntbox.tomb.art.palette import BULLET_GREEN
from huntbox.tomb.art.zombie import FALL_POSES, SWAY_POSES, ZombieFigure
from huntbox.tomb.commands.pictures import read_pictures
from huntbox.tomb.game import GAME
from huntbox.tomb.level import Level
from huntbox.tomb.match import TombMatch
from huntbox.tomb.rules.events import Hit
from huntbox.tomb.screens.animator import Animator
from huntbox.tomb.screens.cameras import FIELD, camera_over, fixed_camera
from huntbox.tomb.screens.pictures import EntityKind
from huntbox.tomb.screens.stage import TombStage
from tests.tomb.screens.screen_driver import CORRIDOR

RIGHT = [{"walk": [1, 0]}]
SPREAD = Level(100 + 400j, 3, 800 + 600j, (600 + 300j,), (300 + 650j,))


def picture(stage, blend=1.0, size=(1024, 768)):
    canvas = blank_canvas(*size)
    stage.draw(canvas, blend)
    return canvas.image()


def first_frame(level):
    return picture(TombStage(TombMatch(level), read_pictures(), 6))


def changed_box(first, second):
    return ImageChops.difference(first, second).getbbox()


def figure_of(kind, entities):
    return next(entity.figure for entity in entities if entity.kind is kind)


@pytest.mark.parametrize(
    "figure", [ExplorerFigure(), ZombieFigure(), SandwichFigure(), ChestFigure()], ids=type
)
def test_art_is_centred_on_its_position(figure):
    surface, anchor = PygameCanvas.sprites.upright(figure, 1)
    assert abs(complex(*surface.size) / 2 - anchor) < 8


def test_no_pose_is_cut_off_by_its_radius():
    figures = [ZombieFigure(fall=fall) for fall in range(FALL_POSES + 1)]
    figures += [ExplorerFigure(emotion=emotion) for emotion in Emotion] + [ChestFigure(LID_POSES)]
    for figure in figures:
        surface, anchor = PygameCanvas.sprites.upright(figure, 1)
        far = complex(*surface.size) - anchor
        assert max(anchor.real, anchor.imag, far.real, far.imag) <= figure.radius, figure


def test_a_thing_is_drawn_at_its_place_in_the_field():
    without = first_frame(replace(SPREAD, sandwiches=()))
    left, top, right, bottom = changed_box(first_frame(SPREAD), without)
    assert abs(complex(left + right, top + bottom) / 2 - (300 + 650j)) < 5


def test_energy_is_written_from_20_760():
    first, second = first_frame(replace(SPREAD, energy=4)), first_frame(replace(SPREAD, energy=7))
    assert abs(changed_box(first, second)[3] - 761) <= 2
    words = first.crop((0, 730, 200, 768)).convert("L").point(lambda grey: 255 * (grey > 200))
    assert abs(words.getbbox()[0] - 21) <= 2


def test_the_bullet_is_a_green_dot_that_glides_between_ticks():
    match = TombMatch(replace(CORRIDOR, start=160 + 400j))
    stage = TombStage(match, read_pictures(), 6)
    for _ in range(3):
        stage.advance(match.step([{}]))
    assert match.scene().bullet.position == 235 + 400j
    for blend, x in (0.2, 215), (0.6, 225), (1, 235):
        assert picture(stage, blend).getpixel((x + 2, 402)) == BULLET_GREEN
        assert picture(stage, blend).getpixel((x + 9, 400)) != BULLET_GREEN


def test_the_explorer_walks_zombies_sway_and_fall_and_the_chest_opens():
    match = TombMatch(CORRIDOR)
    animator, strides, sways, falls = Animator(match.scene(), (), 6), set(), set(), []
    while not match.is_over:
        events = match.step(RIGHT)
        animator.advance(match.scene(), events)
        if any(isinstance(event, Hit) for event in events):
            assert not list(animator.corpses(0.9)), "it stands until the bullet arrives"
        for blend in 0.3, 0.6, 0.9:
            entities = list(animator.entities(blend, 0))
            assert entities[-1].position == pytest.approx(match.position - 10 * (1 - blend))
            assert figure_of(EntityKind.TREASURE, entities) == ChestFigure(0)
            strides.add(entities[-1].figure.stride)
            sways |= {entity.figure.sway for entity in entities if entity.kind is EntityKind.ZOMBIE}
            falls += [corpse.figure.fall for corpse in animator.corpses(blend)]
    assert strides == set(range(STRIDE_POSES))
    assert len(sways) > SWAY_POSES / 2
    assert falls == sorted(falls) and falls[0] < 3 and falls[-1] == FALL_POSES
    assert figure_of(EntityKind.TREASURE, animator.entities(5, 0)) == ChestFigure(LID_POSES)


def test_most_of_the_picture_stays_still():
    match = TombMatch(SPREAD)
    stage = TombStage(match, read_pictures(), 6)
    before = picture(stage)
    stage.advance(match.step(RIGHT))
    changed = ImageChops.difference(before, picture(stage)).convert("L").histogram()[1:]
    assert 0 < sum(changed) < 1024 * 768 / 8


@pytest.mark.parametrize("rules", GAME.rules)
def test_drawing_at_any_size_changes_no_result(rules):
    match, twin = (GAME.begin(rules, GAME.deal(rules, 1, 5), 5) for _ in range(2))
    stage, bot = TombStage(match, read_pictures(), 20), GAME.bots["autopilot"](0)
    while not match.is_over:
        action = bot.act(match.view(0))
        twin.step([action])
        stage.advance(match.step([action]))
        if match.ticks % 9 == 0:
            picture(stage, 0.5, (120, 100))
    for size in (1, 1), (400, 7):
        picture(stage, 30, size)
    assert match.state() == twin.state()


def test_a_jump_shows_dead_zombies_where_they_lie():
    match = TombMatch(CORRIDOR)
    stage = TombStage(match, read_pictures(), 6)
    while match.scene().zombies:
        match.step(RIGHT)
    stage.jump(match)
    with_corpse = picture(stage)
    match.dead_zombies = lambda: ()
    stage.jump(match)
    left, top, right, bottom = changed_box(with_corpse, picture(stage))
    assert left < 300 < right and top < 410 < bottom


def test_rows_off_the_field_are_brought_into_view():
    level = replace(SPREAD, zombies=(-300 - 90j, 1400 + 900j))
    camera = fixed_camera(level)
    assert all(FIELD.inset(30).contains(camera.to_pixels(at)) for at in level.zombies)
    assert camera.to_world(camera.to_pixels(5 + 7j)) == pytest.approx(5 + 7j)


def test_in_a_huge_tomb_the_camera_follows_the_explorer_and_signs_show_directions():
    level = Level(90_000 - 50_000j, 3, -90_000 - 50_000j)
    assert fixed_camera(level) is None
    assert camera_over(level.start).to_pixels(level.start) == FIELD.centre
    moved = replace(level, treasure=99_000 - 50_000j)
    left, _, right, _ = changed_box(first_frame(level), first_frame(moved))
    assert left < 80 and right > 940


def test_own_pictures_are_placed_by_their_top_left_corners(tmp_path):
    folder = tmp_path / "res" / "images"
    folder.mkdir(parents=True)
    colours = {kind: (40 * number, 9, 200) for number, kind in enumerate(EntityKind)}
    for kind, colour in colours.items():
        size = {EntityKind.BACKGROUND: (1024, 768), EntityKind.SHOT: (4, 4)}.get(kind, (30, 30))
        Image.new("RGB", size, colour).save(folder / f"{kind}.png")
    match = TombMatch(replace(SPREAD, start=460 + 300j))
    stage = TombStage(match, read_pictures(), 6)
    for _ in range(3):
        stage.advance(match.step([{}]))
    drawn = picture(stage)
    places = (460, 300), (600, 300), (300, 650), (800, 600), (535, 300)
    for kind, (x, y) in zip(list(EntityKind)[1:], places, strict=True):
        assert drawn.getpixel((x, y)) == colours[kind]
        left, above = drawn.getpixel((x - 1, y)), drawn.getpixel((x, y - 1))
        assert left == above == colours[EntityKind.BACKGROUND]


def test_one_picture_leaves_the_rest_of_our_art(tmp_path):
    Image.new("RGB", (30, 30), "red").save(tmp_path / "sandwich.png")
    own = picture(TombStage(TombMatch(SPREAD), read_pictures(tmp_path), 6))
    left, top, right, bottom = changed_box(own, first_frame(SPREAD))
    assert 260 < left < right < 340 and 610 < top < bottom < 690


def test_bad_pictures_are_refused(tmp_path):
    with pytest.raises(BadInput, match="not a folder"):
        read_pictures(tmp_path / "missing")
    with pytest.raises(BadInput, match=r"no picture.*player\.png"):
        read_pictures(tmp_path)
    (tmp_path / "zombie.png").write_text("not a picture")
    with pytest.raises(BadInput, match=r"zombie\.png.*not a readable picture"):
        read_pictures(tmp_path)
