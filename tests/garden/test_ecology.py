"""Each sentence of the meadow's rules, on a lawn where the test places every living thing."""

import pytest

from huntbox.core.vectors import distance
from huntbox.garden.rules.kinds import EventKind
from huntbox.garden.rules.land import Cover
from tests.garden.gardens import FREE, Stage, living

HERE = 1500 + 1000j


def set_life(animal, energy, store=100.0, age=1000, lifespan=0):
    animal.metabolism.begin(energy, store, age, lifespan)


def shrub_on(stage):
    return next(plot for plot in stage.garden.land.plots if plot.cover == Cover.SHRUB)


@pytest.mark.parametrize(("far_size", "takes_far"), [(7.0, False), (12.0, True)])
def test_she_goes_for_the_best_size_over_distance(far_size, takes_far):
    stage = Stage()
    her = stage.ladybird(HERE)
    near, far = stage.aphid(HERE + 70, 4.0), stage.aphid(HERE + 135, far_size)
    stage.run(6)
    assert her.mind.target_id == (far if takes_far else near).id


@pytest.mark.parametrize(
    ("offset", "is_seen"), [(135, True), (160, False), (100j, True), (-60, False)]
)
def test_she_sees_only_within_her_field_of_view(offset, is_seen):
    stage = Stage()
    her = stage.ladybird(HERE)
    stage.aphid(HERE + offset, 6.0)
    stage.run(6)
    assert bool(her.mind.target_id) == is_seen


def test_she_keeps_to_her_target_until_it_is_gone():
    stage = Stage()
    her = stage.ladybird(HERE)
    first = stage.aphid(HERE + 130, 4.0).id
    stage.run(6)
    better = stage.aphid(HERE + 50 + 30j, 8.0).id
    assert [(aphid, by) for _, _, aphid, by in stage.run(60)] == [(first, her.id)]
    assert better in [aphid.id for aphid in living(stage.garden.aphids)]


@pytest.mark.parametrize("size", [4.0, 8.0])
def test_a_meal_gives_energy_by_its_size(size):
    stage = Stage(*FREE, "ladybirds.meal_energy=3")
    her = stage.ladybird(HERE)
    before = her.metabolism.energy
    stage.aphid(HERE + 40, size)
    stage.run(30)
    assert her.metabolism.energy == before + 3 * size


def test_the_large_the_fast_and_the_far_sighted_pay_more():
    def cost(*changes):
        stage = Stage(*changes)
        her = stage.ladybird(HERE)
        before = her.metabolism.energy
        stage.run(30)
        return before - her.metabolism.energy

    assert cost(*FREE) == 0
    assert cost() == pytest.approx(14 * (0.004 * 14 + 0.02 * 2**2) + 0.002 * 140)
    for change in "size=20", "speed=3", "sight=300":
        assert cost(f"ladybirds.{change}") > cost() * 1.1


def test_the_starving_go_at_half_speed_and_die_three_seconds_after_their_energy():
    stage = Stage()
    her = stage.ladybird(HERE)
    set_life(her, 10.5)
    stage.run(1)
    assert (her.metabolism.is_starving, her.speed) == (False, pytest.approx(2))
    while her.metabolism.energy > 0:
        stage.run(1)
    assert (her.metabolism.is_starving, her.speed) == (True, pytest.approx(1))
    emptied, identity = stage.garden.clock.tick, her.id
    assert stage.run(100) == [(emptied + 90, EventKind.STARVED, identity, 0)]


def test_a_meal_in_the_last_seconds_saves_her():
    stage = Stage()
    her = stage.ladybird(HERE)
    set_life(her, 0.0)
    stage.aphid(HERE + 80, 8.0)
    assert [fate for _, fate, *_ in stage.run(150)] == [EventKind.EATEN]
    assert her.id


def test_animals_die_of_age():
    stage = Stage(*FREE)
    her = stage.ladybird(HERE)
    set_life(her, 50.0, age=990, lifespan=1000)
    assert stage.run(20) == [(10, EventKind.AGED, 1, 0)]


@pytest.mark.parametrize(
    ("energy", "age", "breeds"), [(80.0, 360, True), (79.9, 360, False), (100.0, 300, False)]
)
def test_only_a_well_fed_adult_breeds_and_she_pays_for_it(energy, age, breeds):
    stage = Stage(*FREE)
    her = stage.ladybird(HERE)
    set_life(her, energy, age=age)
    assert [event[1:] for event in stage.run(12)] == [(EventKind.BORN, 2, 1)] * breeds
    assert her.metabolism.energy == energy - 45 * breeds


