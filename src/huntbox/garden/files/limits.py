"""The limits on several settings together. Each setting's own range is in `settings`."""

from collections import Counter

from huntbox.core.errors import BadInput
from huntbox.core.wording import listed
from huntbox.garden.files.census import census_columns
from huntbox.garden.files.food_web import FoodWeb, SpeciesPlan, check_food_chains
from huntbox.garden.files.settings import MOST_ANIMALS, Settings
from huntbox.garden.rules.body.genes import TRAIT_SPAN
from huntbox.garden.rules.body.steering import RADIUS_PER_SPEED

MOST_APHIDS = 3_000_000
MOST_CROWDED = 400  # square units for each animal at the start; with less, searches are slow
MOST_PLAIN_ANIMALS = 5000
"""A garden that starts with more than this needs the compiled engine."""


def check_web(web: FoodWeb) -> None:
    """Raise `BadInput` unless the species, each valid alone, also fit together."""
    check_food_chains(web)
    [(column, uses)] = Counter(census_columns(web)).most_common(1)
    if uses > 1:
        cause = f"two columns of the census would be called {column}"
        raise BadInput(cause, "Rename a species or a trait.")


def check_limits(settings: Settings, web: FoodWeb) -> None:
    """Raise `BadInput` unless the settings, each valid alone, also fit together."""
    width, height = settings["garden.width"], settings["garden.height"]
    if settings["aphids.smallest"] > settings["aphids.largest"]:
        raise BadInput("aphids.smallest is more than aphids.largest", "Change one of them.")
    if (animals := animals_at_start(settings)) > MOST_ANIMALS:
        cause = f"{animals:,} animals are more than the limit of {MOST_ANIMALS:,}"
        raise BadInput(cause, f"Lower {listed([f'{plan.name}.count' for plan in web], 'or')}.")
    if animals > (most := int(width * height / MOST_CROWDED)):
        cause = f"{animals:,} animals are more than the limit of {most:,} for a garden of this size"
        raise BadInput(cause, "Lower the counts, or raise garden.width and garden.height.")
    if (aphids := aphid_room(settings)) > MOST_APHIDS:
        cause = f"the patches could hold {aphids:,} aphids, more than the limit of {MOST_APHIDS:,}"
        raise BadInput(cause, "Lower garden.patches or aphids.room.")
    for species in (plan.name for plan in web):
        if min(width, height) < (needed := 3 * turning_room(settings, species)):
            cause = f"{species} so large or fast need a garden at least {needed + 0.5:.0f} each way"
            raise BadInput(
                cause, f"Lower {species}.size or {species}.speed, or enlarge the garden."
            )
    if settings["contest.seats"] and settings["ladybirds.breeds"]:
        raise BadInput("ladybirds may not breed in a contest", "Set ladybirds.breeds to false.")
    if settings["contest.seats"] and web[0].eats != ("aphids",):
        raise BadInput("in a contest the ladybirds eat only aphids", "Leave their eats out.")


def check_traits(plan: SpeciesPlan, settings: Settings, start: Settings) -> None:
    """Raise `BadInput` unless each heritable setting is within its range at the start."""
    ranges = plan.ranges(start) if plan.traits else {}
    for trait in plan.traits:
        key, (low, high) = f"{plan.name}.{trait.name}", ranges[trait.name]
        cure = f"Give it another range, with traits.{trait.name} = {{ low = ..., high = ... }}."
        if low >= high:
            raise BadInput(f"{key} is heritable, but its range is {low:g} to {high:g}", cure)
        if not low <= settings[key] <= high:
            cause = f"{key} is {settings[key]:g}, outside its range as a trait, {low:g} to {high:g}"
            raise BadInput(cause, cure)


def animals_at_start(settings: Settings) -> int:
    """Count the animals with which a garden begins. Aphids are not among them."""
    wild = sum(value for key, value in settings.items() if key.endswith(".count"))
    return int(wild + settings["contest.seats"])


def aphid_room(settings: Settings) -> int:
    """Count the aphids that all the patches together can feed."""
    return int(settings["garden.patches"] * settings["aphids.room"])


def turning_room(settings: Settings, species: str) -> float:
    """Return how far from the edges the largest and fastest of a species can turn freely."""
    can_vary = settings[f"{species}.breeds"] or settings[f"{species}.variety"] > 0
    typical = settings[f"{species}.size"] + 2 * RADIUS_PER_SPEED * settings[f"{species}.speed"]
    return typical * (TRAIT_SPAN if can_vary else 1)
