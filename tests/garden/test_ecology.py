"""Each sentence of the meadow's rules, on a lawn where the test places every living thing."""

import pytest

from huntbox.core.vectors import distance
from huntbox.garden.rules.habitat.land import Cover
from huntbox.garden.rules.kinds import EventKind
from tests.garden.gardens import FREE, Lawn

HERE = 1500 + 1000j


def shrub_on(lawn):
    return next(
        section for section in lawn.parts.habitat.land.sections if section.cover == Cover.SHRUB
    )


@pytest.mark.parametrize(("far_size", "takes_far"), [(7.0, False), (12.0, True)])
def test_she_goes_for_the_best_size_over_distance(far_size, takes_far):
    lawn = Lawn()
    her = lawn.ladybird(HERE)
    near, far = lawn.aphid(HERE + 70, 4.0), lawn.aphid(HERE + 135, far_size)
    lawn.play(6)
    assert her.mind.target_id == (far if takes_far else near).id


@pytest.mark.parametrize(
    ("offset", "is_seen"), [(135, True), (160, False), (100j, True), (-60, False)]
)
def test_she_sees_only_within_her_field_of_view(offset, is_seen):
    lawn = Lawn()
    her = lawn.ladybird(HERE)
    lawn.aphid(HERE + offset, 6.0)
    lawn.play(6)
    assert bool(her.mind.target_id) == is_seen


def test_she_keeps_to_her_target_until_it_is_gone():
    lawn = Lawn()
    her = lawn.ladybird(HERE)
    first = lawn.aphid(HERE + 130, 4.0).id
    lawn.play(6)
    better = lawn.aphid(HERE + 50 + 30j, 8.0).id
    assert [(aphid, by) for _, _, aphid, by in lawn.play(60)] == [(first, her.id)]
    assert better in [aphid.id for aphid in lawn.parts.aphids.living()]


@pytest.mark.parametrize("size", [4.0, 8.0])
def test_a_meal_gives_energy_by_its_size(size):
    lawn = Lawn(*FREE, "ladybirds.meal_energy=3")
    her = lawn.ladybird(HERE)
    before = her.metabolism.energy
    lawn.aphid(HERE + 40, size)
    lawn.play(30)
    assert her.metabolism.energy == before + 3 * size


def test_the_large_the_fast_and_the_far_sighted_pay_more():
    def cost(*changes):
        lawn = Lawn(*changes)
        her = lawn.ladybird(HERE)
        before = her.metabolism.energy
        lawn.play(30)
        return before - her.metabolism.energy

    assert cost(*FREE) == 0
    assert cost() == pytest.approx(14 * (0.004 * 14 + 0.02 * 2**2) + 0.002 * 140)
    for change in "size=20", "speed=3", "sight=300":
        assert cost(f"ladybirds.{change}") > cost() * 1.1


def test_the_starving_go_at_half_speed_and_die_three_seconds_after_their_energy():
    lawn = Lawn()
    her = lawn.ladybird(HERE)
    her.set_life(10.5)
    lawn.play(1)
    assert (her.metabolism.is_starving, her.speed) == (False, pytest.approx(2))
    while her.metabolism.energy > 0:
        lawn.play(1)
    assert (her.metabolism.is_starving, her.speed) == (True, pytest.approx(1))
    emptied, her_id = lawn.plain_garden().tick, her.id
    assert lawn.play(100) == [(emptied + 90, EventKind.STARVED, her_id, 0)]


def test_a_meal_in_the_last_seconds_saves_her():
    lawn = Lawn()
    her = lawn.ladybird(HERE)
    her.set_life(0.0)
    lawn.aphid(HERE + 80, 8.0)
    assert [what for _, what, *_ in lawn.play(150)] == [EventKind.EATEN]
    assert her.id


def test_animals_die_of_age():
    lawn = Lawn(*FREE)
    her = lawn.ladybird(HERE)
    her.set_life(50.0, age=990, lifespan=1000)
    assert lawn.play(20) == [(10, EventKind.AGED, 1, 0)]


@pytest.mark.parametrize(
    ("energy", "age", "breeds"), [(80.0, 360, True), (79.9, 360, False), (100.0, 300, False)]
)
def test_only_a_well_fed_adult_breeds_and_she_pays_for_it(energy, age, breeds):
    lawn = Lawn(*FREE)
    her = lawn.ladybird(HERE)
    her.set_life(energy, age=age)
    assert [event[1:] for event in lawn.play(12)] == [(EventKind.BORN, 2, 1)] * breeds
    assert her.metabolism.energy == energy - 45 * breeds


