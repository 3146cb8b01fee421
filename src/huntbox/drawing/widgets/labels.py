"""Making a label fit."""

from huntbox.drawing.canvas import Canvas

_LONGEST = 60  # characters


def fitted(canvas: Canvas, words: str, width: float, size: float, *, bold: bool = False) -> str:
    """Cut the middle out of a label until it is no more than `width` pixels wide."""
    label, kept = words, min(len(words), _LONGEST) // 2
    while kept > 0 and canvas.text_width(label, size, bold=bold) > width:
        kept -= 1
        label = f"{words[: kept + 1]}…{words[len(words) - kept :]}"
    return label
