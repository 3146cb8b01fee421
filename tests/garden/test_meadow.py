"""A whole small meadow: what must hold on every tick, and its census."""

import math
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from huntbox.core.errors import Stopped
from huntbox.garden.engine import building
from huntbox.garden.rules.kinds import APHIDS, BIRDS, LADYBIRDS
from huntbox.garden.rules.pools.grid import CELL
from huntbox.garden.rules.pools.group import Group
from huntbox.garden.rules.pools.population import Population
from tests.garden.gardens import BOOM, GLADE, match_of, rows

SHORT_LIVES = ("ladybirds.lifespan=25", "birds.lifespan=40", "ladybirds.maturity=4")

pytestmark = pytest.mark.xdist_group("meadow")  # so that only one worker runs the shared garden


@pytest.fixture(scope="module")
def meadow():
    """A match, and its (events, scene) on every tick of 40 seconds."""
    match = match_of("meadow", *GLADE, *SHORT_LIVES, "aphids.hatching=0.3", seed=2)
    return match, [((), match.scene())] + [(match.step(), match.scene()) for _ in range(1200)]


def test_every_birth_and_death_is_an_event_and_no_id_returns(meadow):
    _, ticks = meadow
    alive = {*ticks[0][1].ladybirds.id, *ticks[0][1].birds.id}
    ever, causes = set(alive), set()
    for events, scene in ticks[1:]:
        for event in (event for event in events if event.species != APHIDS):
            if event.what == "born":
                assert event.id not in ever
                assert event.by in alive
                alive.add(event.id)
                ever.add(event.id)
            else:
                alive.remove(event.id)
                causes.add(event.what)
        assert alive == {*scene.ladybirds.id, *scene.birds.id}
        assert ever.isdisjoint(scene.aphids.id)
    assert causes == {"eaten", "starved", "aged"}


def test_every_animal_stays_inside_and_turns_smoothly(meadow):
    for _, scene in meadow[1]:
        for crowd in scene.ladybirds, scene.birds:
            for x, y, radius, turn in zip(crowd.x, crowd.y, crowd.radius, crowd.turn, strict=True):
                assert min(x, y, scene.width - x, scene.height - y) >= radius
                assert abs(turn) <= math.sin(math.radians(12))


def test_the_census_agrees_with_the_events_and_the_scenes(meadow):
    match, ticks = meadow
    assert [row.tick for row in match.history] == list(range(0, 1201, 30))
    for row in match.history:
        scene = ticks[row.tick][1]
        second = ticks[max(row.tick - 29, 0) : row.tick + 1]
        counts = Counter((event.species, event.what) for events, _ in second for event in events)
        assert row.food == len(scene.aphids)
        for name, kind, crowd in (
            ("prey", LADYBIRDS, scene.ladybirds),
            ("predators", BIRDS, scene.birds),
        ):
            assert getattr(row, name) == len(crowd)
            for what in "born", "eaten", "starved", "aged":
                assert getattr(row, f"{name}_{what}", 0) == counts[kind, what]
            deaths = sum(counts[kind, what] for what in ("eaten", "starved", "aged"))
            assert getattr(row, f"{name}_died") == deaths
            for trait in "speed", "size", "sight":
                mean = sum(getattr(crowd, trait)) / len(crowd) if len(crowd) else None
                assert getattr(row, f"{name}_{trait}") == pytest.approx(mean)


def test_the_scene_shows_each_target_where_it_is(meadow):
    scene = meadow[1][20][1]
    aphids = rows(scene.aphids)
    hunters = [her for her in rows(scene.ladybirds).values() if her.target]
    assert hunters
    for her in hunters:
        assert (her.target_x, her.target_y) == (aphids[her.target].x, aphids[her.target].y)


def test_patches_and_shrubs_lie_within_the_garden_and_never_overlap():
    scene = match_of("meadow").scene()
    assert (len(scene.patches), len(scene.shrubs)) == (40, 36)
    for first, second in combinations(scene.patches + scene.shrubs, 2):
        assert abs(first.position - second.position) >= first.radius + second.radius
    for circle in scene.patches + scene.shrubs:
        assert circle.radius < circle.position.real < scene.width - circle.radius
        assert circle.radius < circle.position.imag < scene.height - circle.radius


def test_without_food_both_species_die_out_for_good_and_the_scene_says_so():
    match = match_of("meadow", *GLADE, "garden.patches=0", "birds.store=1")
    match.skip(1500)
    assert match.scene().extinct == (LADYBIRDS, BIRDS)
    assert match.history[-1][1:] == (0,) * 12 + (None,) * 6


def test_no_birth_is_dropped_however_fast_they_come():
    match = match_of("meadow", *GLADE, "birds.count=0", *BOOM)
    born = sum(event.what == "born" for _ in range(60) for event in match.step())
    assert len(match.scene().ladybirds) == 25 + born > 45  # It began with 33 slots.


def test_a_population_past_the_last_limit_stops_the_run_with_a_message(monkeypatch):
    monkeypatch.setattr(building, "MOST_SLOTS", 45)
    match = match_of("meadow", *GLADE, "birds.count=0", *BOOM)
    with pytest.raises(Stopped, match="ladybirds have outgrown the limit of 45"):
        match.skip(60)


places = st.builds(complex, st.floats(-50, 700), st.floats(-50, 450))


moves = st.lists(st.tuples(st.tuples(st.integers(0, 3), st.integers(0, 4)), st.none() | places))


@given(moves, st.integers(0, 15), places, st.floats(0, 400))
def test_a_group_finds_all_its_own_within_reach_once_and_few_others(moves, bits, centre, reach):
    populations = [Population.empty(species, int, 5, 640 + 384j) for species in range(4)]
    for population in populations:
        population.members[:] = [(population.species, slot) for slot in range(5)]
    for (species, slot), place in moves:
        grid = populations[species].grid
        grid.remove(slot) if place is None else grid.place(slot, place)
    where = {who: at for who, at in dict(moves).items() if at is not None and bits >> who[0] & 1}
    found = list(Group(bits, populations[0], populations[1:]).near(centre, reach))
    assert len(set(found)) == len(found)
    assert {who for who, place in where.items() if abs(place - centre) <= reach} <= set(found)
    assert all(abs(where[who] - centre) < 1.5 * (reach + CELL + 70) for who in found)
