"""The keys of the garden's window: a few for the bar, and all of them for `?`."""

from huntbox.drawing.input import KeyGroups
from huntbox.drawing.pace import PACE_HELP
from huntbox.drawing.widgets.keybar import ALL_KEYS, QUIT
from huntbox.garden.files.scenarios import BUNDLED

SCENARIO_KEYS = {str(number): name for number, name in enumerate(BUNDLED, 1)}

MAIN_KEYS = (
    ("Space", "pause"),
    ("- +", "speed"),
    ("Wheel", "zoom"),
    (f"1–{len(BUNDLED)}", "other gardens"),
    ALL_KEYS,
    QUIT,
)

_CHANGES = "Change the garden"

KEY_GROUPS: KeyGroups = {
    "Time": (*PACE_HELP, ("Esc", "save and quit")),
    "Look": (
        ("Wheel Z X", "zoom"),
        ("Drag Arrows", "pan"),
        ("0 Home", "show the whole map"),
        ("Click", "follow an animal"),
        ("Right-click", "stop following"),
        ("L", "show or hide labels"),
        ("Tab", "show or hide charts"),
    ),
    _CHANGES: (
        ("Click", "drop an aphid, or enlarge one"),
        ("Ctrl-click", "remove an aphid"),
        ("A", "release a ladybird"),
        ("B", "release a bird"),
    ),
    "Begin another": (("N", "this one, with a new seed"), *SCENARIO_KEYS.items()),
}
CONTEST_KEY_GROUPS = {title: hints for title, hints in KEY_GROUPS.items() if title != _CHANGES}
