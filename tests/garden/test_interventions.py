"""What an onlooker may do to a garden."""

import math

import pytest

from huntbox.core.encoding import digest
from huntbox.core.errors import IllegalMove
from huntbox.garden.files.scenarios import load_scenario
from huntbox.garden.screens.sliders import sliders_for
from tests.garden.gardens import GLADE, match_of


def test_dropped_food_can_be_enlarged_up_to_a_limit_and_removed():
    match = match_of("solo")
    match.intervene({"do": "drop", "at": [300, 200.5]})
    aphids = match.scene().aphids
    assert (aphids.x[0], aphids.y[0], aphids.radius[0]) == (300, 200.5, 18)
    sizes = []
    for _ in range(7):
        match.intervene({"do": "enlarge", "id": aphids.id[0]})
        sizes.append(match.scene().aphids.radius[0])
    assert (sizes[0], sizes[-2:]) == (pytest.approx(18 * 1.3), [72, 72])
    match.intervene({"do": "remove", "id": aphids.id[0]})
    assert (len(match.scene().aphids), match.scene().aphids_eaten) == (0, 0)


@pytest.mark.parametrize("corner", [[0, 0], [1200, 0], [0, 800], [1200, 800]])
def test_food_dropped_in_a_corner_is_moved_to_where_she_can_eat_it(corner):
    match = match_of("solo", "aphids.respawning=0")
    match.intervene({"do": "drop", "at": corner})
    match.skip(300)
    assert match.scene().aphids_eaten == 1


def test_removing_the_respawning_aphid_starts_the_wait_for_the_next():
    match = match_of("solo")
    match.skip(150)
    match.intervene({"do": "remove", "id": match.scene().aphids.id[0]})
    assert match.scene().next_aphid == 150


def test_any_number_of_animals_can_be_released_and_the_census_counts_them_as_born():
    match = match_of("meadow", *GLADE, "ladybirds.count=0", "birds.count=0", "garden.patches=0")
    for _ in range(20):
        match.intervene({"do": "release", "kind": "prey", "at": [0, 0]})
        match.intervene({"do": "release", "kind": "predator", "at": [1000, 700]})
    match.skip(30)
    assert match.history[-1][:8] == (30, 0, 20, 20, 20, 0, 20, 0)


@pytest.mark.parametrize(
    "slider", sliders_for(load_scenario("meadow"), 1), ids=lambda slider: slider.key
)
def test_every_slider_changes_what_happens(slider):
    def outcome(value):
        match = match_of("meadow", *GLADE)
        assert slider.low < match.setting(slider.key) < slider.high
        match.intervene({"do": "set", "key": slider.key, "value": value})
        assert match.setting(slider.key) == value
        match.skip(75)
        return match.scene()

    assert outcome(slider.low) != outcome(slider.high)


@pytest.mark.parametrize(
    "change",
    [
        None,
        "drop",
        [],
        {"do": "drop"},
        {"do": "drop", "at": [1, 2], "also": 3},
        *({"do": "drop", "at": at} for at in ([-1, 5], [5, 801], [math.nan, 1], [True, 1], "ab")),
        {"do": "drop", "at": [10**400, 1]},
        {"do": "release", "kind": "food", "at": [5, 5]},
        {"do": "release", "kind": [], "at": [5, 5]},
        *({"do": "remove", "id": aphid} for aphid in (0, 1, 2.0, True, 10**5000, None)),
        {"do": "set", "key": "garden.width", "value": 900},
        *({"do": "set", "key": "aphids.growth", "value": v} for v in (-1, math.inf, "1", True)),
    ],
    ids=lambda change: "",
)
def test_a_wrong_intervention_is_refused_and_changes_nothing(change):
    match = match_of("solo")
    match.intervene({"do": "drop", "at": [300, 300]})
    before = digest(match.state())
    with pytest.raises(IllegalMove):
        match.intervene(change)
    assert digest(match.state()) == before


def test_nobody_may_intervene_in_a_contest():
    with pytest.raises(IllegalMove, match="contest"):
        match_of("contest").intervene({"do": "drop", "at": [300, 300]})
