"""Pete's portrait, in coloured blocks where the terminal has them and in ASCII elsewhere."""

from rich.text import Text

from huntbox.pirate.presentation.expression import Expression

WIDTH = 17

_FEATURES = {  # his eye and mouth in ASCII, and his mouth in pixels
    Expression.NEUTRAL: ("o", "---", ("rrrrrrr", "rrmmmrr", "rrrrrrr")),
    Expression.HAPPY: ("^", r"\_/", ("mwwywwm", "rmmmmmr", "rrmmmrr")),
    Expression.ANGRY: ("<", "/~\\", ("rrmmmrr", "rmrrrmr", "rrrrrrr")),
}
_ASCII = r"""
     __.---.__
    /   -8-   \
   '-._______.-'
     | {eye}  (#)|
    o|   U   |
      \ {mouth} /
       \vvv/
"""
_PIXELS = """
......hhhhh......
.h...hhwwwhh...h.
.hhhhhhwhwhhhhhh.
.yhhhhhhwhhhhhhy.
..yyyhhhhhhhyyy..
...bbyyyyyyybb...
..bbssssssspps...
.bb.swessppps....
...ysssnnspps....
...yr{0}r....
....r{1}r....
....r{2}r....
..ccccrrrrrcccc..
.cccycccrcccyccc.
"""
_COLOURS = {
    "h": 239,  # hat
    "w": 231,  # skull, teeth and eye
    "y": 220,  # braid, earring and buttons
    "b": 160,  # bandana
    "s": 216,  # skin
    "n": 174,  # nose
    "e": 25,  # eye
    "p": 16,  # patch
    "r": 130,  # beard
    "m": 52,  # mouth
    "c": 124,  # coat
}


def portrait(expression: Expression, *, in_blocks: bool) -> list[Text]:
    """Draw Pete as seven lines, each `WIDTH` cells wide."""
    eye, mouth, mouth_pixels = _FEATURES[expression]
    if not in_blocks:
        drawing = _ASCII.format(eye=eye, mouth=mouth).strip("\n")
        return [Text(line.ljust(WIDTH)) for line in drawing.split("\n")]
    rows = _PIXELS.format(*mouth_pixels).split()
    return [
        Text.assemble(*map(_block, upper, lower))
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    ]


def _block(upper: str, lower: str) -> tuple[str, str]:
    """Show two pixels in one character cell. A dot lets the background through."""
    if upper == ".":
        return (" ", "") if lower == "." else ("▄", f"color({_COLOURS[lower]})")
    if lower == ".":
        return "▀", f"color({_COLOURS[upper]})"
    return "▄", f"color({_COLOURS[lower]}) on color({_COLOURS[upper]})"
