"""The tomb's colours: warm sandstone and gold against violet shadow, with lapis and turquoise."""

from huntbox.drawing.colours import Colour

NIGHT: Colour = (18, 14, 28)
OUTLINE: Colour = (34, 20, 34)
SHADOW: Colour = (20, 10, 30, 170)

SANDSTONE: Colour = (196, 160, 116)
PALE_STONE: Colour = (232, 200, 148)
DARK_STONE: Colour = (140, 106, 82)
MORTAR: Colour = (118, 88, 72)

GOLD: Colour = (250, 196, 70)
PALE_GOLD: Colour = (255, 238, 170)
DARK_GOLD: Colour = (196, 128, 38)
LAPIS: Colour = (48, 82, 160)
TURQUOISE: Colour = (58, 184, 176)
CARNELIAN: Colour = (214, 68, 56)

FLAME: Colour = (255, 142, 40)
BONE: Colour = (240, 230, 204)
BULLET_GREEN: Colour = (70, 255, 100)
CURSE: Colour = (206, 96, 255)
GOOD: Colour = (150, 236, 130)
BAD: Colour = (255, 122, 104)
