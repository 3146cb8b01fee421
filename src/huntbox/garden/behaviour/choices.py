"""The three choices that a behaviour may make, and what each engine does with an answer."""

from typing import NamedTuple


class Choice(NamedTuple):
    """One method of `Animal`. `usual`, `accepts` and `use` name methods of `Guided`."""

    method: str
    usual: str
    accepts: str
    use: str
    problem: str
    """What is wrong with an answer that `accepts` refuses."""
    cure: str


MEAL = Choice(
    "choose_meal",
    "usual_meal",
    "accepts_meal",
    "meal_of",
    "choose_meal returned something that this species does not eat",
    "Return one of around.meals(), or None.",
)
FLEE_DISTANCE = Choice(
    "flee_distance",
    "usual_flee_distance",
    "accepts_flee_distance",
    "flee_distance_of",
    "flee_distance returned nan",
    "Return a number, or None for the usual distance.",
)
WAY = Choice(
    "way_to_roam",
    "usual_way",
    "accepts_way",
    "way_of",
    "way_to_roam returned a direction that is not finite",
    "Return a vector, such as complex(x, y), or None for the usual way.",
)
