"""The numbered rules of `solo`, and `chase`."""

import math
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from huntbox.core.chance import Stream, seeded
from huntbox.core.vectors import degrees_of, distance, rotation
from huntbox.garden.engine.plain import Engine
from huntbox.garden.files.scenarios import load_scenario
from huntbox.garden.rules.body.steering import clearance
from huntbox.garden.rules.constants import BITE, MOUTH
from huntbox.garden.rules.kinds import EventKind
from tests.garden.gardens import Lawn, match_of

pytestmark = pytest.mark.xdist_group("solo")  # so that only one worker runs the shared gardens

EXTENT = 1200 + 800j


def turn_between(before, after):
    return abs((degrees_of(after) - degrees_of(before) + 180) % 360 - 180)


def watched(name, seed, ticks):
    """Return her (position, velocity, radius, sprinting) on every tick, and every event."""
    engine = Engine(load_scenario(name), seed)
    garden, (her,) = engine.plain_garden(), engine.parts.animals[0].living()
    track, events = [], []
    for tick in range(ticks):
        now = her.status()
        velocity = complex(now.velocity_x, now.velocity_y)
        track.append((her.position, velocity, her.radius, now.sprinting))
        events += [(tick, e.what, e.position, e.radius) for e in garden.events()]
        garden.step()
    return track, events


@pytest.fixture(scope="module")
def solos():
    return [watched("solo", seed, 1500) for seed in range(30)]


@pytest.fixture(scope="module")
def chases():
    return [watched("chase", seed, 2400) for seed in range(12)]


