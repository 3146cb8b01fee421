"""A short way to set up a labyrinth."""

from huntbox.tomb.labyrinth_match import LabyrinthMatch
from huntbox.tomb.level import Level
from huntbox.tomb.rules.labyrinth.layout import DoorRow, KeyColour, KeyRow, Layout
from huntbox.tomb.rules.labyrinth.rectangle import Rectangle
from tests.tomb.playing import HERE

NORTH = {"walk": [0, -1]}
SOUTH = {"walk": [0, 1]}


def fire_at(offset):
    """Stand still and fire at an offset from `HERE`."""
    return {"fire_at": [(HERE + offset).real, (HERE + offset).imag]}


def labyrinth(
    energy=30, *, walls=(), doors=(), keys=(), treasure=2000 + 2000j, pharaoh=None, **things
):
    """She starts at `HERE`, the middle of a tile, and every position is an offset from there."""

    def area(x, y, width, height):
        return Rectangle.at(HERE.real + x, HERE.imag + y, width, height)

    placed = {kind: tuple(HERE + offset for offset in each) for kind, each in things.items()}
    zombies, sandwiches = placed.pop("zombies", ()), placed.pop("sandwiches", ())
    layout = Layout(
        walls=tuple(area(*wall) for wall in walls),
        doors=tuple(DoorRow(area(*door), KeyColour(colour)) for *door, colour in doors),
        keys=tuple(KeyRow(HERE + offset, KeyColour(colour)) for offset, colour in keys),
        pharaoh=None if pharaoh is None else HERE + pharaoh,
        **placed,
    )
    return LabyrinthMatch(Level(HERE, energy, HERE + treasure, zombies, sandwiches, layout))


def until(match, is_done, action=None, most=400):
    """Take one action until `is_done(view)`, and return all that happened."""
    events = []
    for _ in range(most):
        if is_done(match.scene()):
            return events
        events += match.step([action])
    raise AssertionError(f"It had not happened after {most} ticks.")


def passage(energy=30, half_width=80, walls=(), **things):
    """A passage from 400 behind her to 700 ahead, where the treasure is out of sight."""
    top, length = -half_width - 32, 1164
    sides = [(-432, top, length, 32), (-432, half_width, length, 32)]
    ends = [(x, top, 32, -2 * top) for x in (-432, 700)]
    return labyrinth(energy, walls=[*sides, *ends, *walls], treasure=640, **things)


def door(x, colour):
    """A door across the passage."""
    return x, -80, 32, 160, colour
