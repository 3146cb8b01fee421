"""The garden's colours. The ground is dark, so that red, lime and blue animals stand out."""

from huntbox.drawing.colours import Colour, mixed

MOSS: tuple[Colour, ...] = (
    (36, 78, 62),
    (44, 92, 66),
    (56, 108, 68),
    (72, 124, 70),
    (94, 140, 74),
    (124, 152, 84),
)
"""The ground, from deep shade to sunlit moss."""

DEEP_LEAF: Colour = (22, 66, 56)
LEAF: Colour = (66, 140, 80)
YOUNG_LEAF: Colour = (142, 192, 96)
CREAM: Colour = (252, 246, 228)
POLLEN: Colour = (246, 194, 62)
SOOT: Colour = (24, 20, 26)
SHADE: Colour = (6, 18, 16)
DUSK: Colour = (26, 66, 48)  # A large garden fades toward this when it is zoomed out.

TIMBER: Colour = (140, 100, 66)
NIGHT: Colour = (24, 32, 32)
SLATE: Colour = (36, 47, 47)

APHID: Colour = (204, 236, 104)
LADYBIRD: Colour = (240, 78, 58)
BIRD: Colour = (92, 168, 244)
SHREW: Colour = (226, 174, 122)
SPIDER: Colour = (204, 152, 250)
FROG: Colour = (92, 232, 190)

_SCALE: tuple[Colour, ...] = (
    (96, 84, 255),
    (186, 84, 226),
    (250, 124, 120),
    (255, 188, 72),
    (255, 252, 176),
)
TRAIT_COLOURS = tuple(
    mixed(_SCALE[step // 3], _SCALE[min(step // 3 + 1, 4)], step % 3 / 3) for step in range(13)
)
"""From low to high. Each is lighter than the last, so the order is clear with any colour vision."""
NO_TINT: Colour = (150, 160, 156)  # of a species that does not inherit the trait on show
FAMILY_COLOURS: tuple[Colour, ...] = (
    (255, 160, 40),
    (110, 204, 255),
    (255, 240, 90),
    (240, 70, 60),
    (250, 250, 250),
    (88, 112, 255),
    (255, 164, 208),
    (60, 224, 176),
    (196, 92, 240),
    (176, 132, 88),
)

_SEAT_COLOURS: tuple[Colour, ...] = (
    (255, 214, 92),
    (110, 220, 255),
    (255, 140, 214),
    (246, 246, 246),
    (176, 150, 255),
    (255, 160, 84),
    (120, 240, 180),
    (200, 180, 150),
)


def seat_colour(seat: int) -> Colour:
    """Return the colour that marks a seat in a contest."""
    return _SEAT_COLOURS[seat % len(_SEAT_COLOURS)]


def shaded(colour: Colour, share: float) -> Colour:
    """Return an animal's colour as it looks in shade, darker by `share`, from 0 to 1."""
    return mixed(colour, (24, 10, 34), share)


def paled_if_sick(colour: Colour, is_sick: bool) -> Colour:
    """Return an animal's colour, faded toward grey-green if the animal is sick."""
    return mixed(colour, (184, 196, 172), 0.78) if is_sick else colour
