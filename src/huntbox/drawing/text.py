"""How every back end prepares a line of text."""

_LONGEST_LINE = 400  # characters
_SMALLEST = 4  # pixels


def text_pixels(points: float, density: float) -> int:
    """Convert a text size to pixels."""
    return max(round(points * density), _SMALLEST)


def drawable_text(words: str) -> str:
    """Cut a very long line short, and show each control character as a question mark."""
    return "".join(char if char.isprintable() else "?" for char in words[:_LONGEST_LINE])
