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

LABYRINTH_KEYS = (
    ("Drag", "draw or move"),
    ("Right-drag", "cut a hole"),
    ("Right-click", "delete"),
    ("Wheel", "zoom"),
    ("Arrows", "pan"),
    ALL_KEYS,
    QUIT,
)

LABYRINTH_BUILDING = (
    ("W D", "wall, door: drag to draw"),
    ("5", "eraser: click deletes, drag cuts"),
    ("V", "move, or stretch by an edge"),
    ("1 2 3 4", "zombie, sandwich, explorer, treasure"),
    ("K X M J P", "key, trap, mummy, jackal, pharaoh"),
    ("Right-click Delete", "erase with any tool"),
    ("O", "the colour of keys and doors"),
    ("G", "snap to tiles or not (or hold Shift)"),
    ("L", "change the look"),
    ("C", "clear the level"),
    ("- +", "less or more energy"),
    ("Ctrl+Z Ctrl+Y", "undo, redo"),
)
ZOOM_KEYS = ("Wheel [ ]", "zoom"), ("F", "fit the whole level"), ("Middle-drag", "pan")
LABYRINTH_GROUPS: KeyGroups = {
    "Build": (*LABYRINTH_BUILDING, ("E", "type the energy")),
    "View": (*ZOOM_KEYS, ("Arrows", "pan")),
    "Check": KEY_GROUPS["Check"],
    "Finish": KEY_GROUPS["Finish"],
}
