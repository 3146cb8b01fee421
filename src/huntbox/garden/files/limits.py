"""The limits on several settings together. Each setting's own range is in `settings`."""

from huntbox.core.errors import BadInput
from huntbox.garden.files.settings import MOST_ANIMALS, Settings
from huntbox.garden.rules.body.genes import TRAIT_SPAN
from huntbox.garden.rules.body.steering import RADIUS_PER_SPEED

MOST_APHIDS = 3_000_000
MOST_CROWDED = 400  # square units for each animal at the start; with less, searches are slow
MOST_PLAIN_ANIMALS = 5000
"""A garden that starts with more than this needs the compiled engine."""


def check_limits(settings: Settings) -> None:
    """Raise `BadInput` unless the settings, each valid alone, also fit together."""
    width, height = settings["garden.width"], settings["garden.height"]
    if settings["aphids.smallest"] > settings["aphids.largest"]:
        raise BadInput("aphids.smallest is more than aphids.largest", "Change one of them.")
    if (animals := animals_at_start(settings)) > MOST_ANIMALS:
        cause = f"{animals:,} animals are more than the limit of {MOST_ANIMALS:,}"
        raise BadInput(cause, "Lower ladybirds.count or birds.count.")
    if animals > (most := int(width * height / MOST_CROWDED)):
        cause = f"{animals:,} animals are more than the limit of {most:,} for a garden of this size"
        raise BadInput(cause, "Lower the counts, or raise garden.width and garden.height.")
    if (aphids := aphid_room(settings)) > MOST_APHIDS:
        cause = f"the patches could hold {aphids:,} aphids, more than the limit of {MOST_APHIDS:,}"
        raise BadInput(cause, "Lower garden.patches or aphids.room.")
    for species in "ladybirds", "birds":
        if min(width, height) < (needed := 3 * turning_room(settings, species)):
            cause = f"{species} so large or fast need a garden at least {needed + 0.5:.0f} each way"
            raise BadInput(
                cause, f"Lower {species}.size or {species}.speed, or enlarge the garden."
            )
    if settings["contest.seats"] and settings["ladybirds.breeds"]:
        raise BadInput("ladybirds may not breed in a contest", "Set ladybirds.breeds to false.")


def animals_at_start(settings: Settings) -> int:
    """Count the ladybirds and birds with which a garden begins."""
    return int(settings["ladybirds.count"] + settings["birds.count"] + settings["contest.seats"])


def aphid_room(settings: Settings) -> int:
    """Count the aphids that all the patches together can feed."""
    return int(settings["garden.patches"] * settings["aphids.room"])


def turning_room(settings: Settings, species: str) -> float:
    """Return how far from the edges the largest and fastest of a species can turn freely."""
    can_vary = settings[f"{species}.breeds"] or settings[f"{species}.variety"] > 0
    typical = settings[f"{species}.size"] + 2 * RADIUS_PER_SPEED * settings[f"{species}.speed"]
    return typical * (TRAIT_SPAN if can_vary else 1)
