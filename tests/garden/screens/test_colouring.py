"""Colouring animals by a trait or by family, close up and in crowds."""

from itertools import pairwise

import pytest

from huntbox.core.errors import BadInput
from huntbox.garden.art.palette import FAMILY_COLOURS, NO_TINT, TRAIT_COLOURS
from huntbox.garden.screens.colouring import Colouring
from huntbox.garden.screens.stage import GardenStage
from tests.garden.screens.scenes import FakeMatch, animals, aphids, birds, picture

# How red, green and blue light add to the lightness that each kind of eye sees.
EYES = {"usual": (0.21, 0.72, 0.07), "no red": (0.11, 0.8, 0.09), "no green": (0.3, 0.65, 0.05)}


def tints_of(colouring, **scene):
    tints = colouring.tints(FakeMatch(**scene).scene().ladybirds)
    return [tints.palette[choice] for choice in tints.choices], tints


def colouring_by(name):
    return Colouring(FakeMatch().scene(), name)


@pytest.mark.parametrize("weights", EYES.values(), ids=EYES)
def test_the_scale_grows_lighter_at_every_step_to_any_eye(weights):
    lightness = [
        sum(
            weight * (level / 255) ** 2.2 for weight, level in zip(weights, colour[:3], strict=True)
        )
        for colour in TRAIT_COLOURS
    ]
    assert all(earlier < later for earlier, later in pairwise(lightness))


def test_a_scale_spans_the_values_seen_and_never_narrows():
    colouring = colouring_by("speed")
    colours, tints = tints_of(colouring, ladybirds=animals(*({"speed": s} for s in (1.71, 2, 2.3))))
    assert colours == [TRAIT_COLOURS[0], TRAIT_COLOURS[6], TRAIT_COLOURS[-1]]
    assert tints.ends == ("1.7", "2.3")
    colours, tints = tints_of(colouring, ladybirds=animals({"speed": 2.95}, {"speed": 2.99}))
    assert (colours, tints.ends) == ([TRAIT_COLOURS[-1]] * 2, ("1.7", "3"))


def test_animals_that_are_all_alike_have_one_colour():
    colours, tints = tints_of(colouring_by("speed"), ladybirds=animals({}, {}))
    assert len(set(colours)) == 1 and tints.ends == ("2", "2.1")


def test_large_families_differ_in_colour_and_keep_it_as_their_sizes_change():
    colouring, clashing = colouring_by("family"), [1 + len(FAMILY_COLOURS) * n for n in range(4)]
    seen = []
    for sizes in (4, 3, 2, 1), (1, 2, 3, 4):
        families = [
            family for family, size in zip(clashing, sizes, strict=True) for _ in range(size)
        ]
        colours, tints = tints_of(colouring, ladybirds=animals(*({"family": f} for f in families)))
        seen.append(set(zip(families, colours, strict=True)))
        assert [share for _, share in tints.bar] == [0.4, 0.3, 0.2, 0.1]
    assert seen[0] == seen[1] and len(seen[0]) == len(set(colours)) == 4


def test_t_goes_through_every_trait_then_family_then_back(drawn_text):
    wary = animals({"wariness": 0.4}, traits={"wariness": (0, 1)})
    stage = GardenStage(FakeMatch(ladybirds=wary, birds=birds({"x": 200})))
    own, titles = picture(stage), []
    for _ in range(6):
        stage.on_key("t")
        drawn_text.clear()
        last = picture(stage)
        titles += [line.split()[-1] for line in drawn_text if line.startswith("Coloured by")]
        assert ("The rest" in drawn_text) == ("Coloured by wariness" in drawn_text)
    assert titles == ["speed", "size", "sight", "wariness", "family"]
    assert last == own


def test_a_species_without_the_trait_is_grey_and_an_unknown_trait_is_refused():
    scene = FakeMatch(ladybirds=animals(traits={"wariness": (0, 1)}), birds=birds({})).scene()
    assert Colouring(scene, "wariness").tints(scene.birds).palette == (NO_TINT,)
    with pytest.raises(BadInput, match=r"cannot be coloured by 'sped'.*speed, size, sight, family"):
        GardenStage(FakeMatch(), colour_by="sped")


@pytest.mark.parametrize("body", ["ladybird", "bird", "frog"])
@pytest.mark.parametrize(("size", "crowd"), [(60, 0), (12, 0), (20, 301), (3, 301)])
def test_the_slowest_is_blue_and_the_fastest_yellow_at_any_distance(body, size, crowd):
    if crowd:
        pytest.importorskip("numpy", reason="crowds are drawn with NumPy, from the extra 'fast'")
    rows = [{"x": x, "y": 150, "speed": x / 200, "size": size, "radius": size} for x in (200, 400)]
    scene = {"ladybirds": animals(*(row | {"sick": 1} for row in rows), body=body)}
    scene |= {"aphids": aphids(*[{"x": 20, "y": 20}] * crowd), "width": 600, "height": 400}
    stage = GardenStage(FakeMatch(**scene), colour_by="speed")
    image = picture(stage, size=(340, 260), density=0.25)
    for x, wanted in (200, TRAIT_COLOURS[0]), (400, TRAIT_COLOURS[-1]):
        at, reach = stage.camera.to_pixels(complex(x, 150)), size / 4 + 1
        near = image.crop((at.real - reach, at.imag - reach, at.real + reach, at.imag + reach))
        gaps = [
            [abs(a - b) for a, b in zip(c, wanted, strict=False)] for _, c in near.getcolors(9999)
        ]
        assert min(map(max, gaps)) < 50
