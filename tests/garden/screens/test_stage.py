"""The whole picture: border, decorations, shrubs, events and notices."""

from itertools import combinations

import pytest
from PIL import ImageChops
from typer.testing import CliRunner

from huntbox.cli.main import app
from huntbox.display.canvas import blank_canvas
from huntbox.drawing.box import Box
from huntbox.garden.art.decoration_map import DecorationMap
from huntbox.garden.engine.choice import EngineName
from huntbox.garden.events import Event
from huntbox.garden.files.scenarios import load_scenario
from huntbox.garden.rules.kinds import APHIDS, BIRDS, LADYBIRDS, EventKind
from huntbox.garden.scene import Circle, Seat
from huntbox.garden.screens.captions import draw_tags_apart
from huntbox.garden.screens.stage import GardenStage
from huntbox.garden.sessions import open_garden
from tests.garden.screens.scenes import FakeMatch, animals, aphids, birds, changed, picture


def decorations_for(seed):
    return DecorationMap(FakeMatch(decor_seed=seed).scene()).decorations(Box(0, 0, 1200, 800))


def picture_with(**scene):
    return picture(GardenStage(FakeMatch(**scene)))


def is_timber(colour):
    red, green, blue = colour
    return red > green > blue


def count(mask):
    return mask.histogram()[255]


@pytest.mark.parametrize(
    ("size", "density"),
    [((622, 441), 0.5), ((480, 300), 1), ((1500, 330), 1), ((480, 900), 2), ((160, 113), 0.13)],
)
def test_twenty_pixels_of_border_show_on_each_side(size, density):
    stage = GardenStage(FakeMatch())
    image = picture(stage, 1.0, size, density)
    left, top, width, height = map(int, stage.camera.viewport)
    x, y = left + width // 2, top + height // 2
    assert min(left, top) >= 20
    for depth in range(1, 21):
        sides = (left - depth, y), (left + width - 1 + depth, y), (x, top - depth)
        assert all(is_timber(image.getpixel(p)) for p in (*sides, (x, top + height - 1 + depth)))
    assert not is_timber(image.getpixel((x, y)))
    assert width / height == pytest.approx(1.5, abs=0.03)


@pytest.mark.parametrize("size", [(1, 1), (30, 400), (64, 45)])
def test_a_canvas_too_small_for_a_garden_is_still_filled(size):
    image = picture(GardenStage(FakeMatch(ladybirds=animals({}))), 1.0, size, 0.05)
    assert image.getbbox() == (0, 0, *size)


def test_every_seed_has_its_own_decorations_of_at_least_four_kinds_and_some_sway():
    maps = [decorations_for(seed) for seed in range(30)]
    for decorations in maps:
        assert len({type(placed.figure) for placed in decorations}) >= 4
        assert any(placed.sways for placed in decorations)
    assert len({tuple(decorations) for decorations in maps}) == 30
    assert decorations_for(7) == maps[7]


def test_only_a_little_of_the_backdrop_moves():
    earlier, later = (picture_with(tick=tick) for tick in (0, 25))
    assert 200 < count(changed(earlier, later)) < 0.08 * 622 * 441


@pytest.mark.parametrize("size", [(322, 241), (922, 641), (640, 441)])
def test_after_a_resize_the_picture_is_that_of_a_new_window(size):
    stage = GardenStage(FakeMatch())
    picture(stage)
    fresh = picture(GardenStage(FakeMatch()), size=size)
    assert changed(picture(stage, size=size), fresh).getbbox() is None


def test_drawing_is_smooth_between_ticks():
    empty = picture_with()
    stage = GardenStage(FakeMatch(ladybirds=animals({"velocity_x": 20})))
    middle = (200, 150, 420, 330)
    lefts = [changed(empty, picture(stage, b)).crop(middle).getbbox()[0] for b in (0, 0.5, 1)]
    assert lefts[0] + 2 < lefts[1] < lefts[2] - 2


def test_a_shrub_almost_hides_a_ladybird():
    def redness(**scene):
        red, green, _ = picture_with(**scene).crop((296, 215, 326, 245)).split()
        return sum(r > g + 120 for r, g in zip(red.tobytes(), green.tobytes(), strict=True))

    assert redness(ladybirds=animals({})) > 100
    assert redness(ladybirds=animals({"hidden": 1}), shrubs=(Circle(600 + 400j, 90),)) == 0


def test_a_small_ladybird_in_a_crowd_still_shows_faintly_through_a_shrub():
    crowd = {"aphids": aphids(*[{"x": 20, "y": 20}] * 301), "shrubs": (Circle(200 + 150j, 70),)}
    crowd["birds"] = birds({"x": 350, "y": 50})
    ladybird = {"y": 150, "radius": 8, "size": 8, "hidden": 1}
    empty, hiding = (
        picture_with(width=400, height=300, ladybirds=ladybirds, **crowd)
        for ladybirds in (animals(ladybird | {"x": 20}), animals(ladybird | {"x": 200}))
    )
    reds = ImageChops.difference(empty, hiding).crop((290, 210, 330, 250)).getchannel("R")
    assert reds.getextrema()[1] > 40