def test_the_young_start_small_take_after_their_parent_and_grow_up():
    lawn = Lawn(*FREE, "ladybirds.mutation=0.1")
    parent = lawn.ladybird(HERE)
    parent.genes.speed, parent.genes.size, parent.genes.sight = 3.0, 20.0, 90.0
    parent.set_life(90.0)
    lawn.play(6)
    (young,) = (animal for animal in lawn.parts.animals[0].living() if animal is not parent)
    assert young.radius == pytest.approx(young.genes.size / 2, rel=0.02)
    assert young.metabolism.energy == pytest.approx(27)
    for trait in "speed", "size", "sight":
        assert 0 < abs(getattr(young.genes, trait) / getattr(parent.genes, trait) - 1) <= 0.1
    for look in "spots", "slimness", "hue", "antennae":
        assert 0 < abs(getattr(young.genes, look) - getattr(parent.genes, look)) <= 0.06
    lawn.play(360)
    assert young.radius == young.genes.size


@pytest.mark.parametrize(("offset", "is_hunted"), [(140, True), (-140, False), (400, False)])
def test_a_bird_hunts_the_ladybirds_it_sees(offset, is_hunted):
    lawn = Lawn("ladybirds.wariness=0")
    bird, her = lawn.bird(HERE), lawn.ladybird(HERE + offset)
    before = bird.metabolism.energy
    events = [event[1:] for event in lawn.play(45)]
    assert events == [(EventKind.EATEN, 2, bird.id)] * is_hunted
    assert (her.id == 0, bird.metabolism.energy > before) == (is_hunted, is_hunted)


def test_she_flees_a_bird_that_she_sees_and_it_tires_of_the_chase():
    lawn = Lawn("ladybirds.view=360", "birds.sprint=1.25")
    bird, her = lawn.bird(HERE), lawn.ladybird(HERE + 100, 1j)
    lawn.play(20)
    assert (her.mind.is_fleeing, her.speed) == (True, pytest.approx(3.6))
    assert her.velocity.real > 2
    assert bird.mind.target_id == her.id
    assert lawn.play(35) == []
    assert bird.mind.target_id == 0


def test_she_flees_into_a_shrub_where_no_bird_can_take_her():
    lawn = Lawn("garden.shrubs=1", "ladybirds.view=360", "birds.patience=60", *FREE)
    shrub = shrub_on(lawn)
    inward = (HERE - shrub.position) / abs(HERE - shrub.position)
    her = lawn.ladybird(shrub.position + inward * (shrub.radius + 10), inward * 1j)
    bird = lawn.bird(her.position + inward * 110, -inward)
    closest = []
    for _ in range(50):
        assert lawn.play(1) == []
        assert her.is_hidden == (distance(her.position, shrub.position) < shrub.radius)
        assert not (her.is_hidden and bird.mind.target_id)
        closest.append(distance(bird.position, her.position))
    assert her.is_hidden
    assert min(closest) < 70


@pytest.mark.parametrize("kind", ["ladybird", "bird"])
def test_of_two_that_meet_the_smaller_gives_way(kind):
    lawn = Lawn()
    species = lawn.around(f"{kind}s").species
    small = getattr(lawn, kind)(HERE)
    species.size *= 1.2
    large = getattr(lawn, kind)(HERE + species.space + 20 + 5j, -1 + 0j)
    detours = set()
    for _ in range(25):
        lawn.play(1)
        detours |= {animal.id for animal in (small, large) if animal.mind.has_detour}
    assert detours == {small.id}
    assert abs(small.position.imag - HERE.imag) > abs(large.position.imag - HERE.imag)


def test_aphids_of_many_sizes_breed_on_the_patches_until_the_plants_are_full():
    lawn = Lawn("garden.patches=3", "aphids.room=10")
    assert len(list(lawn.parts.aphids.living())) == 15
    lawn.play(1500)
    aphids, sections = list(lawn.parts.aphids.living()), lawn.parts.habitat.land.sections
    assert len({aphid.radius for aphid in aphids}) == len(aphids) == 30
    for aphid in aphids:
        assert 4 <= aphid.radius <= 8
    for patch in (section for section in sections if section.cover == Cover.PATCH):
        on_it = [one for one in aphids if distance(one.position, patch.position) <= patch.radius]
        assert len(on_it) == patch.aphids == 10