def test_the_young_start_small_take_after_their_parent_and_grow_up():
    stage = Stage(*FREE, "ladybirds.mutation=0.1")
    parent = stage.ladybird(HERE)
    parent.genes.speed, parent.genes.size, parent.genes.sight = 3.0, 20.0, 90.0
    set_life(parent, 90.0)
    stage.run(6)
    (young,) = (animal for animal in living(stage.garden.ladybirds) if animal is not parent)
    assert young.radius == pytest.approx(young.genes.size / 2, rel=0.02)
    assert young.metabolism.energy == pytest.approx(27)
    for trait in "speed", "size", "sight":
        assert 0 < abs(getattr(young.genes, trait) / getattr(parent.genes, trait) - 1) <= 0.1
    for look in "spots", "slimness", "hue", "antennae":
        assert 0 < abs(getattr(young.genes, look) - getattr(parent.genes, look)) <= 0.06
    stage.run(360)
    assert young.radius == young.genes.size


@pytest.mark.parametrize(("offset", "is_hunted"), [(140, True), (-140, False), (400, False)])
def test_a_bird_hunts_the_ladybirds_it_sees(offset, is_hunted):
    stage = Stage("ladybirds.wariness=0")
    bird, her = stage.bird(HERE), stage.ladybird(HERE + offset)
    before = bird.metabolism.energy
    events = [event[1:] for event in stage.run(45)]
    assert events == [(EventKind.EATEN, 2, bird.id)] * is_hunted
    assert (her.id == 0, bird.metabolism.energy > before) == (is_hunted, is_hunted)


def test_she_flees_a_bird_that_she_sees_and_it_tires_of_the_chase():
    stage = Stage("ladybirds.view=360", "birds.sprint=1.25")
    bird, her = stage.bird(HERE), stage.ladybird(HERE + 100, 1j)
    stage.run(20)
    assert (her.mind.is_fleeing, her.speed) == (True, pytest.approx(3.6))
    assert her.velocity.real > 2
    assert bird.mind.target_id == her.id
    assert stage.run(35) == []
    assert bird.mind.target_id == 0


def test_she_flees_into_a_shrub_where_no_bird_can_take_her():
    stage = Stage("garden.shrubs=1", "ladybirds.view=360", "birds.patience=60", *FREE)
    shrub = shrub_on(stage)
    inward = (HERE - shrub.position) / abs(HERE - shrub.position)
    her = stage.ladybird(shrub.position + inward * (shrub.radius + 10), inward * 1j)
    bird = stage.bird(her.position + inward * 110, -inward)
    closest = []
    for _ in range(50):
        assert stage.run(1) == []
        assert her.is_hidden == (distance(her.position, shrub.position) < shrub.radius)
        assert not (her.is_hidden and bird.mind.target_id)
        closest.append(distance(bird.position, her.position))
    assert her.is_hidden
    assert min(closest) < 70


@pytest.mark.parametrize("kind", ["ladybird", "bird"])
def test_of_two_that_meet_the_smaller_gives_way(kind):
    stage = Stage()
    laws = getattr(stage.garden.laws, f"{kind}s")
    small = getattr(stage, kind)(HERE)
    laws.size *= 1.2
    large = getattr(stage, kind)(HERE + laws.space + 20 + 5j, -1 + 0j)
    detours = set()
    for _ in range(25):
        stage.run(1)
        detours |= {animal.id for animal in (small, large) if animal.mind.has_detour}
    assert detours == {small.id}
    assert abs(small.position.imag - HERE.imag) > abs(large.position.imag - HERE.imag)


def test_aphids_of_many_sizes_breed_on_the_patches_until_the_plants_are_full():
    stage = Stage("garden.patches=3", "aphids.room=10")
    assert len(living(stage.garden.aphids)) == 15
    stage.run(1500)
    aphids, plots = living(stage.garden.aphids), stage.garden.land.plots
    assert len({aphid.radius for aphid in aphids}) == len(aphids) == 30
    for aphid in aphids:
        assert 4 <= aphid.radius <= 8
        assert distance(aphid.position, plots[aphid.patch].position) <= plots[aphid.patch].radius