def test_patches_and_shrubs_look_different():
    circle = (Circle(600 + 400j, 90),)
    patch, shrub = picture_with(patches=circle), picture_with(shrubs=circle)
    assert count(changed(patch, shrub).crop((286, 205, 336, 255))) > 2400


@pytest.mark.parametrize("density", [1, 2])
def test_zoomed_out_nothing_but_an_animal_is_bright(density):
    def brightest(**scene):
        stage = GardenStage(FakeMatch(**scene))
        image = picture(stage, 1.0, (600 * density, 440 * density), density)
        left, top, width, height = stage.camera.viewport
        return max(
            high for _, high in image.crop((left, top, left + width, top + height)).getextrema()
        )

    large = {"width": 1800, "height": 1200, "shrubs": (Circle(300 + 300j, 70),)}
    assert brightest(**large) < 170
    assert brightest(**large, ladybirds=animals({"radius": 14, "size": 14})) > 190
    assert brightest() > 220, "a small garden keeps its flowers"


def event(what, kind, position=600 + 400j):
    return Event(what, kind, 5, 0, position, 1 + 0j, 14, 0.2)


@pytest.mark.parametrize(
    ("what", "kind", "word"),
    [
        (EventKind.EATEN, LADYBIRDS, "eaten"),
        (EventKind.STARVED, LADYBIRDS, "starved"),
        (EventKind.AGED, BIRDS, "old age"),
        (EventKind.ESCAPED, APHIDS, "escaped!"),
        (EventKind.EATEN, APHIDS, None),
    ],
)
def test_an_event_is_seen_with_its_cause_and_then_fades(what, kind, word, drawn_text):
    stage = GardenStage(FakeMatch())
    quiet = picture(stage)
    stage.advance([event(what, kind)])
    stage.advance([])
    assert count(changed(quiet, picture(stage))) > 20
    assert word is None or word in drawn_text
    for _ in range(60):
        stage.advance([])
    assert picture(stage) == quiet


def test_zoomed_out_each_cause_has_a_ring_of_its_own_and_a_jump_forgets_it():
    garden, pictures = FakeMatch(width=6000, height=4000), []
    stage = GardenStage(garden)
    for what in EventKind.EATEN, EventKind.STARVED, EventKind.AGED:
        stage.advance([event(what, LADYBIRDS)])
        pictures.append(picture(stage).tobytes())
        stage.jump(garden)
    assert len({*pictures, picture(stage).tobytes()}) == 4


def test_the_tally_counts_aphids_and_shows_no_other_animal(drawn_text):
    header = picture_with(aphids_can_escape=True, aphids_eaten=7, aphids_escaped=4)
    assert {"7 eaten", "4 escaped"} <= set(drawn_text)
    colours = [colour[:3] for _, colour in header.crop((0, 0, 622, 19)).getcolors(20_000)]
    assert any(green > 200 and blue < 150 for _, green, blue in colours)
    assert not any(red > green + 60 for red, green, _ in colours)


@pytest.mark.parametrize(
    ("name", "speed", "shows"), [("solo", 0, False), ("solo", 1, True), ("chase", 0, False)]
)
def test_escapes_are_tallied_wherever_aphids_move(drawn_text, name, speed, shows):
    session = open_garden(load_scenario(name, [f"aphids.speed={speed}"]), 1, EngineName.PLAIN)
    picture(GardenStage(session.match))
    assert ("0 escaped" in drawn_text) == shows


def test_a_lone_aphid_has_a_halo_and_one_of_a_crowd_has_none():
    def width_among(others):
        crowd = [{"x": 900}] * others
        pictures = (picture_with(aphids=aphids(*crowd, row)) for row in ({}, {"x": 900}))
        left, _, right, _ = changed(*pictures).crop((0, 0, 311, 441)).getbbox()
        return right - left

    assert width_among(0) == width_among(10) > 1.5 * width_among(11)


def test_a_new_aphid_grows_to_its_size_unless_the_garden_began_with_it():
    def area(tick, age):
        scene = {"tick": tick, "aphids": aphids({"age": age, "radius": 30})}
        return sum(n for n, (_, green, _) in picture_with(**scene).getcolors(10**6) if green > 235)

    assert area(0, 0) == area(0, 100) and area(50, 0) < area(50, 100) - 50


def test_the_screen_says_when_a_species_has_died_out(drawn_text):
    picture_with()
    assert not any("died out" in line for line in drawn_text)
    picture_with(extinct=(LADYBIRDS, BIRDS))
    assert "The ladybirds and birds have died out" in drawn_text