def test_she_starts_at_the_centre_of_1200_by_800_in_a_random_direction(solos):
    scene = match_of("solo").scene()
    assert (scene.width, scene.height) == (1200, 800)
    assert {track[0][0] for track, _ in solos} == {EXTENT / 2}
    assert {degrees_of(track[0][1]) // 90 for track, _ in solos} == {0, 1, 2, 3}


def test_her_looks_are_random():
    crowds = [match_of("solo", seed=seed).scene().ladybirds for seed in range(8)]
    for look in "spots", "slimness", "hue", "antennae":
        assert len({getattr(crowd, look)[0] for crowd in crowds}) == 8


def test_she_moves_at_constant_speed_the_way_she_faces(solos):
    for track, _ in solos:
        for (before, *_), (after, velocity, *_) in pairwise(track):
            assert after == before + velocity
            assert math.isclose(abs(velocity), 4)


def test_she_turns_twelve_degrees_a_tick_at_most(solos, chases):
    turns = [turn_between(a[1], b[1]) for track, _ in solos + chases for a, b in pairwise(track)]
    assert 11.9 < max(turns) <= 12


def test_her_circle_never_crosses_an_edge(solos, chases):
    gaps = [clearance(at, EXTENT) - size for track, _ in solos + chases for at, _, size, _ in track]
    assert 0 <= min(gaps) < 5


@given(
    corner=st.sampled_from([0j, 400 + 0j, 400j, 400 + 400j]),
    heading=st.floats(-180, 180),
    seed=st.integers(0, 1000),
)
def test_driven_into_a_corner_at_changing_speeds_she_stays_inside(corner, heading, seed):
    lawn = Lawn("garden.width=400", "garden.height=400", "ladybirds.sprint=4")
    her, random = lawn.ladybird(corner, rotation(heading)), seeded(seed, Stream.BOT)
    for tick in range(200):
        if tick % 10 == 0:  # Starving, cruising or sprinting, whichever is least convenient.
            her.set_life(random.below(3) * 20.0)
        before = her.velocity
        her.move(corner - her.position, random.below(3) > 0, lawn.around("ladybirds"))
        assert clearance(her.position, 400 + 400j) >= her.radius
        assert turn_between(before, her.velocity) <= 12


def test_an_aphid_appears_150_ticks_after_the_start_and_after_each_meal(solos):
    for _, events in solos:
        kinds = [what for _, what, *_ in events]
        assert kinds == ([EventKind.APPEARED, EventKind.EATEN] * len(kinds))[: len(kinds)]
        ticks = [0, *(tick for tick, *_ in events)]
        assert {ticks[meal + 1] - ticks[meal] for meal in range(0, len(ticks) - 1, 2)} == {150}


def test_aphids_appear_at_new_places_all_over_the_garden(solos):
    places = [at for _, events in solos for _, what, at, _ in events if what == EventKind.APPEARED]
    assert len(set(places)) == len(places)
    assert len({(at.real // 400, at.imag // 400) for at in places}) == 6


def test_every_aphid_is_eaten_within_thirty_seconds(solos):
    for track, events in solos:
        ticks = [tick for tick, *_ in events] + [len(track)]
        assert max(ticks[at + 1] - ticks[at] for at in range(0, len(ticks) - 1, 2)) <= 900


def test_she_eats_on_the_tick_that_her_mouth_comes_in_reach(solos):
    def shortfall(state, aphid, size):
        at, velocity, radius, _ = state
        return distance(at + velocity / 4 * MOUTH * radius, aphid) - BITE * radius - size

    for track, events in solos:
        for (appeared, *_), (eaten, _, aphid, size) in zip(events[::2], events[1::2], strict=False):
            assert shortfall(track[eaten], aphid, size) <= 1e-9
            assert eaten - appeared <= 6 or shortfall(track[eaten - 1], aphid, size) > 0


@pytest.mark.parametrize("bearing", range(0, 360, 30))
@pytest.mark.parametrize("gap", [0, 25, 58, 80])
def test_she_never_circles_an_aphid_that_is_beside_her(bearing, gap):
    lawn = Lawn("ladybirds.size=55", "ladybirds.speed=4", "ladybirds.view=360")
    lawn.ladybird(1000 + 1000j)
    aphid = lawn.aphid(1020 + 1000j + gap * rotation(bearing), 2.0)
    lawn.play(90)
    assert aphid.id == 0


def test_in_a_chase_both_endings_are_common_and_the_next_comes_five_seconds_later(chases):
    kinds = [what for _, events in chases for _, what, *_ in events]
    assert (
        min(kinds.count(EventKind.EATEN), kinds.count(EventKind.ESCAPED))
        > kinds.count(EventKind.APPEARED) / 5
    )
    for _, events in chases:
        for (ended, what, at, _), (appeared, *_) in zip(events[1::2], events[2::2], strict=False):
            assert appeared - ended == 150
            assert (clearance(at, EXTENT) < 0) == (what == EventKind.ESCAPED)


def test_the_aphid_roams_until_she_is_close_and_then_she_sprints_after_it():
    match, seen = match_of("chase", seed=2), set()
    for _ in range(900):
        match.step()
        her, aphid = match.scene().ladybirds, match.scene().aphids
        if len(aphid) and aphid.age[0]:
            gap = math.dist((her.x[0], her.y[0]), (aphid.x[0], aphid.y[0]))
            assert gap < 196 if aphid.fleeing[0] else gap > 188
            speed = round(math.hypot(her.velocity_x[0], her.velocity_y[0]), 3)
            seen.add((aphid.fleeing[0], aphid.speed[0], her.sprinting[0], speed))
    assert {(0, 1.0, 0, 4.0), (1, 5.0, 1, 7.2)} <= seen


def test_the_scene_keeps_the_tally_and_the_countdown():
    match, ends = match_of("chase", seed=3), []
    assert match.scene().next_aphid == 150
    while len(set(ends)) < 2:
        ends += [event.what for event in match.step() if event.what != "appeared"]
    scene = match.scene()
    assert (scene.aphids_eaten, scene.aphids_escaped) == (
        ends.count("eaten"),
        ends.count("escaped"),
    )
    assert (scene.next_aphid, scene.extinct) == (150, ())
