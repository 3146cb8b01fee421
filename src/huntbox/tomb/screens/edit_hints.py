"""The keys of the editor: a few for the bar, and all of them for `?`."""

from huntbox.drawing.input import KeyGroups
from huntbox.drawing.widgets.keybar import ALL_KEYS, QUIT

MAIN_KEYS = (("Click", "place"), ("Drag", "move"), ("Right-click", "delete"), ALL_KEYS, QUIT)

KEY_GROUPS: KeyGroups = {
    "Build": (
        ("1 2 3 4", "choose what to place"),
        ("Click", "place it"),
        ("Drag", "move a thing"),
        ("Right-click Delete", "delete a thing"),
        ("C", "clear zombies and sandwiches"),
        ("- +", "less or more energy"),
        ("E", "type the energy"),
        ("Ctrl+Z Ctrl+Y", "undo, redo"),
    ),
    "Check": (("T", "try the level"), ("Tab", "change the rules"), ("R", "show or hide the route")),
    "Finish": (("Ctrl+S", "save"), ("Shift+S", "save as"), QUIT),
}