@pytest.mark.parametrize(("seats", "entry"), [(4, "seat 2: 7.5"), (5, "7.5")])
def test_the_header_of_a_large_contest_gives_scores_without_names(drawn_text, seats, entry):
    picture_with(seats=(Seat(1, 7.5, True),) * seats, ticks_left=90)
    assert entry in drawn_text


def test_a_contest_marks_each_seat_and_names_the_winner(drawn_text):
    seats = Seat(1, 12.5, True), Seat(2, 30.0, False)
    picture_with(ladybirds=animals({}), seats=seats, ticks_left=90)
    assert drawn_text.count("seat 1: 12.5") == 2, "in the header, and under her"
    assert "seat 2: 30.0 (dead)" in drawn_text
    assert not any("Winner" in line for line in drawn_text)
    picture(GardenStage(FakeMatch(seats=seats, ticks_left=0), ["random", "forager"]))
    assert "Winner: 2 forager" in drawn_text


def test_a_kept_backdrop_is_the_same_picture_and_goes_when_the_camera_moves():
    stage = GardenStage(FakeMatch())
    whole, _, kept = (picture(stage) for _ in range(3))
    assert kept == whole
    stage.pan_zoom.zoom(2, stage.camera.viewport.centre)
    near, _, kept = (picture(stage) for _ in range(3))
    assert kept == near != whole
    stage.pan_zoom.pan(30)
    assert picture(stage) != near


def test_art_put_off_to_later_frames_ends_as_the_same_picture():
    garden = FakeMatch(ladybirds=animals({"hue": 0.77}), aphids=aphids({"x": 640, "y": 380}))
    limited, unlimited = GardenStage(garden), GardenStage(garden)
    for stage in limited, unlimited:
        picture(stage)
        stage.pan_zoom.zoom(3, stage.camera.viewport.centre)
    limited.painting_time = 1e-9  # one piece of work a frame
    frames = [picture(limited) for _ in range(70)]
    assert frames[0] != frames[-1] == picture(unlimited)


@pytest.mark.parametrize("notches", [0, 3, 6, 8, 12])
def test_a_crowd_is_drawn_where_it_is_at_any_zoom(notches):
    pytest.importorskip("numpy", reason="crowds are drawn with NumPy, from the extra 'fast'")
    world = {"width": 9000, "height": 6000}
    small = {"y": 3000, "radius": 14, "size": 14}
    crowd = {
        "ladybirds": animals(*[small | {"x": 4500}] * 200, small | {"x": 4500, "hidden": 1}),
        "birds": birds({"x": 4700, "y": 3000, "radius": 30, "size": 30}),
        "aphids": aphids(*[{"x": 4300, "y": 3000, "radius": 6}] * 200),
    }
    pictures = []
    for stage in GardenStage(FakeMatch(**world)), GardenStage(FakeMatch(**world, **crowd)):
        stage.minimap.is_shown = False
        picture(stage)
        stage.pan_zoom.zoom(notches, stage.camera.viewport.centre)
        pictures.append(picture(stage))
    mask = changed(*pictures)
    mask.paste(0, (0, 0, 622, int(stage.camera.viewport.top)))
    for x, radius in (4300, 6), (4500, 14), (4700, 30):
        at, reach = stage.camera.to_pixels(complex(x, 3000)), radius * stage.camera.scale + 2
        box = [
            round(v) for v in (at.real - reach, at.imag - reach, at.real + reach, at.imag + reach)
        ]
        assert mask.crop(box).getbbox()
        mask.paste(0, box)
    assert mask.getbbox() is None


@pytest.mark.parametrize("place", [300 + 200j, 2 + 2j, 598 + 398j])
def test_the_tags_of_seats_in_one_place_stay_apart_and_in_view(monkeypatch, place):
    canvas, boxes = blank_canvas(600, 400), []
    monkeypatch.setattr(canvas, "fill", lambda colour, box, rounding: boxes.append(box))
    tags = [(f"{seat} {'name' * seat}", place + 3 * seat * 1j, (0, 0, 0)) for seat in range(8)]
    draw_tags_apart(canvas, tags, 12, canvas.box)
    assert len(boxes) == 8
    assert not any(one.overlaps(other) for one, other in combinations(boxes, 2))
    assert all(0 <= b.left <= 600 - b.width and 0 <= b.top <= 400 - b.height for b in boxes)


def test_a_tournament_s_replay_names_its_bots(drawn_text, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for line in (
        "arena garden random random --rounds 1 --seed 1 --jobs 1 --out out",
        "replay out/recordings/000001.json --export start.png --to 0 --width 300",
    ):
        assert CliRunner().invoke(app, line.split()).exit_code == 0
    assert {text[2:] for text in drawn_text} >= {"random: 0.0", "random#2: 0.0"}
