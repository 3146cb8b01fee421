"""The keys of the garden's window: a few for the bar, and all of them for `?`."""

from collections.abc import Sequence

from huntbox.drawing.input import KeyGroups
from huntbox.drawing.pace import PACE_HELP
from huntbox.drawing.widgets.keybar import ALL_KEYS, QUIT
from huntbox.garden.files.scenarios import BUNDLED
from huntbox.garden.scene import SpeciesInfo

SCENARIO_KEYS = dict(zip("123456789", BUNDLED, strict=False))
RELEASE_KEYS = tuple("abcdefgh")  # one for each species of animal, in order
CHOOSER_KEY, COLOURING_KEY, MINIMAP_KEY = "o", "t", "m"

MAIN_KEYS = (
    ("Space", "pause"),
    ("- +", "speed"),
    ("Wheel", "zoom"),
    ("T", "colour by trait"),
    ("O", "other gardens"),
    ALL_KEYS,
    QUIT,
)
STAGE_HELP = (("T", "colour by each trait, or by family"), ("M", "show or hide the minimap"))


def key_groups(species: Sequence[SpeciesInfo], *, is_contest: bool) -> KeyGroups:
    """List the keys of a garden with these species. Nobody may change a contest."""
    releases = zip(RELEASE_KEYS, species, strict=False)
    changes = (
        ("Click", "drop an aphid, or enlarge one"),
        ("Ctrl-click", "remove an aphid, or cull an animal"),
        ("K", "cull the animal that is followed"),
        *((key.upper(), f"release one {one.singular}") for key, one in releases),
    )
    return {
        "Time": (*PACE_HELP, ("Esc", "save and quit")),
        "Look": (
            ("Wheel Z X", "zoom"),
            ("Drag Arrows", "pan"),
            ("0 Home", "show the whole map"),
            *STAGE_HELP,
            ("L", "show or hide labels"),
            ("Tab V", "show or hide charts"),
            ("J", "show the next page of charts"),
        ),
        "Follow": (
            ("Click", "an animal"),
            ("I U", "the next animal, or the next species"),
            ("P Y", "its parent, or its eldest young"),
            ("Right-click", "stop following"),
        ),
        **({} if is_contest else {"Change the garden": changes}),
        "Begin another": (
            ("N", "this one, with a new seed"),
            ("O", "choose from a list"),
            (f"1–{len(SCENARIO_KEYS)}", "the garden with that number in the list"),
        ),
    }
