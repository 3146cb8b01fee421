"""Pete's portrait."""

from dataclasses import dataclass

from huntbox.drawing.colours import GOLD, Colour, faded
from huntbox.drawing.figure import Figure
from huntbox.drawing.painter import Painter, curve
from huntbox.pirate.presentation.expression import Expression

_SKIN, _NOSE = (246, 192, 146), (226, 140, 112)
_BEARD, _DARK_BEARD = (196, 92, 40), (150, 62, 30)
_HAT, _BLACK = (48, 44, 62), (26, 20, 30)
_COAT, _DARK_COAT = (190, 44, 52), (140, 28, 44)
_BONE: Colour = (250, 244, 226)


@dataclass(frozen=True)
class PeteFigure(Figure):
    """His head and shoulders, with the origin between his eyes."""

    expression: Expression
    radius = 100
    outline = _BLACK

    def draw(self, painter: Painter) -> None:
        """Draw him from the coat up."""
        _draw_coat(painter)
        painter.stroke([-27 - 8j, -38 + 2j, -41 + 16j], 9, _COAT, 2)  # the bandana's tails
        painter.stroke([-27 - 8j, -42 - 5j, -50 + 4j], 8, _DARK_COAT, 2)
        painter.stroke(
            [*curve(30 + 12j, 40 + 21j, 31 + 25j), *curve(31 + 25j, 23 + 21j, 30 + 12j)], 2.4, GOLD
        )
        for ear in -28 + 6j, 28 + 6j:
            painter.ellipse(ear, 5.5, 8, _NOSE)
        painter.ellipse(3j, 27, 31, _SKIN)
        _draw_beard(painter)
        self._draw_mouth(painter)
        for is_mirrored in False, True:
            with painter.mirrored(is_mirrored):
                painter.stroke(curve(3 + 17j, 14 + 23j, 25 + 13j), 8.5, _DARK_BEARD, 2)
        painter.ellipse(10.5j, 7, 6.4, _NOSE)
        painter.ellipse(-2 + 8.4j, 2.4, 1.6, faded(_BONE, 0.6))
        self._draw_eyes(painter)
        _draw_hat(painter)

    def _draw_mouth(self, painter: Painter) -> None:
        """Draw a grin with a gold tooth, a scowl or a straight mouth."""
        if self.expression == Expression.HAPPY:
            painter.polygon(curve(-15 + 22j, 55j, 15 + 22j, 20), _BLACK)
            painter.ellipse(34.5j, 6, 3.2, _COAT)
            painter.box(-11 + 22j, 22 + 6.5j, _BONE, 2)
            painter.box(3 + 22j, 4.4 + 6.5j, GOLD)
        elif self.expression == Expression.ANGRY:
            painter.polygon(curve(-13 + 35j, 14j, 13 + 35j, 20), _BLACK)
            painter.box(-9 + 30.5j, 18 + 4j, _BONE, 1)
        else:
            painter.stroke(curve(-8 + 28j, 1 + 32j, 9 + 27j), 3.4, _BLACK)

    def _draw_eyes(self, painter: Painter) -> None:
        """Draw the good eye with its brow, and the patch."""
        painter.stroke([-6 - 19j, 12 - 2j, 27 + 4j], 2.2, _BLACK)
        painter.ellipse(12.5 - 0.5j, 8.4, 7.6, _BLACK)
        if self.expression == Expression.HAPPY:
            painter.stroke(curve(-18 + 2j, -12 - 7j, -6 + 2j), 2.8, _BLACK)
        else:
            painter.ellipse(-12, 6, 6.2, _BONE)
            painter.circle(-11 + 0.6j, 3.4, _BLACK)
            painter.circle(-12.2 - 0.8j, 1.1, _BONE)
        is_angry = self.expression == Expression.ANGRY
        brow = [-21 - 10j, -5 - 3j] if is_angry else curve(-21 - 6j, -13 - 12j, -5 - 8j)
        painter.stroke(brow, 4.2, _DARK_BEARD)


def _draw_coat(painter: Painter) -> None:
    """Draw his shoulders, with braid on each."""
    painter.box(-52 + 38j, 104 + 44j, _COAT, 22)
    painter.polygon([-24 + 38j, 24 + 38j, 13 + 82j, -13 + 82j], _DARK_COAT)
    painter.polygon([-14 + 38j, 14 + 38j, 5 + 82j, -5 + 82j], _BONE)
    for is_mirrored in False, True:
        with painter.mirrored(is_mirrored):
            painter.stroke([31 + 41j, 46 + 46j], 8, GOLD)
            for fringe in range(4):
                painter.stroke([(at := 33 + 43j + fringe * (5 + 1.7j)), at + 1 + 9j], 2.4, GOLD)
            painter.circle(24 + 66j, 2.8, GOLD)


def _draw_beard(painter: Painter) -> None:
    """Draw the beard as a heap of curls."""
    curls = -23 + 17j, 23 + 17j, -21 + 29j, 21 + 29j, -14 + 40j, 14 + 40j, 47j
    for curl in curls:
        painter.circle(curl + 2j, 10, _DARK_BEARD)
    for curl in curls:
        painter.circle(curl, 9, _BEARD)
    painter.ellipse(30j, 22, 16, _BEARD)


def _draw_hat(painter: Painter) -> None:
    """Draw the bandana, and the hat with its skull and bones."""
    painter.stroke(curve(-25 - 12j, -22j, 25 - 12j), 8, _COAT)
    left = [*curve(-58 - 26j, -36 - 28j, -28 - 46j), *curve(-28 - 46j, -20 - 66j, -66j)]
    top = [*left, *(-point.conjugate() for point in reversed(left))]
    brim = [*curve(58 - 26j, 50 - 10j, 28 - 16j), *curve(28 - 16j, -25j, -28 - 16j)]
    painter.polygon([*top, *brim, *curve(-28 - 16j, -50 - 10j, -58 - 26j)], _HAT)
    painter.stroke(top, 3.4, GOLD)
    for end in 13 + 7j, 13 - 7j:
        painter.stroke([-37j - end, -37j + end], 3.2, _BONE)
    painter.ellipse(-43.5j, 10, 9.4, _HAT)
    painter.ellipse(-44j, 8.6, 8, _BONE)
    painter.box(-5 - 40j, 10 + 8j, _BONE, 2)
    for socket in -3.5 - 43j, 3.5 - 43j:
        painter.circle(socket, 2.3, _HAT)
